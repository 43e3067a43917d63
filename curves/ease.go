package curves

// An Ease shapes the segment from one key to the next.
type Ease uint8

// The easings. The strong ones are quartic, the others quadratic, and EaseInOut is smoothstep.
const (
	// Linear is a straight line.
	Linear Ease = iota
	// Step holds the key's value until the next key.
	Step
	// EaseIn starts slowly, EaseOut ends slowly, and EaseInOut does both.
	EaseIn
	EaseOut
	EaseInOut
	EaseInStrong
	EaseOutStrong
	EaseInOutStrong
	// Bezier follows the key's Handles.
	Bezier
)

var easeNames = [...]string{
	"linear", "step", "ease-in", "ease-out", "ease-in-out",
	"ease-in-strong", "ease-out-strong", "ease-in-out-strong", "bezier",
}

// String gives the name that effect files use.
func (e Ease) String() string {
	if int(e) < len(easeNames) {
		return easeNames[e]
	}
	return "unknown"
}

// progress maps the share of a segment's time to the share of its change.
// Each product is converted before it meets a sum, so that no CPU fuses the two.
func (e Ease) progress(u float64, handles [4]float64) float64 {
	rest := 1 - u
	switch e {
	case Step:
		return 0
	case EaseIn:
		return square(u)
	case EaseOut:
		return 1 - square(rest)
	case EaseInOut:
		return float64(square(u) * (3 - float64(2*u)))
	case EaseInStrong:
		return square(square(u))
	case EaseOutStrong:
		return 1 - square(square(rest))
	case EaseInOutStrong:
		if u < 0.5 {
			return float64(8 * square(square(u)))
		}
		return 1 - float64(8*square(square(rest)))
	case Bezier:
		return cubic(handles[1], handles[3], solveCubic(handles[0], handles[2], u))
	}
	return u
}

func square(x float64) float64 { return float64(x * x) }

// cubic is the Bézier polynomial with control values 0, a, b and 1.
func cubic(a, b, s float64) float64 {
	rest := 1 - s
	return float64(3*square(rest)*s*a) + float64(3*rest*square(s)*b) + float64(square(s)*s)
}

// solveCubic inverts cubic by halving, which takes the same path on every machine.
func solveCubic(a, b, x float64) float64 {
	if x <= 0 {
		return 0
	}
	low, high := 0.0, 1.0
	for range 32 {
		if middle := float64((low + high) / 2); cubic(a, b, middle) < x {
			low = middle
		} else {
			high = middle
		}
	}
	return float64((low + high) / 2)
}
