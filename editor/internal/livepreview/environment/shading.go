package environment

import "math"

// An rgb is a colour as the screen takes it, from 0 to 1.
type rgb struct{ r, g, b float32 }

func hex(code uint32) rgb { return rgbOf([]uint8{uint8(code >> 16), uint8(code >> 8), uint8(code)}) }

func rgbOf(pixel []uint8) rgb {
	return rgb{float32(pixel[0]), float32(pixel[1]), float32(pixel[2])}.times(1.0 / 255)
}

func (c rgb) times(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) plus(d rgb) rgb { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }

func (c rgb) mix(d rgb, share float32) rgb {
	return rgb{c.r + (d.r-c.r)*share, c.g + (d.g-c.g)*share, c.b + (d.b-c.b)*share}
}

// store writes an opaque pixel. A rounding of 0.5 is to the nearest level.
func (c rgb) store(pixel []uint8, rounding float32) {
	level := func(v float32) uint8 { return uint8(min(max(int32(255*v+rounding), 0), 255)) }
	pixel[0], pixel[1], pixel[2], pixel[3] = level(c.r), level(c.g), level(c.b), 255
}

// dither is an ordered rounding, which keeps bands out of slow gradients.
func dither(x, y int) float32 { return [4]float32{0.125, 0.625, 0.875, 0.375}[y&1<<1|x&1] }

// saturate clamps to 0 to 1, and takes NaN to 0.
func saturate(v float32) float32 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

// smoothstep eases from 0 at from to 1 at to, whichever of them is the larger.
func smoothstep(from, to, v float32) float32 {
	t := saturate((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// split gives the whole number at or below v, and how far above that v is.
func split(v float32) (whole int, fraction float32) {
	whole = int(v)
	if float32(whole) > v {
		whole--
	}
	return whole, v - float32(whole)
}

// random is a number from 0 up to 1 for a pair of whole numbers.
func random(x, y int) float32 {
	h := uint64(x)*0x9e3779b97f4a7c15 + uint64(y)*0xc2b2ae3d27d4eb4f + 1
	return float32((h^h>>32)*0xd6e8feb86659fd93>>40) / (1 << 24)
}

const fieldSide = 256

// A field is a square of values that repeats, and is read with linear mixing.
type field [fieldSide * fieldSide]uint8

// at gives the value, from 0 to 1, at a place in sides of the square.
func (f *field) at(u, v float32) float32 {
	x, right := split(u * fieldSide)
	y, down := split(v * fieldSide)
	x0, x1, y0, y1 := x&(fieldSide-1), (x+1)&(fieldSide-1), y&(fieldSide-1)*fieldSide, (y+1)&(fieldSide-1)*fieldSide
	top := float32(f[y0+x0])*(1-right) + float32(f[y0+x1])*right
	bottom := float32(f[y1+x0])*(1-right) + float32(f[y1+x1])*right
	return (top + (bottom-top)*down) * (1.0 / 255)
}
