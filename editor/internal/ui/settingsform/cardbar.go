package settingsform

import (
	"reflect"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
)

const (
	cardHeaderHeight float32 = 32
	// cardInset is the room at each side of a card.
	cardInset         float32 = 4
	cardThumbnailSide float32 = 26
)

// A cardThumbnail is the picture in a card's header.
type cardThumbnail struct {
	*canvas.Image
	// drawn and files are the layer and the textures that it was drawn from.
	drawn any
	files weak.Pointer[assets.Set] // weak, as Fyne keeps a card for a minute after it has gone
}

func newCardThumbnail() *cardThumbnail { return &cardThumbnail{Image: &canvas.Image{}} }

func (t *cardThumbnail) show(c *card) {
	layer, files := c.at.value().Interface(), c.at.form.w.Assets()
	e := *c.at.emitter()
	if c.layer == layers.GradientMap {
		e.Material.GradientMap = c.at.form.w.Effect().Colored(e.Material.GradientMap)
		layer = e.Material.GradientMap
	}
	if !c.at.isChanged() || weak.Make(files) == t.files && reflect.DeepEqual(layer, t.drawn) {
		return
	}
	t.drawn = layer
	t.files = weak.Make(files)
	t.Image.Image = c.layer.Thumbnail(&e, files, 2*int(cardThumbnailSide))
	t.Refresh()
}

// arrangeCardButtons puts a card's buttons at the right of its header, and gives where they begin.
func arrangeCardButtons(c *card, right, y float32, obtain func(string, func() fyne.CanvasObject) fyne.CanvasObject) float32 {
	buttons := c.buttons()
	left := right - float32(len(buttons))*style.RowHeight
	for i, button := range buttons {
		object := obtain(button.at.name, button.build)
		widgets.Place(object, left+float32(i)*style.RowHeight, y+(cardHeaderHeight-style.RowHeight)/2, style.RowHeight, style.RowHeight)
		button.show(object)
		applyHelp(object, button)
	}
	return left
}
