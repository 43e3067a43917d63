package stages

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/material/gen/shader"
	"github.com/fxeditor/fxeditor/render"
)

// A layer is a render.Layer, with what its stages need to know of it.
type layer struct {
	*render.Layer
	name string
	row  render.RowID
	// on is nil for the material's own texture.
	on *shader.Condition
}

func optional(name string, l *render.Layer, row render.RowID) layer {
	return layer{l, name, row, shader.IsSet(&l.Texture)}
}

// stage gives one that runs if the layer is on.
func (l layer) stage(name string, run func(*shader.Fragment)) shader.Stage {
	return shader.Stage{Name: l.name + ": " + name, When: l.on, Fragment: run}
}

// read gives the stages that place and sample the layer, followed by others.
func (l layer) read(then ...shader.Stage) []shader.Stage {
	sample := shader.Stage{Name: l.name + ": sample", When: l.on, Read: &shader.Read{Layer: l.row}}
	return append([]shader.Stage{l.stage("place", l.place), sample}, then...)
}

func (l layer) place(f *shader.Fragment) {
	row := shader.Row(l.row)
	offsetU, offsetV, cos, sin := row[0], row[1], row[2], row[3]
	rotates, polar := shader.IsSet(&l.Rotates), shader.IsSet(&l.Polar)

	x, y := f.U.Sub(half), f.V.Sub(half)
	x, y = shader.If(rotates, x.Mul(cos).Sub(y.Mul(sin)), x), shader.If(rotates, x.Mul(sin).Add(y.Mul(cos)), y)
	u := shader.If(polar, turnsFromTop(x, y), shader.If(rotates, x.Add(half), f.U))
	v := shader.If(polar, x.Mul(x).Add(y.Mul(y)).Sqrt().Mul(two), shader.If(rotates, y.Add(half), f.V))
	f.PlaceU = u.Mul(shader.Setting(&l.TilingU)).Add(offsetU)
	f.PlaceV = v.Mul(shader.Setting(&l.TilingV)).Add(offsetV)
}

// turnsFromTop gives a direction's angle from 0 to 1, clockwise, where y runs down. A GPU's own
// arctangent has no stated precision, and no value at the centre.
func turnsFromTop(x, y shader.Value) shader.Value {
	across, along := x.Abs(), y.Abs()
	slope := across.Min(along).Div(across.Max(along).Max(tiny))
	// Abramowitz and Stegun 4.4.47, which is within 1e-5 of a radian.
	squared, sum := slope.Mul(slope), shader.Const(0.0208351/(2*math.Pi))
	for _, coefficient := range []float64{-0.0851330, 0.1801410, -0.3302995, 0.9998660} {
		sum = sum.Mul(squared).Add(shader.Const(coefficient / (2 * math.Pi)))
	}
	angle := sum.Mul(slope)
	angle = across.IfAtMost(along, angle, shader.Const(0.25).Sub(angle))
	angle = y.IfAtMost(zero, angle, half.Sub(angle))
	return zero.IfAtMost(x, angle, one.Sub(angle))
}

// value gives the stage that takes the layer's channel from what was sampled.
func (l layer) value() shader.Stage {
	return l.stage("value", func(f *shader.Fragment) { f.Value = channelOf(f.Sampled, &l.Channel) })
}

// vector gives the stage that takes a direction from what was sampled.
func (l layer) vector() shader.Stage {
	return l.stage("vector", func(f *shader.Fragment) {
		// No byte lies at the middle, so the two beside it count as the middle.
		signed := func(value, whole shader.Value) shader.Value {
			v := value.Mul(two).Sub(whole)
			return v.Sub(v.Clamp(shader.Const(-1.0/255), shader.Const(1.0/255)))
		}
		c, redGreen := f.Sampled, shader.Is(&l.Channel, render.ChannelRedGreen)
		both := signed(channelOf(c, &l.Channel), one)
		f.X, f.Y = shader.If(redGreen, signed(c.R, c.A), both), shader.If(redGreen, signed(c.G, c.A), both)
	})
}

func brightness(c shader.Color) shader.Value { return c.R.Max(c.G).Max(c.B) }

func channelOf(c shader.Color, channel *render.Channel) shader.Value {
	value := shader.If(shader.Is(channel, render.ChannelGreen), c.G, c.R)
	value = shader.If(shader.Is(channel, render.ChannelBlue), c.B, value)
	value = shader.If(shader.Is(channel, render.ChannelBrightness), brightness(c), value)
	return shader.If(shader.Is(channel, render.ChannelAlpha), c.A, value)
}

// withAlphaFrom gives a colour the opacity that a channel other than alpha holds.
func withAlphaFrom(c shader.Color, channel *render.Channel) shader.Color {
	alpha := channelOf(c, channel)
	// No part of a colour passes its brightness, so that needs no multiplying.
	c = c.MapRGB(c.ScaleRGB(alpha), func(kept, scaled shader.Value) shader.Value {
		return shader.If(shader.Is(channel, render.ChannelBrightness), kept, scaled)
	})
	c.A = alpha
	return c
}

func notAlpha(channel *render.Channel) *shader.Condition {
	return shader.Not(shader.Is(channel, render.ChannelAlpha))
}
