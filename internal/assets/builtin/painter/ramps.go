package main

import "math"

// ramp rises evenly from the left to the right.
func ramp(x, _, _ float64) (grey, alpha float64) { return 1, (1 + x) / 2 }

// rampDown rises evenly from the top to the bottom.
func rampDown(_, y, _ float64) (grey, alpha float64) { return 1, (1 - y) / 2 }

// rampMiddle is solid along its middle, and fades to the top and the bottom.
func rampMiddle(_, y, _ float64) (grey, alpha float64) { return 1, smoothstep(1, 0.2, math.Abs(y)) }

// rampRadial falls evenly from the middle to the rim. It starts a little out, where the nearest texels lie.
func rampRadial(x, y, _ float64) (grey, alpha float64) { return 1, (1 - math.Hypot(x, y)) / 0.988 }
