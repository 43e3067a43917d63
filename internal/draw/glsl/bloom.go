package glsl

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
)

// A BloomStep runs a filter from one level of a bloom.Plan to another. Level 0 is read from the LightPass,
// and written to the game's picture. The others have their top row first, whichever way up the picture is.
//
// On the way down, Cleared is made black and the result replaces what is there. On the way up, the result is
// added to what is there times the result's alpha. To the picture it is simply added.
type BloomStep struct {
	Filter   Filter
	Input    FilterInput
	From, To int
	// Area is the texels to fill, or the pixels from the viewport's corner.
	Area, Cleared image.Rectangle
}

// A bloomLevel has the texels that the way down fills, and those that the way up does with a black border.
type bloomLevel struct{ lit, glowing image.Rectangle }

// AppendBloomSteps lists what takes the light in a part of the picture to its glow. The light was multiplied by gain.
func (v *View) AppendBloomSteps(steps []BloomStep, plan *bloom.Plan, lit image.Rectangle, gain float32) []BloomStep {
	levels := [bloom.MaxLevels + 1]bloomLevel{{glowing: lit}}
	reached := v.fromTop(lit)
	for n := 1; n <= plan.Levels; n++ {
		reached = image.Rect((reached.Min.X-1)>>1, (reached.Min.Y-1)>>1, reached.Max.X>>1+1, reached.Max.Y>>1+1)
		bounds := plan.Bounds(n)
		levels[n] = bloomLevel{
			lit:     reached.Intersect(bounds).Sub(bounds.Min),
			glowing: reached.Inset(-plan.Reach()>>n - 1).Intersect(bounds).Sub(bounds.Min),
		}
		step := BloomStep{
			Filter: BloomTaps, Input: levels[n-1].input(plan.Down(n), 1, 0),
			From: n - 1, To: n, Area: levels[n].lit, Cleared: levels[n].glowing,
		}
		if n == 1 {
			step.Filter = BloomThreshold
			step.Input.Arguments = [4]float32{plan.Threshold * gain, bloom.MaxLight}
			if to := &step.Input.ToSource; v.upward > 0 {
				to[1], to[3] = -to[1], float32(v.Size.Y)-to[3]
			}
		}
		steps = append(steps, step)
	}

	// The strength is left to the last step, so that half floats hold the levels.
	var strength float32
	for _, weight := range plan.Weights {
		strength += weight
	}
	weight := plan.Weights[plan.Levels] / strength
	for n := plan.Levels - 1; n >= 1; n-- {
		in := levels[n+1].input(plan.Up(n), weight, plan.Weights[n]/strength)
		steps = append(steps, BloomStep{Filter: BloomTaps, Input: in, From: n + 1, To: n, Area: levels[n].glowing})
		weight = 1
	}

	in := levels[1].input(plan.Up(0), weight*strength/gain, 0)
	top := v.Viewport.Min.Y
	if v.upward > 0 {
		top = v.Viewport.Max.Y
		in.ToSource[1] *= -1
	}
	in.ToSource[2] -= float32(v.Viewport.Min.X) * in.ToSource[0]
	in.ToSource[3] -= float32(top) * in.ToSource[1]
	return append(steps, BloomStep{Filter: BloomTaps, Input: in, From: 1, Area: GlowingArea(plan, lit)})
}

// GlowingArea gives the pixels that the light in a part of the picture can reach.
func GlowingArea(plan *bloom.Plan, lit image.Rectangle) image.Rectangle {
	return lit.Inset(-plan.Reach()).Intersect(plan.Bounds(0))
}

// input reads the level by a pass's taps.
func (l *bloomLevel) input(taps bloom.Taps, weight, keptWeight float32) FilterInput {
	return FilterInput{
		Within:    cornersOf(l.glowing),
		ToSource:  [4]float32{taps.Scale, taps.Scale, taps.Offset, taps.Offset},
		Arguments: [4]float32{taps.Spread, weight, keptWeight},
	}
}
