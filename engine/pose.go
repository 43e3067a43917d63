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

const (
	choosePoseX    choice = 29
	choosePoseY    choice = 30
	choosePoseZ    choice = 31
	chooseTurnX    choice = 32
	chooseTurnY    choice = 33
	chooseTurnZ    choice = 34
	chooseStretchX choice = 35
	chooseStretchY choice = 36
	chooseStretchZ choice = 37
)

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
	// world is placed, made ready. onlyMoves is set if it neither turns, scales nor stretches.
	world      frame
	onlyMoves  bool
	stillSteps stillSteps
	// teleported is set once a Teleport has said where the first step starts from.
	teleported bool

	// A step at rest reads nothing from here on.
	transform          Transform
	lapPose            lapPose
	posed, posedBefore poseSample
	// placed is posed, then transform.
	placed Transform
	// stepped is how things stood at the end of the last step.
	stepped struct{ transform, pose Transform }
}

// stillSteps counts the steps that have ended since an emitter's placement last changed.
type stillSteps uint8

// atRest is reached once all that a placement says of the past is the same as the present. Steps then leave it alone.
const atRest stillSteps = 2

// finishTravel ends a step, and takes the emitter to have arrived. A step of no length leaves the owner's move for the next.
func (in *instance) finishTravel(dt float64) {
	if in.stillSteps == atRest {
		return
	}
	if dt > 0 {
		in.stepped.transform = in.transform
		in.stillSteps++
	}
	in.stepped.pose = in.posed.Transform
}

// sampleLap makes the choices that hold for a whole loop.
func (in *instance) sampleLap() {
	o := in.emitter
	lap := uint32(in.timeline.lap)
	if o.MaxRate > o.Rate || o.MaxRatePerUnit > o.RatePerUnit {
		in.rateShare = float64(in.rng.uniform(chooseRate, lap))
	}
	in.lapPose = in.sampleLapPose(lap)
	in.posed = in.samplePose(in.timeline.time)
	in.updatePlacement()
}

// A lapPose is the Pose's ranges as sampled for one lap.
type lapPose struct {
	position, angles, stretch Vec3
	// lap is the serial of its choices.
	lap uint32
}

func (in *instance) sampleLapPose(lap uint32) (sampled lapPose) {
	p := &in.emitter.Pose
	sampled.lap = lap
	sampled.angles = in.rng.pickAxes(&p.Angles, chooseTurnX, lap)
	sampled.position = in.rng.pickAxes(&p.Position, choosePoseX, lap)
	sampled.stretch = in.rng.pickAxes(&p.Stretch, chooseStretchX, lap)
	if x := p.Stretch[0]; x == p.Stretch[1] && x == p.Stretch[2] {
		sampled.stretch.Y, sampled.stretch.Z = sampled.stretch.X, sampled.stretch.X
	}
	return sampled
}

// serialOf gives the serial of one axis's mix. The axes of the stretch share one, as those of a size do.
func (l *lapPose) serialOf(c choice, axis int) uint32 {
	if c == mixStretch {
		return l.lap
	}
	return axisSerial(l.lap, axis)
}

func (p *Pose) varies() bool {
	for axis := range 3 {
		if p.Position[axis].varies() || p.Angles[axis].varies() || p.Stretch[axis].varies() {
			return true
		}
	}
	return false
}

func (in *instance) samplePose(time float64) poseSample { return in.poseOfLap(&in.lapPose, time) }

