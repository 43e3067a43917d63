package settingsform

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	pickerColumns                 = 5
	tileWidth, tileHeight float32 = 62, 74
	pickerEdge                    = 2 * style.Gap
	tallestTiles          float32 = 470
)

// A texturePicker is a popover of thumbnails. Hovering over one previews it on the effect, and a click keeps
// it.
type texturePicker struct {
	binding[effect.Texture]
	popover *widgets.Popover
	tiles   []*textureTile
	sheet   *fyne.Container
	height  float32 // of the sheet so far
	closed  bool
}

func showTextures(anchor fyne.CanvasObject, b binding[effect.Texture]) {
	doc := b.form.w.Document()
	fx := doc.Effect()
	file := doc.Path()
	bundled := doc.Bundled()
	name, files := string(b.get()), doc.Assets()
	b.form.runAsync(func() func() {
		var namesakes, paths []string
		if !bundled {
			if assetlinks.IsMissing(files, name) {
				namesakes = assetlinks.Namesakes(name, file)
			}
			others := slices.DeleteFunc(assetlinks.ImagesNear(fx, file), func(path string) bool { return slices.Contains(namesakes, path) })
			paths = slices.Concat(namesakes, others)
		}
		return func() {
			if doc != b.form.w.Document() {
				return
			}
			for i, path := range paths {
				paths[i] = doc.Relative(path)
			}
			if bundled {
				paths = slices.DeleteFunc(assetlinks.Named(fx), assetlinks.IsMesh)
			}
			(&texturePicker{binding: b, sheet: container.NewWithoutLayout()}).open(anchor, paths, len(namesakes))
		}
	})
}

// open shows the picker. The first of the nearby images, up to namesakes, are called as the missing texture was.
func (p *texturePicker) open(anchor fyne.CanvasObject, nearby []string, namesakes int) {
	p.addTiles("FOUND IN THE PROJECT", nearby[:namesakes])
	p.addTiles("NEAR THIS EFFECT", nearby[namesakes:])
	for _, group := range builtinsFor(p.path) {
		p.addTiles(strings.ToUpper(group.Title), group.Names)
	}
	for _, tile := range p.tiles[len(nearby):] {
		tile.Help = "Click to keep this built-in texture. An animated one sets the frames too."
		tile.show(p.form.w.Assets(), tile.name)
	}
	p.markChosen()

	text, help := "Choose a file…", "Use a "+decode.ImageFormats+" image of your own. You can also drop one on the window."
	title := "Choose a texture"
	if assetlinks.IsMissing(p.form.w.Assets(), string(p.get())) {
		title = "Find " + textureInWords(p.get())
		text, help = title+"…", "Show where the file has gone. Other missing files are looked for there too."
	}
	file := widgets.NewButton(text, help, func() {
		p.popover.Close()
		p.form.ask(title, assetlinks.ImageEndings, func(picked string) {
			chooseTexture(p.binding, effect.Texture(p.form.w.Document().Relative(picked)))
		})
	})
	widgets.Name(file, "textures.file")

	const width = 2*pickerEdge + pickerColumns*(tileWidth+style.Gap) - style.Gap
	scroll := container.NewVScroll(widgets.Arranged(fyne.NewSize(width, p.height), p.sheet.Resize, p.sheet))
	size := fyne.NewSize(width, min(p.height, tallestTiles)+2*pickerEdge+style.RowHeight)
	p.popover = widgets.ShowPopoverBelow(anchor, widgets.Arranged(size, func(size fyne.Size) {
		widgets.Place(scroll, 0, style.Gap, width, size.Height-2*pickerEdge-style.RowHeight)
		widgets.Place(file, pickerEdge, size.Height-pickerEdge-style.RowHeight, width-2*pickerEdge, style.RowHeight)
	}, scroll, file), size)
	scroll.OnScrolled = func(fyne.Position) { widgets.HoverAfterScroll(scroll, p.sheet.Objects) }
	p.popover.OnClosed = func() {
		p.closed = true
		p.settings.cancelGesture()
	}
	p.paint(p.tiles[:len(nearby)])
}

// builtinsFor gives the built-in textures by their full names, with those that suit the setting first.
func builtinsFor(path decl.Path) []builtin.Group {
	groups := builtin.Groups()
	for _, group := range groups {
		for i, name := range group.Names {
			group.Names[i] = effect.BuiltinPrefix + name
		}
	}
	sprites, others := groups[:1], groups[1:]
	layer, ofLayer := layers.Holding(path)
	if !ofLayer {
		sprites[0].Names = slices.Insert(sprites[0].Names, 0, "") // The default.
		return groups
	}
	// The group of the layer's default leads: directions for flow, noises for a mask.
	usual := layer.Setting().Field("texture").Default().String()
	first := max(slices.IndexFunc(others, func(g builtin.Group) bool { return slices.Contains(g.Names, usual) }), 0)
	return slices.Concat(others[first:first+1], others[:first], others[first+1:], sprites)
}

func (p *texturePicker) addTiles(heading string, names []string) {
	if len(names) == 0 {
		return
	}
	caption := widgets.NewCaption(heading)
	widgets.Place(caption, pickerEdge, p.height, pickerColumns*tileWidth, style.ControlHeight)
	p.sheet.Add(caption)
	top := p.height + style.ControlHeight
	for i, name := range names {
		tile := newTextureTile(nil)
		tile.name = effect.Texture(name)
		tile.Help = name + ": click to keep this texture."
		tile.tapped = func() {
			p.settings.cancelGesture()
			chooseTexture(p.binding, tile.name)
			p.popover.Close()
		}
		tile.onHover = func() {
			if p.closed {
				return
			}
			p.settings.cancelGesture()
			if tile.Hovered() && !tile.broken {
				tryTexture(p.binding, tile.name)
			}
		}
		y := top + float32(i/pickerColumns)*(tileHeight+style.Gap)
		widgets.Place(tile, pickerEdge+float32(i%pickerColumns)*(tileWidth+style.Gap), y, tileWidth, tileHeight)
		widgets.Name(tile, "textures."+textureInWords(tile.name))
		p.sheet.Add(tile)
		p.tiles = append(p.tiles, tile)
		p.height = y + tileHeight + style.Gap
	}
}

func (p *texturePicker) markChosen() {
	for _, tile := range p.tiles {
		tile.setChosen(tile.name == p.get())
	}
}

// paint reads the images of tiles one by one, for as long as the picker is open.
func (p *texturePicker) paint(tiles []*textureTile) {
	if len(tiles) == 0 || p.closed {
		return
	}
	tile, doc := tiles[0], p.form.w.Document()
	name, files := tile.name, doc.Assets()
	if !doc.Bundled() {
		files = assets.Disk(filepath.Dir(doc.Path())) // The effect's own set would keep every image whole.
	}
	p.form.runAsync(func() func() {
		texture, err := files.Texture(name)
		small := thumbnailOf(name, texture)
		return func() {
			tile.setThumbnail(small, err)
			if err != nil {
				tile.SetHelp("This texture cannot be used: " + err.Error())
			}
			p.paint(tiles[1:])
		}
	})
}
