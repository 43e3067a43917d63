package playback

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const degree = math.Pi / 180

var (
	shapeKinds = map[effect.ShapeType]engine.ShapeKind{
		effect.ShapePoint: engine.ShapePoint, effect.ShapeLine: engine.ShapeLine, effect.ShapeCircle: engine.ShapeCircle, effect.ShapeRing: engine.ShapeRing,
		effect.ShapeRectangle: engine.ShapeRectangle, effect.ShapeSphere: engine.ShapeSphere, effect.ShapeHemisphere: engine.ShapeHemisphere, effect.ShapeBox: engine.ShapeBox,
		effect.ShapeCone: engine.ShapeCone, effect.ShapeCylinder: engine.ShapeCylinder, effect.ShapeTorus: engine.ShapeTorus, effect.ShapeTexture: engine.ShapeMask,
		effect.ShapeMesh: engine.ShapeMesh,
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
			Even: e.Shape.Even, EvenCount: e.Shape.EvenCount, KeepAspect: e.Shape.KeepsAspect(), Align: e.Shape.Align,
		},
		Start: e.Start, Length: e.Length, MinAlive: e.MinAlive, LifetimeOverTime: e.LifetimeOverTime, Aligned: e.Aligned && !e.Shape.Align && !e.InheritRotation,
		WorldGravity: e.GravitySpace == effect.GravityWorld, InheritRotation: e.InheritRotation,
		Pose: engine.Pose{
			PositionOverTime: [3]curves.Curve{e.PositionOverTime.X, e.PositionOverTime.Y, e.PositionOverTime.Z},
			AnglesOverTime:   [3]curves.Curve{inRadians(e.OrientationOverTime.X), inRadians(e.OrientationOverTime.Y), inRadians(e.OrientationOverTime.Z)},
			StretchOverTime:  [3]curves.Curve{e.ScaleOverTime.X, e.ScaleOverTime.Y, e.ScaleOverTime.Z},
		},
		Palette: e.Palette, FlipX: float32(e.FlipX), FlipY: float32(e.FlipY),
		FrameSequence: e.FrameSequence, FrameLoop: e.FrameLoop,
		SizeOverLife: e.SizeOverLife.X.Bake(), OpacityOverLife: e.OpacityOverLife.Bake(), ColorOverLife: e.ColorOverLife.Bake(),
		SpeedOverLife: e.SpeedOverLife.Bake(), SpinOverLife: e.SpinOverLife.Bake(), DragOverLife: e.DragOverLife.Bake(),
		ThrustOverLife:   e.ThrustOverLife.Bake(),
		RotationOverLife: bakeAngles(e.RotationOverLife),
		PositionOverLife: engine.AxisTables{e.PositionOverLife.X.Bake(), e.PositionOverLife.Y.Bake(), e.PositionOverLife.Z.Bake()},
		SizeOverTime:     e.SizeOverTime.Bake(), SpeedOverTime: e.SpeedOverTime.Bake(), TintOverTime: e.TintOverTime.Bake(),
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
	if e.Arrive != nil {
		o.Arrival = engine.Arrival{Ease: e.Arrive.Ease.Bake()}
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
	if hasDepth(e) {
		o.DepthOverLife = e.SizeOverLife.Z.Bake()
	}
	for _, event := range e.Events {
		o.Record |= eventKinds[event.Event]
	}
	return o
}

// options translates an emitter for this instance, reusing the emitter's lists.
func (in *Instance) options(e *playingEmitter) engine.Options {
	o := in.translator().options(e, e.seedFor(in.seed))
	o.NotEmitting = !e.emits(in.stopped)
	o.Record |= in.listening
	return o
}

// options adds the settings that parameters or the seed can change to the emitter's fixed options.
func (t translator) options(e *playingEmitter, seed uint64) engine.Options {
	o := e.fixed
	o.Seed = seed
	once := t.sampler(seed, seriesOfEmitter)

	o.Pose.Position = t.axes(t.position(e), 1)
	o.Pose.Angles = t.axes(e.Orientation, degree)
	o.Pose.Stretch = t.axes(vectorOf(e.Scale), 1)
	o.Paths = t.paths(e, seed)
	o.Rate, o.MaxRate = t.ends(e.Rate)
	o.RatePerUnit, o.MaxRatePerUnit = t.ends(e.RatePerUnit)
	o.Bursts = t.bursts(e)
	t.shape(&o.Shape, &e.Shape, &once)

	o.Lifetime = t.number(e.Lifetime)
	o.Speed = t.number(e.Speed)
	o.Velocity = t.axes(e.Velocity, 1)
	o.InheritVelocity = t.numberIfSet(e.InheritVelocity)
	o.Gravity, o.Acceleration = t.gravity(e.Gravity)
	o.Drag = t.number(e.Drag)
	o.Rotation = t.scaled(e.Rotation, degree)
	o.AngularVelocity = t.scaled(e.AngularVelocity, degree)
	o.RadialAcceleration = t.number(e.RadialAcceleration)
	o.TangentialAcceleration = t.number(e.TangentialAcceleration)
	o.Thrust = t.numberIfSet(e.Thrust)
	o.Orbit = t.scaled(e.Orbit, degree)
	o.RadialSpeed = t.number(e.RadialSpeed)
	o.Forces = t.forces(e, o.Seed)
	o.Colliders = t.colliders(e, o.Seed)

	o.Size, o.Height = t.size(e.Size)
	o.Depth = t.depth(e.compiledEmitter, e.Size)
	o.Opacity = t.number(e.Opacity)
	o.Tint = t.tint(e.Tint)
	o.FullSpeed = once.number(e.FullSpeed)
	o.MaxSpeed = once.number(e.MaxSpeed)
	first, last := t.whole(e.StartFrame)
	o.FrameDuration = t.number(e.FrameDuration)
	o.StartFrame = engine.Between(float32(first), float32(last))
	t.endValues(&o, e)
	t.bindOptions(&o, e)
	if e.Carries {
		t.placeCarrier(&o, e.group, seed)
	}
	return o
}

// endValues translates the optional settings of how a particle ends, and of its variance.
func (t translator) endValues(o *engine.Options, e *playingEmitter) {
	if e.EndSize != nil {
		o.EndSize, o.EndHeight = t.size(*e.EndSize)
		o.EndDepth = t.depth(e.compiledEmitter, *e.EndSize)
	}
	if e.EndTint != nil {
		o.EndTint = t.tint(*e.EndTint)
	}
	if e.TintVariance != nil {
		o.TintVariance = t.tint(*e.TintVariance)
	}
	if e.EndTintVariance != nil {
		o.EndTintVariance = t.tint(*e.EndTintVariance)
	}
	if e.EndRotation != nil {
		o.EndRotation = t.scaled(*e.EndRotation, degree)
	}
	if e.Arrive != nil {
		o.Arrival.Anchor = e.anchor(e.Arrive.Space, e.Arrive.At)
		o.Arrival.Point = t.axes(t.anchored(e, e.Arrive.At, e.Arrive.Space), 1)
	}
	if e.EndRadius != nil {
		o.EndRadius = t.number(*e.EndRadius)
	}
}

func inRadians(degrees curves.Curve) curves.Curve {
	degrees.Multiplier = cmp.Or(degrees.Multiplier, 1) * degree
	if degrees.Other != nil {
		degrees.Other = new(inRadians(*degrees.Other))
	}
	return degrees
}

// bakeAngles gives a curve of degrees as a table of radians, or nil.
func bakeAngles(degrees curves.Curve) *curves.Table {
	if degrees.IsZero() {
		return nil
	}
	return inRadians(degrees).Bake()
}

func (t translator) whole(n effect.Number) (least, most int) {
	low, high := t.ends(n)
	return int(math.Round(low)), int(math.Round(high))
}

func (t translator) bursts(e *playingEmitter) []engine.Burst {
	lists := e.lists.get()
	lists.bursts = lists.bursts[:0]
	for _, b := range e.Bursts {
		burst := engine.Burst{Time: b.Time, Interval: b.Interval, Cycles: engine.Forever, Trigger: b.Trigger}
		burst.Count, burst.MaxCount = t.whole(b.Count)
		if !math.IsInf(b.Cycles, 1) {
			burst.Cycles = int(b.Cycles)
		}
		lists.bursts = append(lists.bursts, burst)
	}
	return lists.bursts
}

func (t translator) shape(into *engine.Shape, s *effect.Shape, once *sampler) {
	into.Radius = t.number(s.Radius)
	into.InnerRadius = t.number(s.InnerRadius)
	into.TubeRadius = t.number(s.TubeRadius)
	into.Angle = t.scaled(s.Angle, degree)
	into.Arc = t.scaled(s.Arc, degree)
	into.Height = t.number(s.Height)
	into.Size = t.axes(vectorOf(s.Size), 1)
	if into.Kind == engine.ShapeLine {
		into.Size[0] = t.number(s.Length)
	}
	into.Turn = t.scaled(s.Turn, degree)
	into.Toward = once.vector(s.Toward)
	if into.Aim != engine.AimRandom {
		into.Spread = t.scaled(s.Spread, degree)
	}
}
