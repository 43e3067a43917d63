package engine

import (
	"cmp"
	"sort"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A segment is the way that the Pose went during one span of a step. Between two segments it may jump, as
// when an open path loops, and a jump is not travel.
type segment struct {
	// start and end are clock times.
	start, end float64
	from, to   Transform
	// jump is the part of the way that the position's curves skipped, at the clock time jumpTime.
	jump     Vec3
	jumpTime float64
}

// findJumps notes the steps and jumps of the position's curves within a span.
func (way *segment) findJumps(o *Options, part *span) {
	var jump [3]float32
	from, to := o.progressAt(part.from), o.progressAt(part.to)
	way.jumpTime = way.start
	for axis := range jump {
		curve := &o.Pose.PositionOverTime[axis]
		for i := 1; i < len(curve.Keys) && curve.Keys[i].Time <= to && curve.Func == nil; i++ {
			before, key := &curve.Keys[i-1], &curve.Keys[i]
			if key.Time > from && (before.Ease == curves.Step || before.Time == key.Time) {
				jump[axis] += float32(float64((key.Value - before.Value) * cmp.Or(curve.Multiplier, 1)))
				way.jumpTime = max(way.jumpTime, float64(key.Time*o.Duration)+part.offset)
			}
		}
	}
	way.jump = Vec3{jump[0], jump[1], jump[2]}.bound(largest)
}

// poseAt gives the pose at a clock time, which is never partway through a jump.
func (way *segment) poseAt(time float64) Transform {
	from, to := way.from, way.to
	switch {
	case way.jump == Vec3{}:
	case time < way.jumpTime-instant:
		to.Position = to.Position.Sub(way.jump)
	default:
		from.Position = from.Position.Add(way.jump)
	}
	return from.Lerp(to, shareOf(time, way.start, way.end))
}

// shareOf gives how far a time lies from start to end.
func shareOf(time, start, end float64) float32 {
	if end <= start {
		return 1
	}
	return exact.Unit(float32((time - start) / (end - start)))
}

// placedAt gives where the emitter was at a clock time on a segment of this step.
func (s *Simulation) placedAt(way *segment, time float64) Transform {
	return s.transformAt(time).after(way.poseAt(time))
}

func (s *Simulation) transformAt(time float64) Transform {
	return s.stepped.transform.Lerp(s.transform, shareOf(time, s.stepStart, s.Time()))
}

// segmentAt gives the last segment to have started by a clock time.
func (s *Simulation) segmentAt(time float64) *segment {
	return &s.segments[sort.Search(len(s.segments)-1, func(i int) bool { return s.segments[i+1].start > time+instant })]
}

// moved reports whether the emitter was anywhere else during this step.
func (s *Simulation) moved() bool {
	return len(s.segments) > 1 || s.stepped.transform != s.transform || s.segments[0].from != s.segments[0].to
}

// displacement gives how far the emitter went on a segment, in the world.
func (s *Simulation) displacement(way *segment) Vec3 {
	start, end := s.transformAt(way.start), s.transformAt(way.end)
	if s.far {
		start.Position, end.Position = Vec3{}, end.Position.Sub(start.Position)
	}
	return s.inPlane(end.Point(way.to.Position.Sub(way.jump)).Sub(start.Point(way.from.Position)))
}

// measureVelocity finds the emitter's mean velocity over a step of some length, if births inherit it.
func (s *Simulation) measureVelocity(dt float64) {
	s.emitterVelocity = (Vec3{})
	if !s.options.InheritVelocity.set || !s.moved() {
		return
	}
	for i := range s.segments {
		s.emitterVelocity = s.emitterVelocity.Add(s.displacement(&s.segments[i]).Scale(float32(1 / dt))).bound(largest)
	}
}

// velocityAhead gives the emitter's velocity at the first instant of a lap. The way that its Pose has
// come belongs to another lap, or to none, so this looks at the way that it is about to go.
func (s *Simulation) velocityAhead() Vec3 {
	const lookAhead = 1.0 / 240
	now := s.timeline.time
	ahead := segment{from: s.posed.Transform, to: s.samplePose(now + lookAhead).Transform}
	ahead.findJumps(&s.options, &span{from: now, to: now + lookAhead})
	owner := s.transform.frame()
	velocity := owner.vector(ahead.to.Position.Sub(ahead.jump).Sub(ahead.from.Position)).Scale(1 / lookAhead)
	if s.clock.dt > 0 {
		velocity = velocity.Add(s.ownersVelocity())
	}
	return s.inPlane(velocity).bound(largest)
}

// ownersVelocity gives how fast the Transform carried the emitter in this step, which must have some length.
func (s *Simulation) ownersVelocity() Vec3 {
	carried := s.transform.Point(s.posed.Position).Sub(s.stepped.transform.Point(s.posed.Position))
	return s.inPlane(carried.Scale(float32(1 / s.clock.dt))).bound(largest)
}

// inheritFirstMove gives those born at time 0 their share of the owner's velocity, which only the
// first step shows.
func (s *Simulation) inheritFirstMove() {
	end := s.store.search(s.awaitingVelocity, s.spawned)
	s.awaitingVelocity = 0
	velocity := s.ownersVelocity()
	for slot := 0; slot < end && velocity != (Vec3{}); slot++ {
		share := s.rng.pick(s.options.InheritVelocity, chooseInheritance, s.store.bits(serial, slot))
		s.setVector(velocityX, slot, s.store.vector(velocityX, slot).Add(velocity.Scale(share)))
	}
}

// stepAlong runs some steps, which share the way to where the owner has put the emitter.
func (s *Simulation) stepAlong(steps int, dt float64) {
	from := s.stepped.transform
	goal := s.transform
	placed := s.transform
	for i := range steps {
		// A callback that moves the emitter has the last word.
		if from != goal && s.transform == placed {
			placed = from.Lerp(goal, float32(i+1)/float32(steps))
			s.SetTransform(placed)
		}
		s.step(dt, s.Time())
	}
}
