package playback

import "github.com/fxeditor/fxeditor/engine"

// snapCosine is the cosine of half of 80°. A greater turn in one Advance is a snap, not part of a swing.
const snapCosine = 0.766

// setTransform is the only way to change the transform, apart from a restore or a reset.
func (in *Instance) setTransform(to engine.Transform) {
	in.transform = to
	in.movement.settled = false
}

// A movement takes an instance to its transform over one Advance.
type movement struct {
	// settled is set once an Advance has gone nowhere, and until the transform is next set. It saves comparing them.
	settled bool
	// travelled is how far the last movement went.
	travelled engine.Vec3
	from      engine.Transform
}

// An interval is the time that one Advance plays, on the instance's clock.
type interval struct{ start, length float64 }

// shareAt gives how much of the interval lies before a time.
func (i interval) shareAt(time float64) float32 {
	share := (time - i.start) / i.length
	if share > 1-StepTolerance {
		return 1
	}
	return float32(max(share, 0))
}

// at gives the transform that lies a share of the way.
func (m *movement) at(to engine.Transform, share float32) engine.Transform {
	between := m.from.Lerp(to, share)
	if bulge, bends := m.bulge(to); bends {
		between.Position = between.Position.Add(bulge.Scale(4 * share * (1 - share)))
	}
	return between
}

// bulge gives how far the middle of the way lies from the straight line. The way is an arc if the
// direction of travel has turned with the instance, as a sword's does and a thrown axe's does not.
// Otherwise a swing would have a corner at each of a slow game's frames.
func (m *movement) bulge(to engine.Transform) (bulge engine.Vec3, bends bool) {
	was := m.from.Orientation
	if was == to.Orientation {
		return bulge, false
	}
	turn := to.Orientation.After(engine.Orientation{X: -was.X, Y: -was.Y, Z: -was.Z, W: was.W})
	if turn.W < 0 {
		turn = engine.Orientation{X: -turn.X, Y: -turn.Y, Z: -turn.Z, W: -turn.W}
	}
	chord := to.Position.Sub(m.from.Position)
	turned := engine.Transform{Orientation: turn}.Direction(m.travelled)
	// An arc rises over its chord by half the tangent of a quarter of its angle.
	bulge = chord.Cross(engine.Vec3{X: float32(turn.X), Y: float32(turn.Y), Z: float32(turn.Z)}).Scale(float32(0.5 / (1 + turn.W)))
	return bulge, turn.W > snapCosine && chord.Dot(turned) > max(chord.Dot(m.travelled), 0)
}

// end reports whether the movement went anywhere, and starts the next from there.
func (m *movement) end(at engine.Transform) (moved bool) {
	moved = m.from != at
	m.travelled = at.Position.Sub(m.from.Position)
	m.from = at
	m.settled = !moved
	return moved
}
