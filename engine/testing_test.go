package engine

import (
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

const tick = 1.0 / 60

var forever = Exactly(infinity)

func start(t testing.TB, options Options) *Simulation {
	t.Helper()
	s, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func run(s *Simulation, steps int, dt float64) {
	for range steps {
		s.Step(dt)
	}
}

func emitOne(s *Simulation) (born Particle) {
	s.Emit(1, func(p Particle, _ *EmitContext) { born = p })
	return born
}

func ids(s *Simulation) (all []uint64) {
	for p := range s.Particles() {
		all = append(all, p.ID())
	}
	return all
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func same[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func within[F float32 | float64](t *testing.T, what string, got F, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func near[F float32 | float64](t *testing.T, what string, got F, want float64) {
	t.Helper()
	within(t, what, got, want, 1e-5*max(1, math.Abs(want)))
}

func nearVec(t *testing.T, what string, got, want Vec3) {
	t.Helper()
	if !(got.Sub(want).Length() <= 1e-5*max(1, want.Length())) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func drawnAt(b *Buffers, i int) Vec3 { return Vec3{b.X[i], b.Y[i], b.Z[i]} }

func rising(to float64) *curves.Table { return curves.Even(curves.Linear, 0, to).Bake() }
