package main

import "math"

// droplet is a drop with its round end down and a glint on its shoulder.
func droplet(x, y, _ float64) (grey, alpha float64) {
	const belly, radius, tip = -0.38, 0.52, 0.92
	distance := math.Hypot(x, y-belly) - radius
	if y > belly {
		t := (y - belly) / (tip - belly)
		distance = 0.9*(math.Abs(x)-radius*(1-t)*(1+t-0.9*t*t)) + max(y-tip, 0)
	}
	glint := inside(math.Hypot(x+0.22, 0.6*(y+0.26))-0.1, 0.04)
	rim := smoothstep(-0.25, 0, distance)
	return 0.86 + 0.14*glint - 0.18*x*rim, inside(distance, 0.03) * (0.75 + 0.25*max(rim, glint))
}

// bubble is a clear sphere, lit at its rim, with a highlight and its reflection.
func bubble(x, y, _ float64) (grey, alpha float64) {
	const radius = 0.9
	r := math.Hypot(x, y)
	u, v := (x+y)/math.Sqrt2, (y-x)/math.Sqrt2
	rim := 0.07 + 0.4*math.Pow(r/radius, 6) + 0.5*smoothstep(0.81, 0.87, r)
	highlight := inside(math.Hypot(0.5*u, r-0.6)-0.1, 0.03) * smoothstep(0, 0.1, v)
	reflection := 0.45 * bell(r-0.7, 0.05) * smoothstep(-0.45, -0.68, v)
	return 1, inside(r-radius, 0.02) * (rim + highlight + reflection)
}

// snowflake has six feathered arms round a hexagon.
func snowflake(x, y, _ float64) (grey, alpha float64) {
	across, along, _ := spoke(x, y, 6)
	across = math.Abs(across)
	distance := min(
		toSegment(across, along, 0, 0, 0, 0.88)-0.042,
		toSegment(across, along, 0, 0.42, 0.21, 0.57)-0.034,
		toSegment(across, along, 0, 0.65, 0.14, 0.76)-0.03,
		toSegment(across, along, 0, 0.26, 0.113, 0.195)-0.03,
	)
	return 1, inside(distance, 0.02) + 0.18*smoothstep(0.9, 0, math.Hypot(x, y))
}
