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
func (m *mover) takeLeash(at fyne.Position) bool {
	if l := &m.leash; l.on {
		l.held, l.step = true, m.stage.Step()+1
		l.to = orbit.Widen(m.workspace.Recording().TransformAt(l.step).Position)
		l.offset = l.to.Minus(m.camera.screen().Under(pointOf(at)))
	}
	return m.leash.held
}

func (m *mover) pullLeash(at fyne.Position) {
	m.leash.to = m.camera.screen().Under(pointOf(at)).Plus(m.leash.offset)
	if m.workspace.Effect().Dimensions == 2 {
		m.leash.to[2] = 0
	}
	m.stage.Play()
}

// followLeash keeps a step ahead of the playhead, as the picture does, so that nothing is replayed.
func (m *mover) followLeash() (wrote bool) {
	step := m.stage.Step() + 1
	wrote = m.leash.held && m.stage.Playing() && step != m.leash.step
	if wrote {
		m.workspace.SetRecording(m.leash.lead(m.workspace.Recording(), step))
	}
	return wrote
}

func (m *mover) dropLeash() {
	if l := &m.leash; l.held {
		l.held = false
		if take := m.workspace.Recording(); orbit.Widen(take.TransformAt(l.step).Position).Float32() != l.to.Float32() {
			m.workspace.SetRecording(l.lead(take, l.step+1))
		}
	}
}
