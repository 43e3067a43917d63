package render

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
)

// Tracks say how a [Builder] works out each particle's [Values]. The zero Tracks gives [DefaultRows].
//
// A particle takes its own number from each range, and keeps it. Along a ribbon, all take the same
// number, and their age is the simulation's time, so that the texture scrolls as one piece.
type Tracks struct {
	// These place each of the [Layers]. Main has no strength.
	Main, Flow, Detail, Mask, Erosion, Displace, Distortion LayerTracks
	// ErosionOverLife, if set, adds to the strength of Erosion.
	ErosionOverLife *curves.Table
	// ScrollLoop, if above 0, makes every scroll repeat in so many seconds, by [Wrap.LoopingScroll].
	ScrollLoop float64

	// Intensity is 1 if unset. Softness is a length, which the simulation's scale multiplies.
	Intensity, Softness Track

	// EdgeIntensity multiplies EdgeColor, and is 1 if unset.
	EdgeColor     ColorTrack
	EdgeIntensity Track

	// FresnelStrength multiplies FresnelColor.
	FresnelColor                    ColorTrack
	FresnelStrength, FresnelOpacity Track

	// Inner and Outer are a ring's circles, and Arc is how far round it goes, in turns: 1 if unset.
	Inner, Outer CircleTracks
	Arc          Track
	// Middle is a third circle between those, which counts only if HasMiddle is set.
	Middle    MiddleTracks
	HasMiddle bool
}

// A Track is a number that each particle takes from a range, times a curve over its life.
type Track struct {
	// Value is 0 if unset, unless the track's own comment says otherwise.
	Value engine.Range
	// OverLife is 1 if nil.
	OverLife *curves.Table
}

// A ColorTrack is a [Track] for a colour. It is white if unset.
type ColorTrack struct {
	Value    engine.Tint
	OverLife *curves.ColorTable
}

// LayerTracks move one [Layer]. Its offset in u and v is Offset + Scroll·age + OffsetOverLife.
type LayerTracks struct {
	Offset, Scroll [2]engine.Range
	OffsetOverLife [2]*curves.Table
	// Rotation is in turns.
	Rotation engine.Range
	Strength Track
}

// LoopingScroll gives the speed nearest to one that brings a texture back to its place in some seconds.
// It stops nothing that moves, and leaves a clamped texture's speed as it is.
func (w Wrap) LoopingScroll(speed, seconds float64) float64 {
	if w == WrapClamp || speed == 0 || !(seconds > 0) {
		return speed
	}
	slowest := 1 / seconds
	if w == WrapMirror {
		slowest = 2 / seconds
	}
	return math.Copysign(max(math.Round(math.Abs(speed)/slowest), 1)*slowest, speed)
}

// CircleTracks shape one edge of a ring. The outer one's Radius is ½ if unset.
type CircleTracks struct {
	Radius, Height Track
	Color          ColorTrack
}

// MiddleTracks shape a ring's middle circle.
type MiddleTracks struct {
	// Position runs from the inner circle at 0 to the outer at 1. It is ½ if unset.
	Position Track
	Color    ColorTrack
}

// Varying gives the rows that differ between one simulation's particles, or change as they age.
func (t *Tracks) Varying() RowSet {
	var rows Rows
	e := evaluator{tracks: t, layers: &plainLayers, scale: 1}
	return e.fillShared(&rows)
}
