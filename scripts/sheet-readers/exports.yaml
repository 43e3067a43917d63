
# The readers expect 20 frames of 96x80 at 25 a second, with the pivot at 36, 52.
exports:
  - {name: frames, format: frames, path: frames,
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10}}
  - {name: live, format: frames, path: live,
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10},
     background: "#87ceeb"}
  - {name: exact, format: frames, path: exact,
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10},
     alpha: premultiplied}
  - {name: grid, format: sheet, path: sheets/grid.png,
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10},
     sheet: {godot: godot3, padding: 1}}
  - {name: packed, format: sheet, path: sheets/packed.png,
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10},
     sheet: {godot: godot3, layout: packed, powerOfTwo: true}}
  - {name: pages, format: sheet, path: 'sheets/-on "several" pages.png',
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10},
     sheet: {godot: godot3, layout: packed, maxSize: 160}}
  - {name: split, format: sheet, path: sheets/split.png,
     size: {width: 96, height: 80}, fps: 25, to: 0.8, rectangle: {x: 1.5, y: 1.5, width: 12, height: 10},
     alpha: split, sheet: {layout: packed}}
