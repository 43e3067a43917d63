package playback

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const degree = math.Pi / 180

var (
	shapeKinds = map[effect.ShapeType]engine.ShapeKind{
		effect.ShapePoint: engine.ShapePoint, effect.ShapeLine: engine.ShapeLine, effect.ShapeCircle: engine.ShapeCircle, effect.ShapeRing: engine.ShapeRing,
		effect.ShapeRectangle: engine.ShapeRectangle, effect.ShapeSphere: engine.ShapeSphere, effect.ShapeHemisphere: engine.ShapeHemisphere, effect.ShapeBox: engine.ShapeBox,
		effect.ShapeCone: engine.ShapeCone, effect.ShapeCylinder: engine.ShapeCylinder, effect.ShapeTorus: engine.ShapeTorus, effect.ShapeTexture: engine.ShapeMask,
	}
	aims = map[effect.Direction]engine.Aim{effect.DirectionShape: engine.AimNatural, effect.DirectionOutward: engine.AimOutward, effect.DirectionFixed: engine.AimFixed, effect.DirectionRandom: engine.AimRandom}
)

// fixedOptions translates the settings that are the same in every instance.
func fixedOptions(fx *effect.Effect, e *effect.Emitter) engine.Options {
	o := engine.Options{
		Capacity: e.Capacity, Dimensions: fx.Dimensions, NoInterpolation: !fx.Interpolate,
		Duration: fx.Duration, Loop: fx.Loop,
		RateOverTime: e.RateOverTime, SmoothEmission: e.SmoothEmission,
		Shape: engine.Shape{
			Kind: shapeKinds[e.Shape.Type], Edge: e.Shape.From == effect.FromEdge, Aim: aims[e.Shape.Direction],
			Even: e.Shape.Even, EvenCount: e.Shape.EvenCount, KeepAspect: e.Shape.KeepsAspect(),
		},
		Start: e.Start, Length: e.Length, MinAlive: e.MinAlive, LifetimeOverTime: e.LifetimeOverTime, Aligned: e.Aligned,
		Pose: engine.Pose{
			PositionOverTime: [3]curves.Curve{e.PositionOverTime.X, e.PositionOverTime.Y, e.PositionOverTime.Z},
			AnglesOverTime:   [3]curves.Curve{inRadians(e.OrientationOverTime.X), inRadians(e.OrientationOverTime.Y), inRadians(e.OrientationOverTime.Z)},
			StretchOverTime:  [3]curves.Curve{e.ScaleOverTime.X, e.ScaleOverTime.Y, e.ScaleOverTime.Z},
		},
		Palette: e.Palette, FlipX: float32(e.FlipX), FlipY: float32(e.FlipY),
		FrameSequence: e.FrameSequence, FrameLoop: e.FrameLoop,
		SizeOverLife: e.SizeOverLife.X.Bake(), OpacityOverLife: e.OpacityOverLife.Bake(), ColorOverLife: e.ColorOverLife.Bake(),
		SpeedOverLife: e.SpeedOverLife.Bake(), SpinOverLife: e.SpinOverLife.Bake(), DragOverLife: e.DragOverLife.Bake(),
		ThrustOverLife:       e.ThrustOverLife.Bake(),
		VelocityOverLife:     engine.AxisTables{e.VelocityOverLife.X.Bake(), e.VelocityOverLife.Y.Bake(), e.VelocityOverLife.Z.Bake()},
		AccelerationOverLife: engine.AxisTables{e.AccelerationOverLife.X.Bake(), e.AccelerationOverLife.Y.Bake(), e.AccelerationOverLife.Z.Bake()},
		SizeBySpeed:          e.SizeBySpeed.Bake(), ColorBySpeed: e.ColorBySpeed.Bake(),
	}
	if fx.Hold != nil {
		o.Hold = engine.Hold{Start: fx.Hold.Start, End: fx.Hold.End, Skip: fx.Hold.Skip}
	}
	for _, other := range e.OtherSequences {
		if len(other.Frames) > 0 {
			o.OtherSequences = append(o.OtherSequences, other.Frames)
		}
	}
	if e.Overflow == effect.OverflowDrop {
		o.Overflow = engine.OverflowDrop
	}
	if e.Space == effect.SpaceLocal {
		o.Space = engine.SpaceLocal
	}
	if e.SizeOverLife.PerAxis {
		o.HeightOverLife = cmp.Or(e.SizeOverLife.Y.Bake(), unchanged)
	}
	for _, event := range e.Events {
		o.Record |= eventKinds[event.Event]
	}
	return o
}

func (in *Instance) seedOf(e *playingEmitter) uint64 { return exact.Join(uint64(in.seed), e.seed) }

