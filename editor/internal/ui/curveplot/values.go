package curveplot

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// UnsetCurve gives the curve that a setting with no keys behaves as. That is 0 for a setting that adds (it
// has a unit, or is a texture's offset) or is a fraction such as erosion, and 1 for one that multiplies. A trail's opacity fades
// towards its tail.
func UnsetCurve(fx *effect.Effect, path decl.Path) curves.Curve {
	setting, _, ok := decl.Find(fx, path)
	if !ok {
		return curves.Curve{}
	}
	if setting.Key == "opacityOverLength" {
		if _, mode, ok := decl.Find(fx, path.Parent().Key("mode")); ok && mode.String() == "trail" {
			return curves.Curve{Func: func(along float64) float64 { return 1 - along }}
		}
	}
	isShare := setting.Min == 0 && setting.Max == 1
	isOffset := strings.HasSuffix(string(path.Parent()), ".offsetOverLife")
	if setting.Unit == "" && !isShare && !isOffset {
		return curves.Curve{}
	}
	return curves.Curve{Func: func(float64) float64 { return 0 }}
}

// ApplyMultiplier gives the same curve with its multiplier, and its Other's, worked into the keys.
func ApplyMultiplier(curve curves.Curve) curves.Curve {
	curve.Keys = slices.Clone(curve.Keys)
	for i := range curve.Keys {
		curve.Keys[i].Value *= cmp.Or(curve.Multiplier, 1)
	}
	curve.Multiplier = 0
	if curve.Other != nil {
		curve.Other = new(ApplyMultiplier(*curve.Other))
	}
	return curve
}

// NumberText formats a time or value to at most five decimal places.
func NumberText(v float64) string {
	return strconv.FormatFloat(math.Round(v*1e5)/1e5, 'f', -1, 64)
}
