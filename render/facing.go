package render

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

var (
	alongY = engine.Vec3{Y: 1}
	alongZ = engine.Vec3{Z: 1}
)

func lengthened(height, by float32) float32 {
	if height < 0 {
		return height - by
	}
	return height + by
}

// alignToVelocity turns camera-facing quads along their motion on screen, and stretches them by it. So one
// that flies at the camera shrinks to its own size, and never to a line.
func (v *view) alignToVelocity(instances []Instance, b *engine.Buffers, stretch float32) {
	for i := range instances {
		seen := v.onScreen(engine.Vec3{X: b.VX[i], Y: b.VY[i], Z: b.VZ[i]}, b, i)
		instances[i].Rotation = b.Rotation[i] - turnOf(b, i) + exact.Atan2(-seen.X, seen.Y)
		instances[i].Size[1] = lengthened(b.Height[i], float32(seen.Length()*stretch))
	}
}

// onScreen gives how a motion from where a particle is would look, along the camera's right and up.
func (v *view) onScreen(motion engine.Vec3, b *engine.Buffers, i int) engine.Vec3 {
	if v.perspective {
		sight := engine.Vec3{X: b.X[i], Y: b.Y[i], Z: b.Z[i]}.Sub(v.eye)
		if depth := sight.Dot(v.back); depth < 0 {
			motion = motion.Sub(sight.Scale(motion.Dot(v.back) / depth))
		}
	}
	// Level with the eye, motion on screen has no bound, and its square must fit a float32.
	const fastest = 1e18
	return engine.Vec3{X: exact.Bound(motion.Dot(v.right), fastest), Y: exact.Bound(motion.Dot(v.up), fastest)}
}

// orient gives each instance one turn in space: its tilt, then its rotation, then its facing.
func (v *view) orient(instances []Instance, b *engine.Buffers, style *Style, sim *engine.Simulation) {
	// Particles that differ in this have axes of their own.
	facing := v.handedFacing(style, sim.Placement().Orientation, isMirrored(b, 0))
	tumble := engine.NewTumble(sim.Seed(), style.Tilt, style.SpinAxis)
	tumble.SetMotion(sim.Seed(), &style.TiltMotion)
	tumbles, moves := style.tumbles(), style.tiltMoves()
	for i := range instances {
		angle := b.Rotation[i] - turnOf(b, i)
		var serial uint32
		if tumbles {
			serial = b.Serial[i]
		}
		var age float64
		if moves {
			age = b.Age[i]
		}
		mirrored := isMirrored(b, i)
		own := tumbled(&tumble, serial, angle, age, b.Life[i], mirrored)
		if len(b.Axes) > 0 {
			facing = v.handedFacing(style, b.Axes[i], mirrored)
		}
		turn := b.Rotation[i] - angle
		if aligned := style.Aligned && len(b.Axes) > 0; aligned && style.Facing == FaceCamera {
			turn = v.rollToDirection(b, i)
		} else if aligned && style.Facing == FaceUpright {
			facing = v.along(birthDirection(b, i))
		}
		// Only this facing takes a Local emitter's turn in 2D from the particle's rotation.
		if turn != 0 && style.Facing == FaceCamera {
			own = engine.About(alongZ, turn).After(own)
		}
		if style.Facing == FaceAlongVelocity {
			motion := engine.Vec3{X: b.VX[i], Y: b.VY[i], Z: b.VZ[i]}
			facing = v.along(motion)
			instances[i].Size[1] = lengthened(b.Height[i], float32(motion.Length()*style.Stretch))
		}
		q := facing.After(own)
		if style.Facing == FaceAboutAxis {
			q = v.along(engine.Transform{Orientation: q}.Direction(alongY))
		}
		axis := engine.Vec3{X: float32(q.X), Y: float32(q.Y), Z: float32(q.Z)}
		instances[i].Axis = newAxis(axis)
		instances[i].Rotation = float32(2 * exact.Atan2(axis.Length(), float32(q.W)))
	}
}

// turnOf gives the part of a particle's rotation that its emitter or its parent adds.
func turnOf(b *engine.Buffers, i int) float32 {
	if len(b.Turns) > 0 {
		return b.Turns[i]
	}
	return b.Turn
}

// Attitude gives what a simulation needs for its particles' children to be turned as they are.
func (s *Style) Attitude() *engine.Attitude {
	attitude := &engine.Attitude{
		Tilt: s.Tilt, SpinAxis: s.SpinAxis, TiltMotion: s.TiltMotion,
		AlongVelocity: s.Facing == FaceAlongVelocity, FacesCamera: s.Facing == FaceCamera,
	}
	if s.Facing == FaceInPlane {
		attitude.Base = new(view).facing(s, engine.Orientation{})
	}
	return attitude
}

func (v *view) facing(style *Style, emitter engine.Orientation) engine.Orientation {
	switch style.Facing {
	case FaceUpright:
		return v.along(alongY)
	case FaceInPlane:
		normal := style.Normal.Unit()
		if normal == (engine.Vec3{}) {
			normal = alongY
		}
		// Its top points up or, lying level, away from a camera on +Z.
		right := alongY.Cross(normal).Unit()
		if right == (engine.Vec3{}) {
			right = engine.Vec3{X: 1}
		}
		return emitter.After(fromAxes(right, normal.Cross(right), normal))
	case FaceWithEmitter, FaceAboutAxis:
		return emitter
	}
	return fromAxes(v.right, v.up, v.back)
}

// along puts +Y in a direction, and +Z as near to the camera's back axis as that allows.
func (v *view) along(direction engine.Vec3) engine.Orientation {
	up := direction.Unit()
	if up == (engine.Vec3{}) {
		up = alongY
	}
	right := up.Cross(v.back)
	if right.Length() < 1e-4 {
		right = v.right
	}
	right = right.Unit()
	return fromAxes(right, up, right.Cross(up))
}

// fromAxes gives the turn that takes X, Y and Z to three axes, as a quaternion of no set length.
// Each row below is that quaternion times one of its own parts; the largest is the most precise.
func fromAxes(x, y, z engine.Vec3) engine.Orientation {
	rows := [4][4]float32{
		{1 + x.X - y.Y - z.Z, x.Y + y.X, z.X + x.Z, y.Z - z.Y},
		{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z},
		{z.X + x.Z, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X},
		{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + x.X + y.Y + z.Z},
	}
	best, largest := rows[3], float32(math.Inf(-1))
	for i, row := range rows {
		if row[i] > largest {
			best, largest = row, row[i]
		}
	}
	return engine.Orientation{X: float64(best[0]), Y: float64(best[1]), Z: float64(best[2]), W: float64(best[3])}
}
