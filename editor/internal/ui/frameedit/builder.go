package frameedit

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	sheetSide      float32 = 232
	playbackSide   float32 = 98
	captionHeight  float32 = 22
	sequenceHeight         = 2*StripHeight + tileGap
)

var builderSize = fyne.NewSize(3*style.Margin+sheetSide+playbackSide, 2*style.Margin+sheetSide+captionHeight+sequenceHeight)

// builder is the content of the popover in which a sequence is put together.
type builder struct {
	content        fyne.CanvasObject
	sheet          *sheet
	sequenceView   *sequenceView
	sequencePlayer *sequencePlayer
}

func newBuilder(m *model) *builder {
	b := &builder{sheet: newSheet(m), sequenceView: &sequenceView{}, sequencePlayer: newSequencePlayer(m)}
	b.sequenceView.ExtendBaseWidget(b.sequenceView)
	b.sequenceView.init(m, "Drag a frame to reorder it. To remove it, drag it away, right-click it, or select it and press Delete.",
		"Click frames above to add them.", 10)
	widgets.NameSpots(b.sheet, "frames.sheet", b.sheet.spots)
	widgets.NameSpots(b.sequenceView, "frames.sequence", b.sequenceView.spots)

	button := func(name, text, help string, edit func() []int) fyne.CanvasObject {
		button := widgets.NewButton(text, help, func() { m.commit(edit()) })
		widgets.Name(button, "frames."+name)
		return button
	}
	buttons := []fyne.CanvasObject{
		button("all", "All frames", "Use every frame, in order.", func() []int { return everyFrame(len(m.frames())) }),
		button("reverse", "Reverse", "Play the sequence backwards.", func() []int { return reversed(m.Sequence) }),
		button("pingPong", "Ping-pong", "Add the way back, so that the sequence loops smoothly.", func() []int { return pingPong(m.Sequence) }),
		button("clear", "Clear", "Empty the sequence: particles then show frame 0.", func() []int { return nil }),
	}
	heading := widgets.NewCaption("SEQUENCE")

	objects := append([]fyne.CanvasObject{b.sheet, b.sequencePlayer.picture, b.sequencePlayer.caption, heading, b.sequenceView}, buttons...)
	b.content = widgets.Arranged(builderSize, func(size fyne.Size) {
		side, below := 2*style.Margin+sheetSide, style.Margin+sheetSide
		widgets.Place(b.sheet, style.Margin, style.Margin, sheetSide, sheetSide)
		widgets.Place(b.sequencePlayer.picture, side, style.Margin, playbackSide, playbackSide)
		widgets.Place(b.sequencePlayer.caption, side, style.Margin+playbackSide, playbackSide, captionHeight)
		for i, button := range buttons {
			widgets.Place(button, side, below+style.Gap-float32(len(buttons)-i)*style.RowHeight, playbackSide, style.ControlHeight)
		}
		widgets.Place(heading, style.Margin, below+2, sheetSide, captionHeight-2)
		widgets.Place(b.sequenceView, style.Margin, below+captionHeight, size.Width-2*style.Margin, sequenceHeight)
		b.sequencePlayer.repaint()
	}, objects...)
	return b
}

func (b *builder) repaint() {
	b.sheet.raster.Refresh()
	b.sheet.Refresh()
	b.sequenceView.repaint()
	b.sequencePlayer.repaint()
}

func (b *builder) key(key fyne.KeyName) {
	if key == fyne.KeyDelete || key == fyne.KeyBackspace {
		b.sequenceView.remove(b.sequenceView.selected)
	}
}
