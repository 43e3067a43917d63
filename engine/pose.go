package engine

import "github.com/fxeditor/fxeditor/curves"

// A Pose places an emitter within its Transform. Its ranges are sampled once each loop.
type Pose struct {
	Position [3]Range
	// Angles turn the emitter about X, then Y, then Z.
	Angles [3]Range
	// Stretch, 1 by default, scales the shape. In SpaceLocal it scales where live particles are
	// drawn instead, which is also where they meet forces and colliders.
	Stretch [3]Range

	// These run from 0 to 1 over the Duration. The first two add, and the last multiplies.
	PositionOverTime, AnglesOverTime, StretchOverTime [3]curves.Curve
}

func (check *validator) pose(p *Pose) {
	check.signed("Pose.Position", p.Position[:]...)
	check.signed("Pose.Angles", p.Angles[:]...)
	check.signed("Pose.Stretch", p.Stretch[:]...)
}

func isKeyed(p *Pose) bool {
	for axis := range 3 {
		if !p.PositionOverTime[axis].IsZero() || !p.AnglesOverTime[axis].IsZero() || !p.StretchOverTime[axis].IsZero() {
			return true
		}
	}
	return false
}

// A poseSample is a Pose at one moment.
type poseSample struct {
	Transform
	stretch Vec3
}

// placement is where an emitter is, and where it was.
type placement struct {
	transform Transform
	// lapPosition, lapAngles and lapStretch are the Pose's ranges as sampled for this lap.
	lapPosition, lapAngles, lapStretch Vec3
	posed, posedBefore                 poseSample
	// placed is posed, then transform, and world is the same made ready.
	placed Transform
	world  frame
	// teleported is set once a Teleport has said where the first step starts from.
	teleported bool
	// stepped is how things stood at the end of the last step.
	stepped struct{ transform, pose Transform }
}

// sampleLap makes the choices that hold for a whole loop.
func (s *Simulation) sampleLap() {
	o, lap := &s.options, uint32(s.timeline.lap)
	if o.MaxRate > o.Rate || o.MaxRatePerUnit > o.RatePerUnit {
		s.rateShare = float64(s.rng.uniform(chooseRate, lap))
	}
	s.lapAngles = s.rng.pickAxes(&o.Pose.Angles, chooseTurnX, lap)
	s.lapPosition = s.rng.pickAxes(&o.Pose.Position, choosePoseX, lap)
	s.lapStretch = s.rng.pickAxes(&o.Pose.Stretch, chooseStretchX, lap)
	if x := o.Pose.Stretch[0]; x == o.Pose.Stretch[1] && x == o.Pose.Stretch[2] {
		s.lapStretch.Y, s.lapStretch.Z = s.lapStretch.X, s.lapStretch.X
	}
	s.posed = s.samplePose(s.timeline.time)
	s.updatePlacement()
}

func (s *Simulation) samplePose(time float64) poseSample {
	p, t := &s.options.Pose, s.options.progressAt(time)
	sample := func(axes *[3]curves.Curve, unset float32) Vec3 {
		values := [3]float32{unset, unset, unset}
		for axis := range axes {
			if !axes[axis].IsZero() {
				values[axis] = clampOption(float32(axes[axis].At(t)))
			}
		}
		return Vec3{values[0], values[1], values[2]}
	}
	angles := s.lapAngles.Add(sample(&p.AnglesOverTime, 0))
	return poseSample{
		Transform{Position: s.lapPosition.Add(sample(&p.PositionOverTime, 0)), Orientation: Euler(float64(angles.X), float64(angles.Y), float64(angles.Z))},
		s.lapStretch.times(sample(&p.StretchOverTime, 1)).bound(largest),
	}
}

// pose follows the effect time that this step covered.
func (s *Simulation) pose(lapBefore int64) {
	s.posedBefore, s.segments = s.posed, s.segments[:0]
	last := len(s.spans) - 1
	for i := range s.spans {
		part := &s.spans[i]
		if i == last && s.timeline.lap != lapBefore {
			s.sampleLap()
		} else if s.keyed {
			s.posed = s.samplePose(part.to)
		}
		way := segment{start: part.from + part.offset, end: part.to + part.offset, from: s.stepped.pose, to: s.posed.Transform}
		if part.opens {
			way.from = s.samplePose(part.from).Transform
		}
		if s.keyed {
			way.findJumps(&s.options, part)
		}
		s.segments = append(s.segments, way)
	}
	if s.keyed {
		s.updatePlacement()
	}
	// Where time jumps and the pose with it, there is nothing between to draw.
	left := s.stepped.pose
	if last > 0 {
		left = s.segments[0].to
	}
	jumps := s.spans[last].opens && !left.near(s.segments[last].from) || s.segments[last].jump != Vec3{}
	s.cutAtLoop(jumps)
	if jumps {
		s.posedBefore = s.posed
	}
	if jumps && s.options.Space == SpaceLocal {
		s.steppedSolids = s.steppedSolids[:0]
	}
}

func (t Transform) near(other Transform) bool {
	const close = 1e-3
	return t.Position.Sub(other.Position).Length() < close && t.Direction(up).Sub(other.Direction(up)).Length() < close
}

func (s *Simulation) updatePlacement() {
	s.placed = s.transform.after(s.posed.Transform)
	s.world = s.placed.frame()
	if !s.timeline.begun {
		from := s.stepped.transform
		s.forgetTravel()
		if s.teleported {
			s.stepped.transform = from
		}
	}
}

// forgetTravel forgets where the emitter came from.
func (s *Simulation) forgetTravel() {
	s.stepped.transform = s.transform
	s.stepped.pose = s.posed.Transform
	s.posedBefore = s.posed
	s.emitterVelocity = Vec3{}
	s.placeSolids()
	s.rememberSolids()
}

// drawnFrame maps a local emitter's particles into the world, share of the way through the last step.
// The owner's transform is not interpolated, so that they never trail behind what they are fixed to.
func (s *Simulation) drawnFrame(share float32) (world frame, stretch Vec3) {
	if share >= 1 || s.posed == s.posedBefore {
		return s.world, s.posed.stretch
	}
	return s.transform.after(s.posedBefore.Lerp(s.posed.Transform, share)).frame(), s.posedBefore.stretch.lerp(s.posed.stretch, share)
}
