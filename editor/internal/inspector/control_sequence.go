package inspector

import (
	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/frameedit"
	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/effect"
)

func sequenceLines(b binding[effect.Sequence]) []line {
	first := b.line(newCell(b.place, "Click to choose frames; drag one to reorder.", func() *frameedit.Strip {
		return frameedit.NewStrip("", func(sequence []int) { b.set(sequence) }, b.end)
	}, func(strip *frameedit.Strip) { strip.SetAnimation(animationOf(b)) }))
	first.height = frameedit.StripHeight + look.RowHeight - look.ControlHeight
	return []line{first}
}

// animationOf gathers what the strip needs to play a sequence as a typical particle does.
func animationOf(b binding[effect.Sequence]) frameedit.Animation {
	a := frameedit.Animation{Picture: pictureBeside(b.place), Sequence: b.get()}
	if frames, ok := beside[effect.Frames](b.place); ok {
		a.Frames = frameAreas(frames.get(), a.Picture.Rect.Size())
	}
	if index, ok := document.EmitterIndex(b.path); ok {
		e := &b.form.w.Effect().Emitters[index]
		a.FrameDuration, a.Loop = (e.FrameDuration.Min+e.FrameDuration.Max)/2, e.FrameLoop
		a.Lifetime = (e.Lifetime.Min + e.Lifetime.Max) / 2
	}
	return a
}
