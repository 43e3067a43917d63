package engine

import (
	"math"
	"math/rand/v2"
	"testing"
)

func turbulenceAt(field Turbulence, flat bool, p Vec3, time float64) Vec3 {
	b := Block{Flat: flat, Time: time}
	for _, column := range b.columns() {
		*column = make([]float32, 1)
	}
	p = b.flatten(p)
	b.X[0], b.Y[0], b.Z[0] = p.X, p.Y, p.Z
	field.Accelerate(&b)
	return Vec3{b.AX[0], b.AY[0], b.AZ[0]}
}

// scatterPoints gives the same points on every run, within reach of the origin along each axis.
func scatterPoints(count int, reach float32) []Vec3 {
	random, points := rand.New(rand.NewPCG(1, 2)), make([]Vec3, count)
	for i := range points {
		points[i] = Vec3{random.Float32(), random.Float32(), random.Float32()}.Scale(2 * reach).Sub(Vec3{reach, reach, reach})
	}
	return points
}

func TestTurbulenceIsAsStrongAsAsked(t *testing.T) {
	for _, flat := range []bool{false, true} {
		for _, frequency := range []float32{0, 0.5, 8} {
			var squares float64
			var sum Vec3
			for _, p := range scatterPoints(5000, 100) {
				a := turbulenceAt(Turbulence{Strength: 3, Frequency: frequency, Scroll: Vec3{Z: 0.43}}, flat, p, 1)
				squares, sum = squares+float64(a.Dot(a)), sum.Add(a)
			}
			within(t, "root mean square", math.Sqrt(squares/5000), 3, 0.1)
			within(t, "mean", sum.Length()/5000, 0, 0.15)
		}
	}
}

func TestTurbulenceIsDivergenceFree(t *testing.T) {
	const h = 1.0 / 1024
	for _, flat := range []bool{false, true} {
		var divergence, terms float64
		for _, p := range scatterPoints(1000, 5) {
			var sum float64
			for axis, step := range []Vec3{{X: h}, {Y: h}, {Z: h}} {
				change := turbulenceAt(Turbulence{Strength: 1}, flat, p.Add(step), 0).Sub(turbulenceAt(Turbulence{Strength: 1}, flat, p.Sub(step), 0))
				sum, terms = sum+float64(change.axes()[axis]), terms+math.Abs(float64(change.axes()[axis]))
			}
			divergence += math.Abs(sum)
		}
		within(t, "divergence as a share of its terms", divergence/terms, 0, 1e-3)
	}
}

func TestTurbulenceIsContinuousInSpaceAndTime(t *testing.T) {
	field := Turbulence{Strength: 1, Scroll: Vec3{0.3, -0.2, 1}}
	for _, flat := range []bool{false, true} {
		at := func(u float32) Vec3 { return turbulenceAt(field, flat, Vec3{1, 0.7, -0.4}.Scale(u), float64(u)) }
		for u := float32(-4); u < 4; u += 0.001 {
			if jump := at(u + 0.001).Sub(at(u)).Length(); !(jump < 0.03) {
				t.Fatalf("flat %v: a jump of %v at %v", flat, jump, u)
			}
		}
	}
}

func TestTurbulenceIsSampledAtScrolledScaledPositions(t *testing.T) {
	plain := Turbulence{Strength: 1}
	scrolled := Turbulence{Strength: 1, Frequency: 2, Scroll: Vec3{1, -2, 0.5}}
	for _, p := range scatterPoints(20, 1) {
		want := turbulenceAt(plain, false, p.Sub(scrolled.Scroll.Scale(0.75)).Scale(2), 99)
		nearVec(t, "curl", turbulenceAt(scrolled, false, p, 0.75), want)
		equal(t, "two seeds agree", turbulenceAt(Turbulence{Strength: 1, Seed: 1}, false, p, 0) == turbulenceAt(plain, false, p, 0), false)
		changing := Turbulence{Strength: 1, Scroll: Vec3{Z: 1}}
		equal(t, "two slices agree", turbulenceAt(changing, true, p, 0) == turbulenceAt(changing, true, p, 1), false)
	}
}

func TestTurbulenceIsFiniteEverywhereAndStirsTheOrigin(t *testing.T) {
	field := Turbulence{Strength: 1, Frequency: largest, Scroll: Vec3{X: largest}}
	for _, x := range []float32{1e30, -infinity, infinity, float32(math.NaN())} {
		equal(t, "finite", turbulenceAt(field, false, Vec3{x, x, x}, float64(x)).finite(), true)
	}
	equal(t, "still at the origin", turbulenceAt(field, false, Vec3{}, 0).Length() < 0.01, false)
}

func BenchmarkTurbulence(b *testing.B) {
	const count = 10_000
	s := start(b, Options{Capacity: count, Lifetime: forever, Forces: forcesOf(&Turbulence{Strength: 1})})
	s.Emit(count, nil)
	for b.Loop() {
		s.Step(tick)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/count, "ns/particle")
}

func TestOctavesAddDetailAndKeepTheStrength(t *testing.T) {
	const count = 20000
	var roughness [maxOctaves + 1]float64
	for octaves := 1; octaves <= maxOctaves; octaves++ {
		var b Block
		for _, column := range b.columns() {
			*column = make([]float32, count)
		}
		for i := range count {
			line := float32(i / 2)
			b.X[i], b.Y[i], b.Z[i] = line*1.618+float32(i%2)*0.02, line*0.7548, line*0.5698
		}
		(&Turbulence{Strength: 3, Octaves: octaves}).Accelerate(&b)
		var squares float64
		for i := 0; i < count; i += 2 {
			here, beside := Vec3{b.AX[i], b.AY[i], b.AZ[i]}, Vec3{b.AX[i+1], b.AY[i+1], b.AZ[i+1]}
			squares += float64(here.Dot(here))
			roughness[octaves] += float64(here.Sub(beside).Length())
		}
		within(t, "the root mean square", math.Sqrt(squares/(count/2)), 3, 0.1)
		equal(t, "rougher than with one fewer", roughness[octaves] > 1.05*roughness[octaves-1], true)
	}
}
