package main

import "math"

// smoke is a lumpy puff, lit from above, that swells and frays into wisps.
// The sheet plays once; it does not loop.
func smoke(x, y, phase float64) (grey, alpha float64) {
	thickness := puff(x, y, phase)
	towardsLight := puff(x-0.04, y+0.08, phase)
	grey = 0.78 + 0.45*(thickness-towardsLight) + 0.1*thickness
	alpha = smoothstep(0.02, 0.7+0.25*phase, thickness) * smoothstep(1, 0.72, math.Hypot(x, y))
	return grey, alpha
}

func puff(x, y, phase float64) float64 {
	// The lumps spread with the puff, rather than sliding across it.
	swell := 0.8 + 0.22*math.Sqrt(phase)
	x, y = x/swell, y/swell
	curl := 0.04 + 0.13*phase
	u := x + curl*fractal(1.3*x+5, 1.3*y, 0.8*phase, 2)
	v := y + curl*fractal(1.3*x+11, 1.3*y, 0.8*phase+2, 2)
	lumps := billow(1.35*u, 1.35*v, 0.5+0.7*phase, 4) - 0.42
	return (0.85-0.3*phase)*(1-1.35*(u*u+v*v)) + (0.6+0.3*phase)*lumps
}
