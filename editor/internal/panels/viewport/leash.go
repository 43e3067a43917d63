package viewport

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

const leashHelp = "Drag to move the effect, which records its path from the playhead on. Right-drag orbits, and Shift+drag pans."

// A leash leads the effect with the pointer, and writes where it goes into the take.
type leash struct {
	on, held bool
	// offset is from the pointer to the effect, which thus never jumps when it is taken.
	offset, to orbit.Vector
	// step is the last one written.
	step int64
}

// lead gives the take with the effect brought evenly to the pointer by a step.
func (l *leash) lead(take *inputreplay.Recording, step int64) *inputreplay.Recording {
	to, path := engine.Transform{Position: vec3Of(l.to.Float32())}, make([]engine.Transform, step+1)
	from := take.TransformAt(l.step)
	if step < l.step { // The playhead has wrapped, and the effect starts again in the hand.
		path = slices.Repeat([]engine.Transform{to}, len(path))
	} else {
		for i := range step + 1 {
			path[i] = take.TransformAt(i)
			if i > l.step {
				path[i] = from.Lerp(to, float32(i-l.step)/float32(step-l.step))
			}
		}
	}
	l.step = step
	return take.Along(path)
}

// takeLeash reports whether a drag now moves the effect.
func (p *Panel) takeLeash(at fyne.Position) bool {
	if l := &p.leash; l.on {
		l.held, l.step = true, p.stage.Step()+1
		l.to = orbit.Widen(p.workspace.Recording().TransformAt(l.step).Position)
		l.offset = l.to.Minus(p.screen().Under(pointOf(at)))
	}
	return p.leash.held
}

func (p *Panel) pullLeash(at fyne.Position) {
	p.leash.to = p.screen().Under(pointOf(at)).Plus(p.leash.offset)
	if p.workspace.Effect().Dimensions == 2 {
		p.leash.to[2] = 0
	}
	p.stage.Play()
}

// followLeash keeps a step ahead of the playhead, as the picture does, so that nothing is replayed.
func (p *Panel) followLeash() (wrote bool) {
	step := p.stage.Step() + 1
	wrote = p.leash.held && p.stage.Playing() && step != p.leash.step
	if wrote {
		p.workspace.SetRecording(p.leash.lead(p.workspace.Recording(), step))
	}
	return wrote
}

func (p *Panel) dropLeash() {
	if l := &p.leash; l.held {
		l.held = false
		if take := p.workspace.Recording(); orbit.Widen(take.TransformAt(l.step).Position).Float32() != l.to.Float32() {
			p.workspace.SetRecording(l.lead(take, l.step+1))
		}
	}
}
