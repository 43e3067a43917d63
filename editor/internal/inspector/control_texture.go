package inspector

import (
	"cmp"
	"image"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/builtin"
)

func textureLines(b binding[effect.Texture]) []line {
	tile := newCell(b.place, "", func() *textureTile {
		var tile *textureTile
		tile = newTextureTile(func() { showTextures(tile, b) })
		return tile
	}, func(tile *textureTile) { tile.show(b.form.w.Assets(), textureInUse(b)) })
	if _, err := b.form.w.Assets().Texture(b.get()); err != nil {
		tile.help = "This texture cannot be used: " + err.Error()
	}
	return []line{b.line(tile)}
}

// textureInUse gives what is drawn, which for a band with no texture of its own is not the dot.
func textureInUse(b binding[effect.Texture]) effect.Texture {
	emitters := b.form.w.Effect().Emitters
	if index, ok := document.EmitterIndex(b.path); ok && index < len(emitters) && b.setting.Key == "bandTexture" {
		return cmp.Or(b.get(), emitters[index].Texture, effect.BuiltinPrefix+"line")
	}
	return b.get()
}

// showTextures opens a popover of the built-in textures. It stays open, to try one after another.
func showTextures(anchor fyne.CanvasObject, b binding[effect.Texture]) {
	const columns, tileWidth, tileHeight = 4, 60, 72
	names := []effect.Texture{""}
	for _, name := range builtin.Names() {
		names = append(names, effect.Texture(effect.BuiltinPrefix+name))
	}
	tiles := make([]*textureTile, len(names))
	var objects []fyne.CanvasObject
	markChosen := func() {
		for i, tile := range tiles {
			tile.setChosen(names[i] == b.get())
		}
	}
	for i, name := range names {
		tiles[i] = newTextureTile(func() { chooseTexture(b, name); markChosen() })
		tiles[i].show(b.form.w.Assets(), name)
		tiles[i].Help = "Use this built-in texture. An animated one sets the frames too."
		widgets.Name(tiles[i], "textures."+textureInWords(name))
		objects = append(objects, tiles[i])
	}
	markChosen()

	var popover *widgets.Popover
	file := widgets.NewButton("Choose a file…", "Use a PNG, JPEG, WebP or TIFF image of your own.", func() {
		popover.Close()
		b.form.ask("Choose a texture", []string{".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"}, func(picked string) {
			chooseTexture(b, effect.Texture(b.form.w.Document().Relative(picked)))
		})
	})
	widgets.Name(file, "textures.file")

	const edge = 2 * look.Gap
	rows := (len(tiles) + columns - 1) / columns
	size := fyne.NewSize(2*edge+columns*(tileWidth+look.Gap)-look.Gap, 2*edge+float32(rows)*(tileHeight+look.Gap)+look.RowHeight)
	popover = widgets.ShowPopoverBelow(anchor, widgets.Arranged(size, func(fyne.Size) {
		for i, tile := range tiles {
			widgets.Place(tile, edge+float32(i%columns)*(tileWidth+look.Gap), edge+float32(i/columns)*(tileHeight+look.Gap), tileWidth, tileHeight)
		}
		widgets.Place(file, edge, size.Height-edge-look.RowHeight, size.Width-2*edge, look.RowHeight)
	}, append(objects, file)...), size)
}

// chooseTexture sets the texture and, where the old frames cannot suit it, the frames beside it.
func chooseTexture(b binding[effect.Texture], name effect.Texture) {
	edits := []edit{{b.path, name}}
	grid := builtinGrid(name)
	isFile := name != "" && !strings.HasPrefix(string(name), effect.BuiltinPrefix)
	frames, hasFrames := beside[effect.Frames](b.place)
	if hasFrames && name != b.get() && (!isFile || builtinGrid(b.get()).Count() > 1) && !reflect.DeepEqual(frames.get(), grid) {
		edits = append(edits, edit{frames.path, grid})
		if sequence, ok := beside[effect.Sequence](b.place); ok {
			var all effect.Sequence
			for frame := range grid.Columns * grid.Rows {
				all = append(all, frame)
			}
			edits = append(edits, edit{sequence.path, all})
		}
	}
	b.settings.change(edits...)
	b.end()
}

// builtinGrid gives the frames of an animated built-in texture, and none for any other.
func builtinGrid(name effect.Texture) effect.Frames {
	if short, ok := strings.CutPrefix(string(name), effect.BuiltinPrefix); ok {
		if columns, rows := builtin.Grid(short); columns*rows > 1 {
			return effect.Frames{Columns: columns, Rows: rows}
		}
	}
	return effect.Frames{}
}

// beside finds the setting that holds a T in the same section as at.
func beside[T any](at place) (binding[T], bool) {
	for _, other := range at.form.fieldsOf(at.path.Parent()) {
		if other.setting.Type == reflect.TypeFor[T]() {
			return bind[T](other), true
		}
	}
	return binding[T]{}, false
}

// pictureBeside gives the pixels of the texture in the same section as at, or of its placeholder.
func pictureBeside(at place) *image.RGBA {
	var name effect.Texture
	if texture, ok := beside[effect.Texture](at); ok {
		name = texture.get()
	}
	texture, _ := at.form.w.Assets().Texture(name) // The texture's own line reports a fault.
	return texture.Image()
}
