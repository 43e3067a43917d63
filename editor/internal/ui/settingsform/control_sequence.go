package settingsform

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/frameedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func sequenceLines(b binding[effect.Sequence]) []line {
	first := b.line(newCell(b.settingRef, "Click to choose frames; drag one to reorder.", func() *frameedit.Strip {
		return frameedit.NewStrip("", func(sequence []int) { b.set(sequence) }, b.end)
	}, func(strip *frameedit.Strip) { strip.SetAnimation(animationOf(b)) }))
	first.height = frameedit.StripHeight + style.RowHeight - style.ControlHeight
	return []line{first}
}

// releaseStrips frees the textures of the strips that have left the list, which Fyne keeps for a minute.
func releaseStrips(before, now map[string]fyne.CanvasObject) {
	for name, object := range before {
		if strip, ok := object.(*frameedit.Strip); ok && now[name] != object {
			strip.ReleasePicture()
		}
	}
}

// animationOf gathers what the strip needs to play a sequence as a typical particle does.
func animationOf(b binding[effect.Sequence]) frameedit.Animation {
	index, _ := document.EmitterIndex(b.path)
	e := &b.form.w.Effect().Emitters[index]
	texture, _ := b.form.w.Assets().Texture(e.Texture) // The texture's own line reports a fault.
	return frameedit.Animation{
		Picture: texture.Image(), Frames: frameAreas(e.Frames, texture.Image().Rect.Size()), Sequence: b.get(),
		FrameDuration: middle(e.FrameDuration), Loop: e.FrameLoop, Lifetime: middle(e.Lifetime),
	}
}
