package playback

import (
	"cmp"
	"image/color"
	"iter"
	"sort"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// A Sighting is a particle as a Frame would show it, in world space.
type Sighting struct {
	ID                 uint64
	Position, Velocity engine.Vec3
	Width, Height      float32
	Opacity            float32
	Tint               color.NRGBA
	Frame              int
	// It covers what is within Radius of the line from Position − Streak to Position + Streak.
	// Radius is 0 if nothing is drawn.
	Radius float32
	Streak engine.Vec3
}

// Effect gives the effect that is being played.
func (in *Instance) Effect() *effect.Effect { return in.program.effect }

// Sightings yields an emitter's particles, oldest first. The loop must not use the instance.
func (in *Instance) Sightings(emitter int) iter.Seq[Sighting] {
	return in.sightings(&in.emitters[emitter], 0, in.Count(emitter))
}

func (in *Instance) sightings(e *playingEmitter, from, to int) iter.Seq[Sighting] {
	return func(yield func(Sighting) bool) {
		b := &in.buffers
		spawned := e.sim.Stats().Spawned
		corner := extent(cmp.Or(e.style, &plainSquares))
		b.Extras = engine.ExtraMotion | engine.ExtraSerial
		defer func() { b.Extras = 0 }()
		for first := from; first < to; first += blockSize {
			e.sim.Fill(b, first, min(first+blockSize, to), in.fraction)
			for i, serial := range b.Serial {
				s := Sighting{
					ID:       spawned - uint64(uint32(spawned)-serial),
					Position: engine.Vec3{X: b.X[i], Y: b.Y[i], Z: b.Z[i]}, Velocity: engine.Vec3{X: b.VX[i], Y: b.VY[i], Z: b.VZ[i]},
					Width: b.Width[i], Height: b.Height[i], Opacity: b.Opacity[i], Tint: b.Tint[i], Frame: int(b.Frame[i]),
				}
				e.cover(&s, corner)
				if !yield(s) {
					return
				}
			}
		}
	}
}

// cover works out a sighting's Radius and Streak.
func (l *appearance) cover(s *Sighting, corner engine.Vec3) {
	width, height := exact.Abs(s.Width), exact.Abs(s.Height)
	switch {
	case l.style != nil && l.style.Facing == render.FaceAlongVelocity:
		length := height + float32(s.Velocity.Length()*l.style.Stretch)
		s.Radius, s.Streak = width*corner.X, s.Velocity.Unit().Scale(length*corner.Y)
	case l.style != nil || l.mode != nil:
		s.Radius = max(width*corner.X, height*corner.Y, width*corner.Z)
	}
	if l.band != nil {
		s.Radius = max(s.Radius, width*l.band.Width/2)
	}
}

// Sight gives one particle with its age and lifetime, if it is alive.
func (in *Instance) Sight(emitter int, id uint64) (s Sighting, age, lifetime float32, alive bool) {
	e := &in.emitters[emitter]
	particle, alive := e.sim.Find(id)
	if !alive {
		return s, 0, 0, false
	}
	age, lifetime = max(particle.Age()-float32((1-in.fraction)*in.program.StepLength()), 0), particle.Lifetime()
	at := func(index int) Sighting {
		for s = range in.sightings(e, index, index+1) {
			break
		}
		return s
	}
	return at(sort.Search(e.sim.Count(), func(i int) bool { return at(i).ID >= id })), age, lifetime, true
}

// Push gives the acceleration that an emitter's forces now give a particle at rest at a point.
func (in *Instance) Push(emitter int, at [3]float32) [3]float32 {
	push := in.emitters[emitter].sim.AccelerationAt(engine.Vec3{X: at[0], Y: at[1], Z: at[2]}, in.Time(), float32(in.program.StepLength()))
	return [3]float32{push.X, push.Y, push.Z}
}
