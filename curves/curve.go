package curves

import "sort"

// A Key is a point on a curve.
type Key struct {
	Time, Value float64
	// Ease shapes the segment that starts here.
	Ease Ease
	// Handles are a Bezier segment's two control points, x1, y1, x2, y2, as shares of its time and
	// of its change in value. Both x lie in [0, 1].
	Handles [4]float64
}

// A Curve is a number that depends on time, flat beyond its ends. The zero Curve is the constant 1,
// which changes nothing that it multiplies.
type Curve struct {
	// Keys are in order of time. Two at one time make a jump.
	Keys []Key
	// Func, if set, stands in for the keys.
	Func func(t float64) float64
	// Multiplier scales every value, so that a shape can be kept apart from its strength. Zero means 1.
	Multiplier float64
	// Other, if set, is a second curve, with its own Multiplier and no Other. Each particle then takes its own
	// mix of the two, and keeps it. A curve over an effect's time takes one for each loop.
	Other *Curve
}

// Constant gives a curve with one value.
func Constant(value float64) Curve { return Curve{Keys: []Key{{Value: value}}} }

// Even gives a curve through values spaced evenly from time 0 to 1.
func Even(ease Ease, values ...float64) Curve {
	var curve Curve
	for i, value := range values {
		time := float64(i) / float64(max(len(values)-1, 1))
		curve.Keys = append(curve.Keys, Key{Time: time, Value: value, Ease: ease})
	}
	return curve
}

// IsZero reports whether the curve was left unset.
func (c Curve) IsZero() bool { return len(c.Keys) == 0 && c.Func == nil && c.Other == nil }

// At gives the curve's own value at time t, with nothing of its Other.
func (c Curve) At(t float64) float64 {
	if c.Multiplier == 0 {
		return c.shapeAt(t)
	}
	return float64(c.shapeAt(t) * c.Multiplier)
}

// MixAt gives the value at time t, from the curve's own at a mix of 0 to its Other's at 1.
func (c Curve) MixAt(t, mix float64) float64 {
	own := c.At(t)
	if c.Other == nil {
		return own
	}
	return own + float64((c.Other.At(t)-own)*mix)
}

func (c Curve) shapeAt(t float64) float64 {
	switch {
	case c.Func != nil:
		return c.Func(t)
	case len(c.Keys) == 0:
		return 1
	}
	next := sort.Search(len(c.Keys), func(i int) bool { return c.Keys[i].Time > t })
	if next == 0 {
		return c.Keys[0].Value
	}
	from := &c.Keys[next-1]
	if next == len(c.Keys) {
		return from.Value
	}
	to := &c.Keys[next]
	share := from.Ease.progress((t-from.Time)/(to.Time-from.Time), from.Handles)
	return from.Value + float64((to.Value-from.Value)*share)
}
