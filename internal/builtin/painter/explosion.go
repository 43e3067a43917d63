package main

import "math"

// cloud is a soft blob whose alpha takes every value, so that it erodes into rags.
func cloud(x, y, _ float64) (grey, alpha float64) {
	return 1, (0.64 + 0.45*fractal(2.3*x+7, 2.3*y, 0.6, 4)) * smoothstep(1, 0.35, math.Hypot(x, y))
}

// explosion is a fireball of rolling lobes: white-hot at birth, then sooty with
// bright seams, then torn to wisps. The sheet plays once.
func explosion(x, y, phase float64) (grey, alpha float64) {
	swell := 1 - 0.6*math.Exp(-6*phase)
	x, y = x/swell, y/swell
	curl := 0.04 + 0.1*phase
	u := x + curl*fractal(2.4*x+5, 2.4*y, phase, 3)
	v := y + curl*fractal(2.4*x+11, 2.4*y, phase+2, 3)
	r := math.Hypot(u, v)

	height, cover := lobes(u, v, phase)
	towardsLight, _ := lobes(u-0.02, v+0.035, phase)
	lumps := billow(3.2*u, 3.2*v, 0.5+phase, 3) - 0.42
	relief := min(max(5*(height-towardsLight), -0.3), 0.3)
	heat := smoothstep(0.75, 0, phase) * (0.3 + 0.45*bell(r, 0.55))
	grey = 0.5 + heat + (0.35+0.5*phase)*relief + 0.22*lumps

	matter := 0.5 + 0.4*fractal(2.2*u+3, 2.2*v, 0.7*phase, 3) + 0.35*(min(r, 0.6)-0.45)
	decay := 1.25*phase - 0.5
	alpha = smoothstep(0, 0.05+0.2*phase, cover+0.08*lumps) * smoothstep(decay-0.1, decay+0.3, matter)
	return grey, alpha * (1 - 0.6*smoothstep(0.6, 1, phase))
}

// lobes heaps balls in a sunflower spiral. It gives the heap's height, and how
// far inside its outline the place is.
func lobes(x, y, phase float64) (height, cover float64) {
	const count, goldenAngle = 26, 2.39996
	cover = -1
	for i := range count {
		out := math.Sqrt(float64(i) / count)
		h := hash(i, 3, 7)
		sin, cos := math.Sincos(goldenAngle*float64(i) + 0.25*signed(h))
		reach := out * (0.6 + 0.1*phase + 0.05*signed(h>>10))
		radius := 0.34 - 0.13*out + 0.045*signed(h>>20)
		d := math.Hypot(x-reach*cos, y-reach*sin)
		cover = max(cover, radius-d)
		if d < radius {
			height = max(height, 0.3*(1-out*out)+math.Sqrt(radius*radius-d*d))
		}
	}
	return height, cover
}
