package playtest

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

var effectCount = flag.Uint64("effects", 60, "how many random effects each property test plays")

// Compile gives the program of an effect's YAML text.
func Compile(t testing.TB, text string) *playback.Program {
	t.Helper()
	file, err := effect.Parse("test.fx.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return CompileEffect(t, file.Effect)
}

var files = assets.Disk("testdata")

// CompileEffect gives the program of a valid effect.
func CompileEffect(t testing.TB, fx *effect.Effect) *playback.Program {
	t.Helper()
	program, problems := playback.Compile(fx, files)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return program
}

// At gives a new instance, sought to a time.
func At(program *playback.Program, time float64) *playback.Instance {
	in := program.Play()
	in.Seek(time)
	return in
}

// ForRandomEffects runs a subtest, named for its seed, on each. One that fails shows its file.
func ForRandomEffects(t *testing.T, check func(t *testing.T, program *playback.Program, random *rand.Rand)) {
	for seed := range *effectCount * 3 / 2 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			fx := randomeffect.SometimesGrouped(random, seed, *effectCount)
			defer func() {
				if problem := recover(); problem != nil {
					t.Errorf("panic: %v\n%s", problem, debug.Stack())
				}
				if t.Failed() {
					t.Logf("the effect:\n%s", new(effect.File).Bytes(fx))
				}
			}()
			check(t, CompileEffect(t, fx), random)
		})
	}
}

// Equal fails the test if two values differ.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// Within fails the test if a value is further than a tolerance from what is wanted.
func Within(t *testing.T, what string, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}
