package widgets

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// NumberFormat is what a NumberField holds and how it shows it. The zero value
// is any finite number, with no unit.
type NumberFormat struct {
	Label    string  // what a message calls the number
	Prefix   string  // shown before the value, such as an axis
	Unit     string  // shown after it
	Zero     string  // if set, shown and read in place of 0
	Min, Max float64 // equal for no bounds; either may be infinite
	Step     float64 // change per pixel dragged; 0 suits it to the bounds or the value
	Whole    bool
	Endless  bool // +Inf is a value, shown as ∞
	// UsualMin and UsualMax, if they differ, span the field's bar. A drag stops
	// at them, but a typed value may lie beyond.
	UsualMin, UsualMax float64
	// Frame, if above 0, is what one frame comes to, so that "6f" can be typed.
	Frame float64
}

// read gives the value of typed text, which may end in the unit, or in "f" for frames.
func (f NumberFormat) read(text string) (float64, error) {
	text = strings.TrimSpace(text)
	if f.Zero != "" && strings.EqualFold(text, f.Zero) {
		return 0, nil
	}
	if count, inFrames := strings.CutSuffix(strings.ToLower(text), "f"); inFrames && f.Frame > 0 {
		if frames, err := ParseNumber(count); err == nil {
			return tidy(frames * f.Frame), nil
		}
	}
	return ParseNumber(strings.TrimSuffix(text, f.Unit))
}

// bar returns the span that shows as a filled bar: the usual values, or else
// bounds that are near enough to each other.
func (f NumberFormat) bar() (low, high float64, ok bool) {
	if f.UsualMin < f.UsualMax {
		return f.UsualMin, f.UsualMax, true
	}
	return f.Min, f.Max, f.Min < f.Max && f.Max-f.Min <= 360
}

// forDragFrom returns the format with the bounds of a drag that starts at value.
func (f NumberFormat) forDragFrom(value float64) NumberFormat {
	if low, high, ok := f.bar(); ok && value >= low && value <= high {
		f.Min, f.Max = f.limit(low), f.limit(high)
	}
	return f
}

func (f NumberFormat) limit(value float64) float64 {
	if f.Endless && math.IsInf(value, 1) {
		return value
	}
	if f.Whole {
		value = math.Round(value)
	}
	if f.Min < f.Max {
		value = min(max(value, f.Min), f.Max)
	}
	return value
}

// passed names the bound that value lies beyond, or returns "".
func (f NumberFormat) passed(value float64) string {
	side, bound := " is at most ", f.limit(value)
	switch {
	case f.Min >= f.Max || bound == value || value >= f.Min && value <= f.Max:
		return ""
	case value < f.Min:
		side = " is at least "
	}
	return cmp.Or(f.Label, "This number") + side + withThousands(NumberFormat{Unit: f.Unit}.show(bound))
}

// withThousands puts commas in the number that text starts with.
func withThousands(text string) string {
	start := len(text) - len(strings.TrimPrefix(text, "-"))
	end := len(text) - len(strings.TrimLeft(text[start:], "0123456789"))
	for at := end - 3; at > start; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// stepFrom returns the change per pixel of a drag that starts at value.
func (f NumberFormat) stepFrom(value float64) float64 {
	if f.Step > 0 {
		return f.Step
	}
	if low, high, ok := f.bar(); ok {
		return (high - low) / 200
	}
	step := math.Pow(10, math.Floor(math.Log10(max(math.Abs(value), 1)*3))-2)
	if f.Whole {
		return max(step, 0.2)
	}
	return step
}

// show returns value as the field shows it at rest.
func (f NumberFormat) show(value float64) string {
	text := "∞"
	if value == 0 && f.Zero != "" {
		text = f.Zero
	} else if !math.IsInf(value, 1) {
		decimals := 3
		if size := math.Abs(value); size > 0 && size < 0.1 {
			decimals = min(2-int(math.Floor(math.Log10(size))), 9)
		}
		text = strings.TrimRight(strings.TrimRight(strconv.FormatFloat(value, 'f', decimals, 64), "0"), ".")
		if text == "-0" {
			text = "0"
		}
		if f.Unit != "°" && f.Unit != "°/s" && f.Unit != "%" {
			text += " "
		}
		text += f.Unit
	}
	return strings.TrimSpace(f.Prefix + " " + text)
}

// showWithin is show for a field of the given width. The digits matter most, so
// the unit goes first, then decimals.
func (f NumberFormat) showWithin(value float64, width float32) string {
	text := f.show(value)
	f.Unit = ""
	for _, unit := range []float64{0, 0.01, 0.1} {
		if TextWidth(text) <= width {
			break
		}
		if math.Abs(value) < unit || math.IsInf(value, 0) {
			continue
		}
		text = f.show(value)
		if unit > 0 {
			text = f.show(roundTo(value, unit))
		}
	}
	return text
}

// exactText returns value as it is typed and copied. Values often pass through
// a float32, whose shortest form is the one that the user wrote.
func exactText(value float64) string {
	if math.IsInf(value, 1) {
		return "inf"
	}
	if float64(float32(value)) == value && value != math.Trunc(value) {
		return strconv.FormatFloat(value, 'f', -1, 32)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// roundTo rounds value to the power of ten at or below step.
func roundTo(value, step float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(step)+1e-9))
	return tidy(math.Round(value/unit) * unit)
}
