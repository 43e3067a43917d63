package particlesample

import (
	"image/color"
	"iter"
	"sort"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A Sample is a particle as a Frame would show it, in world space.
type Sample struct {
	ID                 uint64
	Position, Velocity engine.Vec3
	Width, Height      float32
	// Depth is 0 unless a mesh or ring has one apart from its width.
	Depth   float32
	Opacity float32
	Tint    color.NRGBA
	Frame   int
	// It covers what is within Radius of the line from Position − Streak to Position + Streak.
	// Radius is 0 if nothing is drawn.
	Radius float32
	Streak engine.Vec3
}

// All yields an emitter's particles, oldest first. The loop must not use the instance.
func All(in *playback.Instance, emitter int) iter.Seq[Sample] {
	count := in.Count(emitter)
	return inRange(in.Emitter(emitter), 0, count)
}

func inRange(e playback.EmitterView, from, to int) iter.Seq[Sample] {
	return func(yield func(Sample) bool) {
		spawned := e.Simulation.Stats().Spawned
		corner := e.Reach()
		extras := engine.ExtraMotion | engine.ExtraSerial
		hasDepth := e.Style != nil && e.Style.HasDepth
		if hasDepth {
			extras |= engine.ExtraDepth
		}
		e.EachBlock(from, to, extras, func(b *engine.Buffers) bool {
			for i, serial := range b.Serial {
				s := Sample{
					ID:       spawned - uint64(uint32(spawned)-serial),
					Position: engine.Vec3{X: b.X[i], Y: b.Y[i], Z: b.Z[i]}, Velocity: engine.Vec3{X: b.VX[i], Y: b.VY[i], Z: b.VZ[i]},
					Width: b.Width[i], Height: b.Height[i], Opacity: b.Opacity[i], Tint: b.Tint[i], Frame: int(b.Frame[i]),
				}
				depth := exact.Abs(s.Width)
				if hasDepth {
					depth = b.Depth[i]
					s.Depth = depth
				}
				s.measure(&e, corner, depth)
				if !yield(s) {
					return false
				}
			}
			return true
		})
	}
}

// measure works out the Radius and Streak.
func (s *Sample) measure(e *playback.EmitterView, corner engine.Vec3, depth float32) {
	width, height := exact.Abs(s.Width), exact.Abs(s.Height)
	switch {
	case e.Style != nil && e.Style.Facing == render.FaceAlongVelocity:
		length := height + float32(s.Velocity.Length()*e.Style.Stretch)
		s.Radius = width * corner.X
		s.Streak = s.Velocity.Unit().Scale(length * corner.Y)
	case e.Style != nil || e.Mode != nil:
		s.Radius = max(width*corner.X, height*corner.Y, depth*corner.Z)
	}
	if e.Band != nil {
		s.Radius = max(s.Radius, width*e.Band.Width/2)
	}
}

// Find gives one particle with its age and lifetime, if it is alive.
func Find(in *playback.Instance, emitter int, id uint64) (s Sample, age, lifetime float32, alive bool) {
	e := in.Emitter(emitter)
	particle, alive := e.Simulation.Find(id)
	if !alive {
		return s, 0, 0, false
	}
	age = max(particle.Age()-float32((1-e.Fraction)*in.Program().StepLength()), 0)
	lifetime = particle.Lifetime()
	at := func(index int) Sample {
		for s = range inRange(e, index, index+1) {
			break
		}
		return s
	}
	return at(sort.Search(e.Simulation.Count(), func(i int) bool { return at(i).ID >= id })), age, lifetime, true
}

// AccelerationAt gives the acceleration that an emitter's forces now give a particle at rest at a point.
func AccelerationAt(in *playback.Instance, emitter int, at [3]float32) [3]float32 {
	acceleration := in.Emitter(emitter).Simulation.AccelerationAt(engine.Vec3{X: at[0], Y: at[1], Z: at[2]}, in.Time(), float32(in.Program().StepLength()))
	return [3]float32{acceleration.X, acceleration.Y, acceleration.Z}
}
