package player

import (
	"cmp"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A member is an instance in a world. Play resets all of it but the instance and the generation.
type member struct {
	world      *World
	effectPool *effectPool
	in         *Instance
	// generation counts the times that it has been played, which tells a stale handle from the present one.
	generation uint64
	alive      bool

	layer     int
	timeScale float64
	anchor    *engine.Transform
	// scale is the game's. The instance's is that times units, the world's units in one of the effect's.
	scale, units float32
	// program is the version that units is for.
	program *playback.Program

	sleep     sleepState
	keptAwake bool
}

func (m *member) handle() Handle { return Handle{m, m.generation} }

// steer gives the instance, ready for a call that changes its particles. It may then go
// where it has not been seen to go, so it is observed afresh before it sleeps.
func (m *member) steer() *Instance {
	m.wake()
	m.sleep = sleepState{}
	return m.in
}

// fit scales the instance from its effect's pixelsPerUnit to the world's.
func (m *member) fit() {
	m.program = m.in.playing.Program()
	m.units = 1
	if pixels := m.world.pixelsPerUnit; pixels > 0 {
		m.units = float32(m.program.Effect().PixelsPerUnit / pixels)
	}
	m.move(m.transform())
}

// transform gives the instance's, with the game's scale.
func (m *member) transform() engine.Transform {
	transform := m.in.Transform()
	transform.Scale = m.scale
	return transform
}

// fitted notes the scale of a valid transform of the game's, and gives the instance's.
func (m *member) fitted(to engine.Transform) engine.Transform {
	m.scale = cmp.Or(to.Scale, m.scale)
	to.Scale = m.scale * m.units
	return to
}

func (m *member) move(to engine.Transform) {
	if !to.Valid() {
		return
	}
	if to = m.fitted(to); to != m.in.Transform() {
		m.steer().Move(to)
	}
}

func (m *member) teleport(to engine.Transform) {
	if to.Valid() {
		m.steer().Teleport(m.fitted(to))
	}
}

func (m *member) follow() {
	if m.anchor != nil {
		m.move(*m.anchor)
	}
}
