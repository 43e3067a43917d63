package playback

import "github.com/fxeditor/fxeditor/engine"

// snapCosine is the cosine of half the greatest turn that is taken for part of a swing, 80°.
const snapCosine = 0.766

// A journey takes an instance to its transform over one Advance, between two times on its clock.
type journey struct {
	from          engine.Transform
	start, length float64
	// travelled is how far the last journey went.
	travelled engine.Vec3
}

// shareAt gives how much of the way lies before a time.
func (j *journey) shareAt(time float64) float32 {
	share := (time - j.start) / j.length
	if share > 1-StepTolerance {
		return 1
	}
	return float32(max(share, 0))
}

// at gives the transform that lies a share of the way.
func (j *journey) at(to engine.Transform, share float32) engine.Transform {
	between := j.from.Lerp(to, share)
	if bulge, bends := j.bulge(to); bends {
		between.Position = between.Position.Add(bulge.Scale(4 * share * (1 - share)))
	}
	return between
}

// bulge gives how far the middle of the way lies from the straight line. The way is an arc if the
// direction of travel has turned with the instance, as a sword's does and a thrown axe's does not.
// Otherwise a swing would have a corner at each of a slow game's frames.
func (j *journey) bulge(to engine.Transform) (bulge engine.Vec3, bends bool) {
	was := j.from.Orientation
	if was == to.Orientation {
		return bulge, false
	}
	turn := to.Orientation.After(engine.Orientation{X: -was.X, Y: -was.Y, Z: -was.Z, W: was.W})
	if turn.W < 0 {
		turn = engine.Orientation{X: -turn.X, Y: -turn.Y, Z: -turn.Z, W: -turn.W}
	}
	chord, turned := to.Position.Sub(j.from.Position), engine.Transform{Orientation: turn}.Direction(j.travelled)
	// An arc rises over its chord by half the tangent of a quarter of its angle.
	bulge = chord.Cross(engine.Vec3{X: float32(turn.X), Y: float32(turn.Y), Z: float32(turn.Z)}).Scale(float32(0.5 / (1 + turn.W)))
	return bulge, turn.W > snapCosine && chord.Dot(turned) > max(chord.Dot(j.travelled), 0)
}

// end reports whether the journey went anywhere, and starts the next from there.
func (j *journey) end(at engine.Transform) (moved bool) {
	moved = j.from != at
	j.from, j.travelled = at, at.Position.Sub(j.from.Position)
	return moved
}
