package settingsform

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/editor/internal/ui/frameedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	wholeTexture = "Whole texture"
	inGrid       = "Grid"
	inRegions    = "Regions"
)

func framesLines(b binding[effect.Frames]) []line {
	frames := b.get()
	cut := wholeTexture
	if len(frames.Regions) > 0 {
		cut = inRegions
	} else if frames.Columns > 0 {
		cut = inGrid
	}
	lines := []line{b.line(menuCell(b.settingRef, cut, func() []widgets.MenuItem { return cutItems(b, cut) }))}
	switch cut {
	case inGrid:
		count := func(unit string, field func(*effect.Frames) *int) cell {
			n := asFloat(part(b, unit, field))
			n.fallback = 1
			return fieldCell(n, widgets.NumberFormat{Unit: unit, Min: 1, Max: 4096, Whole: true, Step: 0.1}, dragHint)
		}
		return append(lines, b.nextLine("grid", "",
			count("columns", func(f *effect.Frames) *int { return &f.Columns }),
			count("rows", func(f *effect.Frames) *int { return &f.Rows })))
	case inRegions:
		return append(lines, regionLines(b)...)
	}
	return lines
}

func cutItems(b binding[effect.Frames], current string) []widgets.MenuItem {
	item := func(cut, help string, frames effect.Frames) widgets.MenuItem {
		return widgets.MenuItem{Label: cut, Help: help, Checked: cut == current, Action: func() {
			if cut != current {
				b.apply(frames)
			}
		}}
	}
	grid := effect.Frames{Columns: 2, Rows: 2}
	if texture, ok := sibling[effect.Texture](b.settingRef); ok && builtinGrid(texture.get()).Count() > 1 {
		grid = builtinGrid(texture.get())
	}
	// Regions start as the frames that there are, so that nothing shown changes.
	whole := siblingTexture(b.settingRef).Rect
	areas := frameAreas(b.get(), whole.Size())
	if len(areas) == 0 {
		areas = append(areas, whole)
	}
	return []widgets.MenuItem{
		item(wholeTexture, "The texture is one frame.", effect.Frames{}),
		item(inGrid, "Equal frames, counted row by row from the top left.", grid),
		item(inRegions, "Frames of any size and place, in pixels.", regionsAt(areas)),
	}
}

var regionColumns = []struct {
	name  string
	least float64
	field func(*effect.Region) *int
}{
	{"x", 0, func(r *effect.Region) *int { return &r.X }},
	{"y", 0, func(r *effect.Region) *int { return &r.Y }},
	{"width", 1, func(r *effect.Region) *int { return &r.Width }},
	{"height", 1, func(r *effect.Region) *int { return &r.Height }},
}

func regionLines(b binding[effect.Frames]) []line {
	regions := b.get().Regions
	var captions []cell
	for _, column := range regionColumns {
		captions = append(captions, captionCell(b.named(column.name), choiceInWords(column.name)))
	}
	heading := b.nextLine("regions", "", append(captions, addCell(b.settingRef, "Add a frame to the right of the last.", func(*widgets.Button) {
		next := regions[len(regions)-1]
		next.X += next.Width
		if next.X+next.Width > siblingTexture(b.settingRef).Rect.Dx() {
			next.X -= next.Width
		}
		b.apply(effect.Frames{Regions: append(slices.Clip(regions), next)})
	}))...)
	heading.wide = true
	lines := []line{regionSheetLine(b), heading}
	for i := range regions {
		row := b.nextLine(strconv.Itoa(i), strconv.Itoa(i))
		row.wide = true
		row.cells = func() []cell { return regionCells(b, i) }
		lines = append(lines, row)
	}
	return lines
}

func regionSheetLine(b binding[effect.Frames]) line {
	sheet := newCell(b.named("sheet"), "", func() *frameedit.Regions {
		return frameedit.NewRegions(func(areas []image.Rectangle) { b.set(regionsAt(areas)) }, b.end)
	}, func(r *frameedit.Regions) {
		r.SetFrames(siblingTexture(b.settingRef), frameAreas(b.get(), image.Point{}))
	})
	sheet.help = "Drag a frame to move it, or its edge to resize it. Drag from an empty place to draw another."
	ln := b.nextLine("sheet", "", sheet)
	ln.wide, ln.height = true, frameedit.RegionsHeight
	return ln
}

func regionsAt(areas []image.Rectangle) (frames effect.Frames) {
	for _, area := range areas {
		frames.Regions = append(frames.Regions, effect.Region{X: area.Min.X, Y: area.Min.Y, Width: max(area.Dx(), 1), Height: max(area.Dy(), 1)})
	}
	return frames
}

func regionCells(b binding[effect.Frames], index int) []cell {
	b.settingRef = b.named(strconv.Itoa(index))
	region := convert(b, func(f effect.Frames) (r effect.Region) {
		if index < len(f.Regions) {
			r = f.Regions[index]
		}
		return r
	}, func(f effect.Frames, r effect.Region) effect.Frames {
		if index < len(f.Regions) {
			f.Regions = slices.Clone(f.Regions)
			f.Regions[index] = r
		}
		return f
	})
	var cells []cell
	for _, column := range regionColumns {
		pixels := asFloat(part(region, column.name, column.field))
		pixels.fallback = column.least
		c := fieldCell(pixels, widgets.NumberFormat{Min: column.least, Max: 1 << 16, Whole: true, Step: 1}, "")
		c.help = fmt.Sprintf("The %s of frame %d, in pixels from the texture's top left. %s", column.name, index, dragHint)
		cells = append(cells, c)
	}
	return append(cells, removeCell(b.settingRef, "Remove this frame.", func() {
		b.apply(effect.Frames{Regions: slices.Delete(slices.Clone(b.get().Regions), index, index+1)})
	}))
}

// frameAreas gives where each frame lies in a texture of the given size, or none if it is not cut.
func frameAreas(f effect.Frames, size image.Point) []image.Rectangle {
	var areas []image.Rectangle
	for _, r := range f.Regions {
		areas = append(areas, image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height))
	}
	for i := range f.Columns * f.Rows {
		column, row := i%f.Columns, i/f.Columns
		areas = append(areas, image.Rect(column*size.X/f.Columns, row*size.Y/f.Rows, (column+1)*size.X/f.Columns, (row+1)*size.Y/f.Rows))
	}
	return areas
}
