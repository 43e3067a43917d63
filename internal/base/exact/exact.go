package exact

import "math"

// Float is either width of floating-point number.
type Float interface{ float32 | float64 }

// Lerp gives the value that lies share of the way from a to b.
func Lerp[F Float](a, b, share F) F { return a + F((b-a)*share) }

// Sqrt is correctly rounded, as IEEE 754 requires of every CPU.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs gives x without its sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Finite reports whether x is neither infinite nor NaN.
func Finite[F Float](x F) bool { return x-x == 0 }

// Usable reports whether an amount, such as a length of time, is finite and not negative.
func Usable(amount float64) bool { return amount >= 0 && Finite(amount) }

// Bound clamps x to ±most, and takes NaN to 0.
func Bound(x, most float32) float32 {
	switch {
	case Abs(x) <= most:
		return x
	case x > 0:
		return most
	case x < 0:
		return -most
	}
	return 0
}

// Unit clamps x to [0, 1], and takes NaN to 0.
func Unit(x float32) float32 {
	if x > 1 {
		return 1
	}
	if x > 0 {
		return x
	}
	return 0
}

// Exp gives e to the power x, within two units in the last place. Below -87 it gives 0, and it
// takes x above 88 for 88.
func Exp(x float32) float32 {
	if !(x > -87) {
		return 0
	}
	x = min(x, 88)
	// ln 2 in two parts, the first short enough for its product to be exact.
	const ln2High, ln2Low = 0.693359375, math.Ln2 - 0.693359375
	halvings := float32(math.RoundToEven(float64(x * math.Log2E)))
	r := x - float32(halvings*ln2High) - float32(halvings*ln2Low)
	sum := 1.0/720 + float32(r*(1.0/5040))
	sum = 1.0/120 + float32(r*sum)
	sum = 1.0/24 + float32(r*sum)
	sum = 1.0/6 + float32(r*sum)
	sum = 0.5 + float32(r*sum)
	sum = 1 + (r + float32(float32(r*r)*sum))
	return float32(sum * math.Float32frombits(uint32(int32(halvings)+127)<<23))
}

// Log gives the natural logarithm of x: −Inf for 0, and NaN below that.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case !(x > 0):
		return math.NaN()
	case !Finite(x):
		return x
	}
	fraction, doublings := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, doublings = float64(2*fraction), doublings-1
	}
	// ln f = 2·(t + t³/3 + t⁵/5 + …), and here |t| < 0.172.
	t, sum := (fraction-1)/(fraction+1), 0.0
	for odd := 21.0; odd > 0; odd -= 2 {
		sum = 1/odd + float64(t*t*sum)
	}
	return float64(float64(doublings)*math.Ln2) + float64(2*t*sum)
}

// Turn is one full turn in radians.
const Turn = 2 * math.Pi

// SinCos gives the sine and cosine of an angle in turns. Whole quarters are exact.
func SinCos[F Float](turns F) (sin, cos F) {
	quarters := F(math.RoundToEven(float64(turns * 4)))
	x := F((turns - F(quarters/4)) * Turn)
	xx := F(x * x)
	sin = 1.0/362880 - F(xx*(1.0/39916800))
	sin = 1.0/5040 - F(xx*sin)
	sin = 1.0/120 - F(xx*sin)
	sin = 1.0/6 - F(xx*sin)
	sin = x - F(F(x*xx)*sin)
	cos = 1.0/40320 - F(xx*(1.0/3628800))
	cos = 1.0/720 - F(xx*cos)
	cos = 1.0/24 - F(xx*cos)
	cos = 0.5 - F(xx*cos)
	cos = 1 - F(xx*cos)
	// Not an integer conversion, whose overflow differs between CPUs.
	quadrant := quarters - F(4*F(math.Floor(float64(quarters/4))))
	if isNumber := quadrant >= 0; !isNumber {
		return sin, cos
	}
	// A table, since a branch on a random angle is mispredicted.
	turned := [4]F{sin, cos, -sin, -cos}
	return turned[int(quadrant)&3], turned[(int(quadrant)+1)&3]
}

// Atan2 gives the angle of (x, y) from +X, in radians within ±π, and 0 for the origin.
func Atan2(y, x float32) float32 {
	small, large := min(Abs(x), Abs(y)), max(Abs(x), Abs(y))
	if large == 0 {
		return 0
	}
	t, angle := small/large, float32(0)
	if t > math.Sqrt2-1 {
		t, angle = (t-1)/(t+1), math.Pi/4
	}
	tt, sum := float32(t*t), float32(0)
	for _, term := range [...]float32{1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1} {
		sum = term - float32(tt*sum)
	}
	angle += float32(t * sum)
	if Abs(y) > Abs(x) {
		angle = math.Pi/2 - angle
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}