// options translates an emitter for this instance, reusing the emitter's lists.
func (in *Instance) options(e *playingEmitter) engine.Options {
	o := e.fixed
	o.Seed = in.seedOf(e)
	o.NotEmitting, o.Record = in.stopped || !e.Enabled, o.Record|in.listening
	once := in.sampler(o.Seed, seriesOfEmitter)

	o.Paths = in.paths(e, o.Seed)
	o.Pose.Position, o.Pose.Angles, o.Pose.Stretch = in.axes(e.Position, 1), in.axes(e.Orientation, degree), in.axes(vectorOf(e.Scale), 1)
	o.Rate, o.MaxRate = in.ends(e.Rate)
	o.RatePerUnit, o.MaxRatePerUnit = in.ends(e.RatePerUnit)
	o.Bursts = in.bursts(e)
	in.shape(&o.Shape, &e.Shape, &once)

	o.Lifetime, o.Speed, o.Velocity = in.number(e.Lifetime), in.number(e.Speed), in.axes(e.Velocity, 1)
	o.InheritVelocity = in.numberIfSet(e.InheritVelocity)
	o.Gravity, o.Acceleration = in.gravity(e.Gravity)
	o.Drag, o.Rotation, o.AngularVelocity = in.number(e.Drag), in.scaled(e.Rotation, degree), in.scaled(e.AngularVelocity, degree)
	o.RadialAcceleration, o.TangentialAcceleration = in.number(e.RadialAcceleration), in.number(e.TangentialAcceleration)
	o.Thrust = in.numberIfSet(e.Thrust)
	o.Orbit, o.RadialSpeed = in.scaled(e.Orbit, degree), in.number(e.RadialSpeed)
	o.Forces, o.Colliders = in.forces(e, o.Seed), in.colliders(e, o.Seed)

	o.Size, o.Height = in.size(e.Size)
	o.Opacity, o.Tint = in.number(e.Opacity), in.tint(e.Tint)
	o.FullSpeed, o.MaxSpeed = once.number(e.FullSpeed), once.number(e.MaxSpeed)
	first, last := in.whole(e.StartFrame)
	o.FrameDuration, o.StartFrame = in.number(e.FrameDuration), engine.Between(float32(first), float32(last))
	in.endValues(&o, e)
	return o
}

// endValues translates the optional settings of how a particle ends, and of its variance.
func (in *Instance) endValues(o *engine.Options, e *playingEmitter) {
	if e.EndSize != nil {
		o.EndSize, o.EndHeight = in.size(*e.EndSize)
	}
	if e.EndTint != nil {
		o.EndTint = in.tint(*e.EndTint)
	}
	if e.TintVariance != nil {
		o.TintVariance = in.tint(*e.TintVariance)
	}
	if e.EndTintVariance != nil {
		o.EndTintVariance = in.tint(*e.EndTintVariance)
	}
	if e.EndRotation != nil {
		o.EndRotation = in.scaled(*e.EndRotation, degree)
	}
	if e.EndRadius != nil {
		o.EndRadius = in.number(*e.EndRadius)
	}
}

func inRadians(degrees curves.Curve) curves.Curve {
	degrees.Multiplier = cmp.Or(degrees.Multiplier, 1) * degree
	return degrees
}

func (in *Instance) whole(n effect.Number) (least, most int) {
	low, high := in.ends(n)
	return int(math.Round(low)), int(math.Round(high))
}

func (in *Instance) bursts(e *playingEmitter) []engine.Burst {
	e.bursts = e.bursts[:0]
	for _, b := range e.Bursts {
		burst := engine.Burst{Time: b.Time, Interval: b.Interval, Cycles: engine.Forever, Trigger: b.Trigger}
		burst.Count, burst.MaxCount = in.whole(b.Count)
		if !math.IsInf(b.Cycles, 1) {
			burst.Cycles = int(b.Cycles)
		}
		e.bursts = append(e.bursts, burst)
	}
	return e.bursts
}

func (in *Instance) shape(into *engine.Shape, s *effect.Shape, once *sampler) {
	into.Radius, into.InnerRadius, into.TubeRadius = in.number(s.Radius), in.number(s.InnerRadius), in.number(s.TubeRadius)
	into.Angle, into.Arc, into.Height = in.scaled(s.Angle, degree), in.scaled(s.Arc, degree), in.number(s.Height)
	into.Size = in.axes(vectorOf(s.Size), 1)
	if into.Kind == engine.ShapeLine {
		into.Size[0] = in.number(s.Length)
	}
	into.Turn = in.scaled(s.Turn, degree)
	into.Toward = once.vector(s.Toward)
	if into.Aim != engine.AimRandom {
		into.Spread = in.scaled(s.Spread, degree)
	}
}
