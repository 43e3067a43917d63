package playback

import (
	"cmp"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/backstage"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// These reach a simulation by the back stage, since only files use them.
type (
	fileOptions = backstage.FileOptions[engine.Range, engine.Tint]
	parentage   = backstage.Parent[engine.Vec3, engine.Range, engine.Tint]
)

// fixedFileOptions is fixedOptions for the options that only files set.
func fixedFileOptions(fx *effect.Effect, e *effect.Emitter) fileOptions {
	o := fileOptions{
		Start: e.Start, Length: e.Length, MinAlive: e.MinAlive, LifetimeOverTime: e.LifetimeOverTime, Aligned: e.Aligned,
		Pose: backstage.Pose[engine.Range]{
			PositionOverTime: [3]curves.Curve{e.PositionOverTime.X, e.PositionOverTime.Y, e.PositionOverTime.Z},
			AnglesOverTime:   [3]curves.Curve{inRadians(e.OrientationOverTime.X), inRadians(e.OrientationOverTime.Y), inRadians(e.OrientationOverTime.Z)},
			StretchOverTime:  [3]curves.Curve{e.ScaleOverTime.X, e.ScaleOverTime.Y, e.ScaleOverTime.Z},
		},
	}
	if fx.Hold != nil {
		o.Hold = backstage.Hold{Start: fx.Hold.Start, End: fx.Hold.End, Skip: fx.Hold.Skip}
	}
	for _, other := range e.OtherSequences {
		if len(other.Frames) > 0 {
			o.OtherSequences = append(o.OtherSequences, other.Frames)
		}
	}
	return o
}

func inRadians(degrees curves.Curve) curves.Curve {
	degrees.Multiplier = cmp.Or(degrees.Multiplier, 1) * degree
	return degrees
}

// fileOptions translates them for this instance, apart from the rates' maxima.
func (in *Instance) fileOptions(e *playingEmitter, seed uint64) fileOptions {
	o := e.fixedFile
	o.Paths = in.paths(e, seed)
	o.Pose.Position, o.Pose.Angles, o.Pose.Stretch = in.axes(e.Position, 1), in.axes(e.Orientation, degree), in.axes(vectorOf(e.Scale), 1)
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
	return o
}
