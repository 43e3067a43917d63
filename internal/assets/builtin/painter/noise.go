package main

import "math"

// lap is the number of lattice cells after which noise repeats along y and z,
// so that a sheet which scrolls by that much loops.
const lap = 4

// fractal sums octaves of gradient noise. It stays roughly within -1 to 1.
func fractal(x, y, z float64, octaves int) float64 {
	sum, weight := 0.0, 1.0
	for octave := range octaves {
		scale := float64(int(1) << octave)
		sum += weight * noise(x*scale+17.3*float64(octave), y*scale, z*scale, lap<<octave)
		weight *= 0.5
	}
	return sum
}

// billow is like fractal but folded, which gives rounded lumps with creases
// between them. It stays roughly within 0 to 1.
func billow(x, y, z float64, octaves int) float64 {
	sum, weight := 0.0, 1.0
	for octave := range octaves {
		scale := float64(int(1) << octave)
		n := noise(x*scale+31.7*float64(octave), y*scale+0.37, z+0.21*float64(octave), lap<<octave)
		sum += weight * math.Hypot(n, 0.06)
		weight *= 0.5
	}
	return sum
}

// noise is gradient noise that repeats every period along y and z, a power of two.
func noise(x, y, z float64, period int) float64 {
	x0, y0, z0 := math.Floor(x), math.Floor(y), math.Floor(z)
	sum := 0.0
	for corner := range 8 {
		cx, cy, cz := x0+float64(corner&1), y0+float64(corner>>1&1), z0+float64(corner>>2)
		dx, dy, dz := x-cx, y-cy, z-cz
		h := hash(int(cx), int(cy)&(period-1), int(cz)&(period-1))
		slope := signed(h)*dx + signed(h>>10)*dy + signed(h>>20)*dz
		sum += slope * fade(dx) * fade(dy) * fade(dz)
	}
	return 1.4 * sum
}

// fade weighs a lattice corner by its distance, with no crease at either end.
func fade(distance float64) float64 {
	t := 1 - math.Abs(distance)
	return t * t * t * (t*(6*t-15) + 10)
}

func hash(x, y, z int) uint32 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(z)*0xc2b2ae3d + 1
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return h ^ h>>15
}

// signed turns the low ten bits into a number from -1 to 1.
func signed(bits uint32) float64 { return float64(bits&1023)/511.5 - 1 }
