package frameedit

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// sequencePlayer runs through the sequence as a particle would, while its clock runs.
type sequencePlayer struct {
	model   *model
	picture *canvas.Raster
	caption *canvas.Text
	clock   *fyne.Animation
	began   time.Time
	entry   int // -1 with no sequence
}

func newSequencePlayer(m *model) *sequencePlayer {
	p := &sequencePlayer{model: m, caption: widgets.NewText("", style.TextDim), began: time.Now(), entry: m.entryAt(0)}
	p.caption.Alignment, p.caption.TextSize = fyne.TextAlignCenter, style.SmallTextSize
	p.picture = newRaster(func(on painter) {
		frame := 0 // what a particle shows with no sequence
		if p.entry >= 0 {
			frame = m.Sequence[p.entry]
		}
		on.frame(m.Animation, frame, widgets.Rect{Size: p.picture.Size()})
	})
	p.clock = &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		if p.due() != p.entry {
			p.repaint()
		}
	}}
	return p
}

func (p *sequencePlayer) due() int { return p.model.entryAt(time.Since(p.began).Seconds()) }

func (p *sequencePlayer) repaint() {
	p.entry = p.due()
	p.picture.Refresh()
	text := "no sequence"
	if p.entry >= 0 {
		text = fmt.Sprintf("%d of %d", p.entry+1, len(p.model.Sequence))
	}
	widgets.SetText(p.caption, text, style.TextDim)
}
