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
func (way *segment) findJumps(in *instance, part *span) {
	o := in.emitter.Options
	var jump [3]float32
	way.jumpTime = way.start
	for axis := range jump {
		curve := &o.Pose.PositionOverTime[axis]
		jump[axis] = way.jumpOf(curve, o, part)
		if curve.Other != nil {
			jump[axis] = exact.Lerp(jump[axis], way.jumpOf(curve.Other, o, part), in.rng.mix(mixPosition, in.lapPose.serialOf(mixPosition, axis)))
		}
	}
	way.jump = Vec3{jump[0], jump[1], jump[2]}.bound(largest)
}

// jumpOf gives how far one curve skips within a span, and moves jumpTime on to when it last does.
func (way *segment) jumpOf(curve *curves.Curve, o *Options, part *span) (jump float32) {
	from, to := o.progressAt(part.from), o.progressAt(part.to)
	for i := 1; i < len(curve.Keys) && curve.Keys[i].Time <= to && curve.Func == nil; i++ {
		before := &curve.Keys[i-1]
		key := &curve.Keys[i]
		if key.Time > from && (before.Ease == curves.Step || before.Time == key.Time) {
			jump += float32(float64((key.Value - before.Value) * cmp.Or(curve.Multiplier, 1)))
			way.jumpTime = max(way.jumpTime, float64(key.Time*o.Duration)+o.Delay+part.offset)
		}
	}
	return jump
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
func (in *instance) placedAt(way *segment, time float64) Transform {
	return in.transformAt(time).after(way.poseAt(time))
}

func (in *instance) transformAt(time float64) Transform {
	return in.stepped.transform.Lerp(in.transform, shareOf(time, in.stepStart, in.time()))
}

// segmentAt gives the last segment to have started by a clock time.
func (in *instance) segmentAt(time float64) *segment {
	return &in.segments[sort.Search(len(in.segments)-1, func(i int) bool { return in.segments[i+1].start > time+instant })]
}

// moved reports whether the emitter was anywhere else during this step.
func (in *instance) moved() bool {
	return in.stillSteps < atRest && (len(in.segments) > 1 || in.stepped.transform != in.transform || in.segments[0].from != in.segments[0].to)
}

// displacement gives how far the emitter went on a segment, in the world.
func (in *instance) displacement(way *segment) Vec3 {
	start, end := in.transformAt(way.start), in.transformAt(way.end)
	if in.far {
		start.Position, end.Position = Vec3{}, end.Position.Sub(start.Position)
	}
	return in.inPlane(end.Point(way.to.Position.Sub(way.jump)).Sub(start.Point(way.from.Position)))
}

// stepAlong runs some steps, which share the way to where the owner has put the emitter.
func (s *Simulation) stepAlong(steps int, dt float64) {
	from := s.state.stepped.transform
	goal := s.state.transform
	placed := s.state.transform
	for i := range steps {
		// A callback that moves the emitter has the last word.
		if from != goal && s.state.transform == placed {
			placed = from.Lerp(goal, float32(i+1)/float32(steps))
			s.SetTransform(s.state.transformAcross(placed))
		}
		s.step(dt, s.Time())
	}
}
