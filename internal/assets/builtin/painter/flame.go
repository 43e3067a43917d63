package main

import "math"

// flame is a lick of fire: a teardrop that rising noise bends and tears into
// tongues. The noise scrolls by one lap over the sheet, so the sheet loops.
func flame(x, y, phase float64) (grey, alpha float64) {
	height := (y + 1) / 2
	rise := phase * lap

	// The root holds still and the tip whips about.
	x += (0.06 + 0.36*height) * fractal(1.1*x+3, 1.15*y-rise, 0.4, 2)
	tear := fractal(2.9*x+9, 1.05*y-rise, 1.6, 4)

	const belly = -0.42
	reach := 1.45
	if y < belly {
		reach = 0.55
	}
	width := 0.66 - 0.2*smoothstep(belly, 1, y)
	heat := 1 - math.Hypot(x/width, (y-belly)/reach) + (0.1+0.62*height)*tear
	heat -= 0.6 * smoothstep(0.65, 1, y)

	// A crisp outline with a sheer inside, so that overlapping licks stay apart.
	outline := smoothstep(0.06, 0.22, heat)
	veins := 0.8 + 0.35*fractal(4.5*x, 1.3*y-rise, 2.7, 3)
	body := outline * (0.42 + 0.58*smoothstep(0.15, 0.8, heat)) * veins
	return 1, (body + 0.1*smoothstep(-0.12, 0.3, heat)) * smoothstep(-1, -0.4, y)
}
