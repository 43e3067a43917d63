package curveedit

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/curves"
)

// A strand is one curve on the plot: that of an axis, or the second of the two that an axis lies between.
type strand struct {
	axis   int
	second bool
}

// strands lists the plot's curves. Each axis's first has the index of the axis.
func (s curveSetting) strands() (all []strand) {
	for axis := range s.curves {
		all = append(all, strand{axis: axis})
	}
	for axis := range s.curves {
		if s.inEffect(axis).Other != nil {
			all = append(all, strand{axis: axis, second: true})
		}
	}
	return all
}

// indexNearest gives a strand's index or, if it is gone, that of its axis or of the last.
func (s curveSetting) indexNearest(wanted strand) int {
	if index := slices.Index(s.strands(), wanted); index >= 0 {
		return index
	}
	return min(wanted.axis, len(s.curves)-1)
}

// inEffect gives the curve that an axis follows.
func (s curveSetting) inEffect(axis int) curves.Curve {
	if axis == depthAxis && s.curves[axis].IsZero() {
		return s.curves[0]
	}
	return s.curves[axis]
}

// alone gives a strand as a curve of its own.
func (s curveSetting) alone(of strand) curves.Curve {
	curve := s.inEffect(of.axis)
	if of.second {
		return *curve.Other
	}
	curve.Other = nil
	return curve
}

// shapes gives the strands as the plot has them: without their multipliers.
func (s curveSetting) shapes() (shapes []curves.Curve) {
	for _, each := range s.strands() {
		curve := s.alone(each)
		curve.Multiplier = 0
		if curve.IsZero() {
			curve = s.unset
		}
		shapes = append(shapes, curve)
	}
	return shapes
}

// reshaped gives the curves, with the keys of shape in one strand. With no keys it goes, and leaves its twin.
func (s curveSetting) reshaped(of strand, shape curves.Curve) []curves.Curve {
	curve := s.inEffect(of.axis)
	switch {
	case len(shape.Keys) == 0 && curve.Other == nil:
		curve = curves.Curve{}
	case len(shape.Keys) == 0:
		curve = s.alone(strand{axis: of.axis, second: !of.second})
	case of.second:
		curve.Other = &curves.Curve{Keys: shape.Keys, Multiplier: curve.Multiplier}
	default:
		curve.Keys = shape.Keys
	}
	return s.withAxis(of.axis, curve)
}

func (s curveSetting) withAxis(axis int, curve curves.Curve) []curves.Curve {
	all := slices.Clone(s.curves)
	all[axis] = curve
	return all
}

// withOneMultiplier gives the same pair of curves with the first's multiplier in both, so that one scale shows them.
func withOneMultiplier(curve curves.Curve) curves.Curve {
	if curve.Other == nil || curve.Other.Multiplier == curve.Multiplier {
		return curve
	}
	ratio := cmp.Or(curve.Other.Multiplier, 1) / cmp.Or(curve.Multiplier, 1)
	other := curves.Curve{Keys: slices.Clone(curve.Other.Keys), Multiplier: curve.Multiplier}
	for i, key := range other.Keys {
		// Rounded, so that the file says 0.3. It reads what it wrote.
		other.Keys[i].Value, _ = strconv.ParseFloat(strconv.FormatFloat(key.Value*ratio, 'g', 9, 64), 64)
	}
	curve.Other = &other
	return curve
}
