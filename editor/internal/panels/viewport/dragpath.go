package viewport

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
)

const dragPathHelp = "Drag to move the effect, which records its path from the playhead on. Right-drag orbits, and Shift+drag pans."

// A dragPath moves the effect with the pointer, and records the path that it takes.
type dragPath struct {
	on, held bool
	// to is where the effect is wanted. offset is from the pointer to the effect, so that it does not jump when
	// the drag begins.
	offset, to orbit.Vector
	// step is the last one written.
	step int64
}

// extend gives the recording with its path continued in a straight line, to reach the pointer at a step.
func (l *dragPath) extend(rec *inputreplay.Recording, step int64) *inputreplay.Recording {
	to := engine.Transform{Position: vec3Of(l.to.Float32())}
	path := make([]engine.Transform, step+1)
	from := rec.TransformAt(l.step)
	if step < l.step { // The playhead has wrapped, so the path starts again at the pointer.
		path = slices.Repeat([]engine.Transform{to}, len(path))
	} else {
		for i := range step + 1 {
			path[i] = rec.TransformAt(i)
			if i > l.step {
				path[i] = from.Lerp(to, float32(i-l.step)/float32(step-l.step))
			}
		}
	}
	l.step = step
	return rec.Along(path)
}

// beginDragPath reports whether a drag now moves the effect.
func (m *mover) beginDragPath(at fyne.Position) bool {
	if l := &m.dragPath; l.on {
		l.held, l.step = true, m.preview.Step()+1
		l.to = orbit.FromVec3(m.workspace.Recording().TransformAt(l.step).Position)
		l.offset = l.to.Minus(m.camera.screen().Under(pointOf(at)))
	}
	return m.dragPath.held
}

func (m *mover) moveDragPath(at fyne.Position) {
	m.dragPath.to = m.camera.screen().Under(pointOf(at)).Plus(m.dragPath.offset)
	if m.workspace.Effect().Dimensions == 2 {
		m.dragPath.to[2] = 0
	}
	m.preview.Play()
}

// recordDragPath records one step ahead of the playhead, where the preview has yet to simulate, so that
// nothing is replayed.
func (m *mover) recordDragPath() (wrote bool) {
	step := m.preview.Step() + 1
	wrote = m.dragPath.held && m.preview.Playing() && step != m.dragPath.step
	if wrote {
		m.workspace.SetRecording(m.dragPath.extend(m.workspace.Recording(), step))
	}
	return wrote
}

func (m *mover) endDragPath() {
	if l := &m.dragPath; l.held {
		l.held = false
		if rec := m.workspace.Recording(); orbit.FromVec3(rec.TransformAt(l.step).Position).Float32() != l.to.Float32() {
			m.workspace.SetRecording(l.extend(rec, l.step+1))
		}
	}
}
