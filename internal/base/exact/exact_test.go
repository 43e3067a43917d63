package exact

import (
	"math"
	"testing"
)

func TestExpAgreesWithTheStandardLibrary(t *testing.T) {
	for x := float32(-86); x < 80; x += 0.0137 {
		if got, want := float64(Exp(x)), math.Exp(float64(x)); math.Abs(got/want-1) > 2.4e-7 {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
	}
	if Exp(0) != 1 || Exp(-1000) != 0 || Exp(float32(math.Inf(-1))) != 0 {
		t.Errorf("Exp(0), Exp(-1000) = %v, %v, want 1, 0", Exp(0), Exp(-1000))
	}
}

func TestSinCosAgreesWithTheStandardLibrary(t *testing.T) {
	for turns := float32(-3); turns < 3; turns += 0.00071 {
		wantSin, wantCos := math.Sincos(float64(turns) * Turn)
		sin32, cos32 := SinCos(turns)
		sin64, cos64 := SinCos(float64(turns))
		if math.Hypot(float64(sin32)-wantSin, float64(cos32)-wantCos) > 2e-7 || math.Hypot(sin64-wantSin, cos64-wantCos) > 2e-10 {
			t.Fatalf("at %v turns got %v, %v and %v, %v; want %v, %v", turns, sin32, cos32, sin64, cos64, wantSin, wantCos)
		}
	}
	if sin, cos := SinCos(-0.25); sin != -1 || cos != 0 {
		t.Errorf("a quarter turn back gives %v, %v, want -1, 0", sin, cos)
	}
}

func TestAtan2AgreesWithTheStandardLibrary(t *testing.T) {
	for angle := -3.14; angle < 3.14; angle += 0.003 {
		sin, cos := math.Sincos(angle)
		if got := float64(Atan2(float32(7*sin), float32(7*cos))); math.Abs(got-angle) > 6e-7 {
			t.Fatalf("Atan2 at %v gives %v", angle, got)
		}
	}
}

func TestRollsAreEvenAndIndependent(t *testing.T) {
	pairs := map[string]func(serial uint32) (a, b float32){
		"two choices":  func(i uint32) (a, b float32) { return Roll(Key(0, 0), i), Roll(Key(0, 1), i) },
		"two seeds":    func(i uint32) (a, b float32) { return Roll(Key(1, 0), i), Roll(Key(2, 0), i) },
		"neighbours":   func(i uint32) (a, b float32) { return Roll(Key(1, 0), 2*i), Roll(Key(1, 0), 2*i+1) },
		"seeds joined": func(i uint32) (a, b float32) { return Roll(Key(Join(1, 2), 0), i), Roll(Key(Join(2, 1), 0), i) },
	}
	for name, pair := range pairs {
		const side, each = 10, 400
		var cells [side * side]float64
		for i := range uint32(side * side * each) {
			a, b := pair(i)
			cells[int(a*side)*side+int(b*side)]++
		}
		chiSquare := 0.0
		for _, count := range cells {
			chiSquare += (count - each) * (count - each) / each
		}
		// With 99 degrees of freedom, one fair sample in a thousand exceeds 148.
		if chiSquare > 148 {
			t.Errorf("%s: χ² = %.0f", name, chiSquare)
		}
	}
}

func TestLogAgreesWithTheStandardLibrary(t *testing.T) {
	for x := 1e-300; x < 1e300; x *= 1.07 {
		if got, want := Log(x), math.Log(x); math.Abs(got/want-1) > 1e-15 {
			t.Fatalf("Log(%v) = %v, want %v", x, got, want)
		}
	}
	if Log(1) != 0 || !math.IsInf(Log(0), -1) || !math.IsInf(Log(math.Inf(1)), 1) || !math.IsNaN(Log(-1)) {
		t.Errorf("Log of 1, 0, Inf, -1 = %v, %v, %v, %v", Log(1), Log(0), Log(math.Inf(1)), Log(-1))
	}
}