func (in *instance) poseOfLap(lap *lapPose, time float64) poseSample {
	p := &in.emitter.Pose
	t := in.emitter.progressAt(time)
	sample := func(axes *[3]curves.Curve, c choice, unset float32) Vec3 {
		values := [3]float32{unset, unset, unset}
		for axis := range axes {
			if !axes[axis].IsZero() {
				values[axis] = clampOption(float32(in.rng.overTime(&axes[axis], c, lap.serialOf(c, axis), t)))
			}
		}
		return Vec3{values[0], values[1], values[2]}
	}
	angles := lap.angles.Add(sample(&p.AnglesOverTime, mixAngles, 0))
	return poseSample{
		Transform{Position: lap.position.Add(sample(&p.PositionOverTime, mixPosition, 0)), Orientation: Euler(float64(angles.X), float64(angles.Y), float64(angles.Z))},
		lap.stretch.times(sample(&p.StretchOverTime, mixStretch, 1)).bound(largest),
	}
}

// pose follows the effect time that this step covered.
func (in *instance) pose(lapBefore int64) {
	if part := &in.spans[0]; len(in.spans) == 1 && !part.opens && !in.emitter.keyed && in.timeline.lap == lapBefore {
		// In most steps only the clock has changed.
		in.segments = in.segments[:1]
		way := &in.segments[0]
		way.start, way.end = part.from+part.offset, part.to+part.offset
		if in.stillSteps < atRest {
			in.posedBefore = in.posed
			way.from, way.to = in.stepped.pose, in.posed.Transform
			way.jump, way.jumpTime = Vec3{}, 0
			in.cutAtLoop(false)
		}
		return
	}
	in.stillSteps = 0
	in.posedBefore = in.posed
	in.segments = in.segments[:0]
	last := len(in.spans) - 1
	for i := range in.spans {
		part := &in.spans[i]
		if i == last && in.timeline.lap != lapBefore {
			in.sampleLap()
		} else if in.emitter.keyed {
			in.posed = in.samplePose(part.to)
		}
		way := segment{start: part.from + part.offset, end: part.to + part.offset, from: in.stepped.pose, to: in.posed.Transform}
		if part.opens {
			way.from = in.samplePose(part.from).Transform
		}
		if in.emitter.keyed {
			way.findJumps(in, part)
		}
		in.segments = append(in.segments, way)
	}
	if in.emitter.keyed {
		in.updatePlacement()
	}
	// Where time jumps and the pose with it, there is nothing between to draw.
	left := in.stepped.pose
	if last > 0 {
		left = in.segments[0].to
	}
	jumps := in.spans[last].opens && !left.near(in.segments[last].from) || in.segments[last].jump != Vec3{}
	in.cutAtLoop(jumps)
	if jumps {
		in.posedBefore = in.posed
	}
	if jumps && in.emitter.Space == SpaceLocal {
		in.steppedSolids = in.steppedSolids[:0]
	}
}

func (t Transform) near(other Transform) bool {
	const close = 1e-3
	return t.Position.Sub(other.Position).Length() < close && t.Direction(up).Sub(other.Direction(up)).Length() < close
}

func (in *instance) updatePlacement() {
	in.placed = in.transform.after(in.posed.Transform)
	in.world = in.placed.frame()
	in.stillSteps = 0
	in.onlyMoves = in.world.axes == unturned && in.world.scale == 1 && in.posed.stretch == noStretch
	if !in.timeline.begun {
		from := in.stepped.transform
		in.forgetTravel()
		if in.teleported {
			in.stepped.transform = from
		}
	}
}

// forgetTravel forgets where the emitter came from.
func (in *instance) forgetTravel() {
	in.stepped.transform = in.transform
	in.stepped.pose = in.posed.Transform
	in.posedBefore = in.posed
	in.emitterVelocity = Vec3{}
	in.placeSolids()
	in.rememberSolids()
}

// drawnFrame maps a local emitter's particles into the world, share of the way through the last step.
// The owner's transform is not interpolated, so that they never trail behind what they are fixed to.
func (in *instance) drawnFrame(share float32) (world frame, stretch Vec3) {
	if share >= 1 || in.posed == in.posedBefore {
		return in.world, in.posed.stretch
	}
	return in.transform.after(in.posedBefore.Lerp(in.posed.Transform, share)).frame(), in.posedBefore.stretch.lerp(in.posed.stretch, share)
}
