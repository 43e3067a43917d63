package main

import "math"

// raggedPuff is a soft blob whose alpha takes every value, so that it erodes into rags.
func raggedPuff(x, y, _ float64) (grey, alpha float64) {
	return 1, (0.64 + 0.45*fractal(2.3*x+7, 2.3*y, 0.6, 4)) * smoothstep(1, 0.35, math.Hypot(x, y))
}

// explosion is a fireball of rolling lobes: white-hot at birth, then sooty in
// its creases, then torn to wisps. The sheet plays once.
func explosion(x, y, phase float64) (grey, alpha float64) {
	swell := 1 - 0.6*math.Exp(-6*phase)
	x, y = x/swell, y/swell
	curl := 0.025 + 0.09*phase*phase
	u := x + curl*fractal(2.4*x+5, 2.4*y, phase, 3)
	v := y + curl*fractal(2.4*x+11, 2.4*y, phase+2, 3)
	r := math.Hypot(u, v)

	light, cover := lobes(u, v, phase)
	lumps := billow(3.2*u, 3.2*v, 0.5+phase, 3) - 0.42
	heat := smoothstep(0.8, 0, phase) * (0.12 + 0.45*bell(r, 0.5))
	grey = 0.24 + heat + 0.56*light + 0.26*lumps + 0.3*smoothstep(0.2, 0, phase)

	matter := 0.5 + 0.4*fractal(2.2*u+3, 2.2*v, 0.7*phase, 3) + 0.35*(min(r, 0.6)-0.45)
	decay := 1.2*phase - 0.52
	alpha = smoothstep(0, 0.05+0.2*phase, cover+0.08*lumps) * smoothstep(decay-0.1, decay+0.3, matter)
	return grey, alpha * (1 - 0.45*smoothstep(0.6, 1, phase))
}

// lobes heaps balls in a sunflower spiral. It gives the light on them, and how
// far inside its outline the place is.
func lobes(x, y, phase float64) (light, cover float64) {
	const count, goldenAngle = 26, 2.39996
	cover = -1
	total := 1e-9
	for i := range count {
		out := math.Sqrt(float64(i) / count)
		h := hash(i, 3, 7)
		sin, cos := math.Sincos(goldenAngle*float64(i) + 0.25*signed(h))
		reach := out * (0.6 + 0.1*phase + 0.05*signed(h>>10))
		radius := 0.3 - 0.08*out + 0.045*signed(h>>20)
		d := math.Hypot(x-reach*cos, y-reach*sin)
		cover = max(cover, radius-d)
		if d < radius {
			bulge := math.Sqrt(1 - d*d/(radius*radius))
			// The foremost ball outweighs the rest, with a soft crease where two meet.
			weight := bulge * math.Exp(40*(0.3*(1-out*out)+radius*bulge))
			light += weight * (0.8*bulge*bulge + 0.4*(y-reach*sin)/radius)
			total += weight
		}
	}
	return light / total, cover
}
