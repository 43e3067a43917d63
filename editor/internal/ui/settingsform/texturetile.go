package settingsform

import (
	"cmp"
	"image"
	"strings"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/draw"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// A textureTile is a button with a texture's picture: beside its name in a row, else above it.
type textureTile struct {
	widget.BaseWidget
	widgets.Hover
	tapped func()
	// onHover, if set, is called when the pointer enters or leaves.
	onHover func()

	name effect.Texture
	// texture is weak, as Fyne keeps a tile for a minute after its tab has left the window.
	texture        weak.Pointer[render.Texture]
	picture        *canvas.Image
	broken, chosen bool
}

func newTextureTile(tapped func()) *textureTile {
	t := &textureTile{tapped: tapped, picture: &canvas.Image{FillMode: canvas.ImageFillContain}}
	t.OnCrossed = func() {
		t.Refresh()
		if t.onHover != nil {
			t.onHover()
		}
	}
	t.ExtendBaseWidget(t)
	return t
}

func (t *textureTile) show(files *assets.Set, name effect.Texture) {
	texture, err := files.Texture(name)
	if weak.Make(texture) == t.texture && name == t.name {
		return
	}
	t.name, t.texture = name, weak.Make(texture)
	t.setThumbnail(thumbnailOf(name, texture), err)
}

func thumbnailOf(name effect.Texture, texture *render.Texture) *image.RGBA {
	area := texture.Image().Rect
	if frames := frameAreas(builtinGrid(name), area.Size()); len(frames) > 0 {
		area = frames[len(frames)/2]
	}
	// Fyne would scale the whole texture, however large, at each repaint of the tile.
	const side = 96
	longest := max(area.Dx(), area.Dy(), 1)
	small := image.NewRGBA(image.Rect(0, 0, max(side*area.Dx()/longest, 1), max(side*area.Dy()/longest, 1)))
	draw.ApproxBiLinear.Scale(small, small.Rect, texture.Image(), area, draw.Src, nil)
	return small
}

func (t *textureTile) setThumbnail(small *image.RGBA, fault error) {
	t.picture.Image, t.broken = small, fault != nil
	t.picture.Refresh()
	t.Refresh()
}

func (t *textureTile) setChosen(chosen bool) {
	t.chosen = chosen
	t.Refresh()
}

func textureInWords(name effect.Texture) string {
	if short, ok := strings.CutPrefix(string(name), effect.BuiltinPrefix); ok {
		return choiceInWords(short)
	}
	return cmp.Or(string(name[strings.LastIndex(string(name), "/")+1:]), "Default")
}

// shortTextureNames are for the built-ins whose names do not fit under their pictures.
var shortTextureNames = map[effect.Texture]string{
	"builtin:hexagon-cells": "Hex cells", "builtin:ramp-down": "Down", "builtin:ramp-middle": "Middle", "builtin:ramp-radial": "Radial",
}

func (t *textureTile) Tapped(*fyne.PointEvent) { t.tapped() }

func (t *textureTile) CreateRenderer() fyne.WidgetRenderer {
	plate := widgets.NewPlate(style.Field)
	well := widgets.NewPlate(style.Well)
	label := widgets.NewText("", style.Text)
	label.Alignment = fyne.TextAlignCenter
	return &widgets.Parts{List: []fyne.CanvasObject{plate, well, t.picture, label}, Arrange: func(size fyne.Size) {
		fill, ink := style.Field, style.Text
		if t.Hovered() {
			fill = style.FieldHover
		}
		if t.chosen {
			fill, ink = style.AccentFill, style.Accent
		} else if t.broken {
			ink = style.Error
		}
		plate.Resize(size)
		widgets.SetFill(plate, fill)
		text := textureInWords(t.name)
		if size.Width > size.Height {
			widgets.Place(well, 1, 1, size.Height-2, size.Height-2)
			widgets.Place(label, size.Height+style.Gap, 0, size.Width-2*(size.Height+style.Gap), size.Height)
		} else {
			text = cmp.Or(shortTextureNames[t.name], text)
			top := size.Height - style.ControlHeight
			widgets.Place(well, 2, 2, size.Width-4, top-2)
			widgets.Place(label, 0, top, size.Width, style.ControlHeight)
		}
		widgets.Place(t.picture, well.Position().X+1, well.Position().Y+1, well.Size().Width-2, well.Size().Height-2)
		widgets.SetText(label, text, ink)
	}}
}
