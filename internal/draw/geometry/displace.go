package geometry

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// A displacement reads one instance's Displace layer, by the rules of render.Layer.
type displacement struct {
	layer   *render.Layer
	row     render.Row
	nearest bool
	// strength is 0 if there is no such layer.
	strength float64
}

func newDisplacement(batch *render.Batch, index int) displacement {
	layer := &batch.LayersOrPlain().Displace
	if layer.Texture == nil {
		return displacement{}
	}
	return displacement{
		layer: layer, row: *batch.Values.Row(index, render.RowDisplace), nearest: batch.Nearest,
		strength: float64(batch.Values.Row(index, render.RowAmounts)[0]),
	}
}

// at gives how far the vertex with some texture coordinates moves.
func (d *displacement) at(u, v float64) float64 {
	l := d.layer
	u, v = u-0.5, v-0.5
	if cos, sin := float64(d.row[2]), float64(d.row[3]); l.Rotates {
		u, v = float64(u*cos)-float64(v*sin), float64(u*sin)+float64(v*cos)
	}
	if l.Polar {
		turns := float64(exact.Atan2(float32(u), float32(-v))) / exact.Turn
		u, v = turns-math.Floor(turns), 2*math.Sqrt(float64(u*u)+float64(v*v))
	} else {
		u, v = u+0.5, v+0.5
	}
	u = float64(u*float64(l.TilingU)) + float64(d.row[0])
	v = float64(v*float64(l.TilingV)) + float64(d.row[1])
	return float64(d.strength * channel(d.sample(u, v), l.Channel))
}

func (d *displacement) sample(u, v float64) (color [4]float64) {
	picture := d.layer.Texture.Image()
	left, right, across := d.texels(u, picture.Rect.Dx(), d.layer.WrapU)
	top, bottom, down := d.texels(v, picture.Rect.Dy(), d.layer.WrapV)
	for c := range color {
		at := func(x, y int) float64 { return float64(picture.Pix[y*picture.Stride+4*x+c]) }
		upper, lower := exact.Lerp(at(left, top), at(right, top), across), exact.Lerp(at(left, bottom), at(right, bottom), across)
		color[c] = exact.Lerp(upper, lower, down) / 255
	}
	return color
}

// texels gives the two texels along one axis that a place lies between, and the share of the second.
func (d *displacement) texels(place float64, size int, wrap render.Wrap) (first, second int, share float64) {
	const farthest = 1 << 30
	place = float64(place * float64(size))
	if !(math.Abs(place) < farthest) {
		return 0, 0, 0
	}
	if d.nearest {
		place = math.Floor(place)
	} else {
		place -= 0.5
	}
	whole := math.Floor(place)
	return wrapped(int(whole), size, wrap), wrapped(int(whole)+1, size, wrap), place - whole
}

func wrapped(texel, size int, wrap render.Wrap) int {
	switch wrap {
	case render.WrapRepeat:
		return (texel%size + size) % size
	case render.WrapMirror:
		texel = wrapped(texel, 2*size, render.WrapRepeat)
		return min(texel, 2*size-1-texel)
	default:
		return min(max(texel, 0), size-1)
	}
}

func channel(color [4]float64, which render.Channel) float64 {
	switch which {
	case render.ChannelBrightness:
		return max(color[0], color[1], color[2])
	case render.ChannelRed, render.ChannelRedGreen:
		return color[0]
	case render.ChannelGreen:
		return color[1]
	case render.ChannelBlue:
		return color[2]
	default:
		return color[3]
	}
}
