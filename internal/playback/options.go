package playback

import (
	"math"

	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/exact"
)

const degree = math.Pi / 180

var shapeKinds = map[string]engine.ShapeKind{
	"point": engine.Point, "circle": engine.Circle, "sphere": engine.Sphere, "box": engine.Box, "cone": engine.Cone,
}

// fixedOptions translates the settings that are the same in every instance.
func fixedOptions(fx *effect.Effect, e *effect.Emitter) engine.Options {
	o := engine.Options{
		Capacity: e.Capacity, Dimensions: fx.Dimensions,
		Duration: fx.Duration, Loop: fx.Loop, NotEmitting: !e.Enabled, NoInterpolation: !fx.Interpolate,
		Shape:         engine.Shape{Kind: shapeKinds[e.Shape.Type]},
		FrameSequence: e.FrameSequence, FrameLoop: e.FrameLoop,
		SizeOverLife: e.SizeOverLife.X.Bake(), OpacityOverLife: e.OpacityOverLife.Bake(), ColorOverLife: e.ColorOverLife.Bake(),
	}
	if e.Overflow == "drop" {
		o.Overflow = engine.Drop
	}
	if e.Space == "local" {
		o.Space = engine.Local
	}
	if e.SizeOverLife.PerAxis {
		if o.HeightOverLife = e.SizeOverLife.Y.Bake(); o.HeightOverLife == nil {
			o.HeightOverLife = unchanged
		}
	}
	return o
}

// options translates an emitter for this instance.
func (in *Instance) options(e *playingEmitter) engine.Options {
	o := e.fixed
	o.Seed = exact.Join(uint64(in.seed), e.seed)
	o.Rate, o.MaxRate = in.ends(e.Rate)
	e.bursts = e.bursts[:0]
	for _, b := range e.Bursts {
		least, most := in.ends(b.Count)
		burst := engine.Burst{Time: b.Time, Count: int(least), MaxCount: int(most), Interval: b.Interval, Cycles: engine.Forever}
		if !math.IsInf(b.Cycles, 1) {
			burst.Cycles = int(b.Cycles)
		}
		e.bursts = append(e.bursts, burst)
	}
	o.Bursts = e.bursts
	o.Pose = engine.Pose{Position: in.axes(e.Position, 1), Angles: in.axes(e.Orientation, degree)}

	o.Shape.Radius, o.Shape.Angle = in.number(e.Shape.Radius), in.scaled(e.Shape.Angle, degree)
	o.Shape.Size = in.extent(e.Shape.Size)
	o.Lifetime, o.Speed, o.Velocity = in.number(e.Lifetime), in.number(e.Speed), in.axes(e.Velocity, 1)
	o.Gravity, o.Acceleration = in.gravity(e.Gravity)
	o.Drag, o.Rotation, o.AngularVelocity = in.number(e.Drag), in.scaled(e.Rotation, degree), in.scaled(e.AngularVelocity, degree)
	if o.Size = in.number(e.Size.X); e.Size.PerAxis {
		o.Height = in.number(e.Size.Y)
	}
	o.Opacity, o.Tint = in.number(e.Opacity), engine.Mixed(e.Tint.From, e.Tint.To)
	o.FrameDuration = in.number(e.FrameDuration)
	return o
}
