package graph

import "github.com/fxeditor/fxeditor/curves"

// A Shape is a ready curve.
type Shape struct {
	Name, Help string
	Curve      curves.Curve
}

// Shapes gives the ready curves, which run between 0 and 1, and last the unset one.
func Shapes() []Shape {
	const smooth = curves.EaseInOut
	key := func(time, value float64, ease curves.Ease) curves.Key {
		return curves.Key{Time: time, Value: value, Ease: ease}
	}
	shape := func(name, help string, lastValue float64, keys ...curves.Key) Shape {
		return Shape{name, help, curves.Curve{Keys: append(keys, key(1, lastValue, curves.Linear))}}
	}
	return []Shape{
		shape("Rise", "Climbs steadily from 0 to 1.", 1, key(0, 0, curves.Linear)),
		shape("Grow", "Climbs fast and then settles, like a puff of smoke.", 1, key(0, 0, curves.EaseOut)),
		shape("Burst", "Leaps up at once, like a shock wave.", 1, key(0, 0, curves.EaseOutStrong)),
		shape("Build", "Starts slowly and gathers pace.", 1, key(0, 0, curves.EaseIn)),
		shape("Fall", "Sinks steadily from 1 to 0.", 0, key(0, 1, curves.Linear)),
		shape("Decay", "Drops fast and then trails off, like a flash.", 0, key(0, 1, curves.EaseOut)),
		shape("Linger", "Holds, and goes only at the end.", 0, key(0, 1, curves.EaseInStrong)),
		shape("In and out", "Fades in, holds, and fades out.", 0, key(0, 0, smooth), key(0.2, 1, curves.Linear), key(0.7, 1, smooth)),
		shape("Out and in", "Sinks, rests and rises again. As erosion, it burns into being and away.", 1, key(0, 1, smooth), key(0.2, 0, curves.Linear), key(0.7, 0, smooth)),
		shape("Bell", "Swells smoothly and sinks again.", 0, key(0, 0, smooth), key(0.5, 1, smooth)),
		shape("Pop", "Appears quickly and dies away slowly.", 0, key(0, 0, curves.EaseOut), key(0.15, 1, smooth)),
		shape("Flicker", "Wavers as it dies, like an ember.", 0, key(0, 0, smooth), key(0.1, 1, smooth), key(0.28, 0.4, smooth),
			key(0.44, 0.9, smooth), key(0.62, 0.25, smooth), key(0.78, 0.6, smooth)),
		{Name: "None", Help: "Removes the curve, so that the value does not change."},
	}
}
