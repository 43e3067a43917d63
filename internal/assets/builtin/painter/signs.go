package main

import "math"

// cross is a plus sign with rounded corners.
func cross(x, y, _ float64) (grey, alpha float64) {
	long, short := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
	distance := math.Hypot(max(long-0.72, 0), max(short-0.16, 0)) - 0.1
	return 1, inside(distance, 0.025) + 0.2*smoothstep(0.16, 0, distance)
}

// strokes are what the letters of the magic circle are made of, as x, y, x, y.
var strokes = [][4]float64{
	{0, -1, 0, 1}, {0, 1, 1, 0.4}, {0, 1, -1, 0.4}, {0, 0, 1, 0.9},
	{0, 0, -1, 0.9}, {0, -0.1, 1, -1}, {-1, -0.6, 1, 0.2}, {0, -1, -1, -0.3},
}

// letters choose their strokes, a bit for each.
var letters = []uint8{0x4b, 0xa1, 0x83, 0x69, 0x2b, 0x31, 0x45, 0x89, 0x63, 0x95}

// magicCircle is a band of letters round an eight-pointed star.
func magicCircle(x, y, _ float64) (grey, alpha float64) {
	r := math.Hypot(x, y)
	distance := min(math.Abs(r-0.92)-0.013, math.Abs(r-0.875)-0.004, math.Abs(r-0.68)-0.009,
		math.Abs(r-0.3)-0.008, math.Abs(r-0.255)-0.003)

	across, along, index := spoke(x, y, 2*len(letters))
	for bit, s := range strokes {
		if letters[index%len(letters)]>>bit&1 == 1 {
			distance = min(distance, toSegment(across, along-0.78, 0.045*s[0], 0.058*s[1], 0.045*s[2], 0.058*s[3])-0.007)
		}
	}

	across, along, _ = spoke(x, y, 8)
	across = math.Abs(across)
	distance = min(distance,
		toSegment(across, along, 0, 0.68, 0.34, 0.34)-0.006,
		toSegment(across, along, 0, 0.481, 0.2, 0.481)-0.006,
		math.Abs(math.Hypot(across, along-0.39)-0.035)-0.005)

	across, along, _ = spoke(x, y, 4)
	distance = min(distance, toSegment(math.Abs(across), along, 0, 0.2, 0.05, 0.05)-0.006)
	return 1, inside(distance, 0.007) + 0.2*bell(distance, 0.035)
}
