package effect_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// streakFarAway moves so fast on screen that the square of its speed is past a float32.
const streakFarAway = `dimensions: 2
camera: {}
emitters:
  - name: emitter 0
    space: local
    orientationOverTime: {y: [[0, -93679.00157609404, ease-out], [0.1722647711314403, 1e-09]]}
    minAlive: 1
    shape: {type: hemisphere, radius: [1e-09, 1e9]}
    orbit: [-1e9, -45211.260362431174]
    render: {facing: velocity}
`

// FuzzParse holds that any bytes are refused by name, or else save, take an edit and play.
func FuzzParse(f *testing.F) {
	for _, pattern := range []string{"../../../presets/*.fx.yaml", "../../playback/testdata/*.fx.yaml"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			f.Fatal("nothing matches ", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(text, uint8(len(text)))
		}
	}
	for _, text := range effect.Spellings(f) {
		f.Add([]byte(text), uint8(len(text)))
	}
	f.Add([]byte("emitters: [{name: tiny tiles, rate: 9, speed: 1e9, speedOverLife: 1e9, render: {mode: trail, tileLength: 1e-30}}]"), uint8(0))
	f.Add([]byte(streakFarAway), uint8(0))
	for seed := range uint8(8) {
		f.Add([]byte(anchored), seed)
		f.Add(new(effect.File).Bytes(randomeffect.Extreme(rand.New(rand.NewPCG(uint64(seed), 1)))), seed)
	}
	f.Fuzz(func(t *testing.T, data []byte, seed uint8) {
		file, err := effect.Parse("a.fx.yaml", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.fx.yaml:") {
				t.Fatalf("the message names no file: %v", err)
			}
			return
		}
		if saved := file.Bytes(file.Effect); !bytes.Equal(saved, data) {
			t.Fatalf("opening and saving changed\n%q\ninto\n%q", data, saved)
		}
		edited := changeSome(rand.New(rand.NewPCG(uint64(seed), 0)), file.Effect, 2)
		requireSame(t, mustParse(t, string(file.Bytes(edited))).Effect, edited)
		requireSame(t, mustParse(t, string(new(effect.File).Bytes(file.Effect))).Effect, file.Effect)
		requirePlays(t, file.Effect)
	})
}

// FuzzExtremes reaches the ends of each setting's range, which changing bytes seldom does.
func FuzzExtremes(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(seed, seed)
	}
	f.Fuzz(func(t *testing.T, seed, stream uint64) {
		fx := randomeffect.Extreme(rand.New(rand.NewPCG(seed, stream)))
		requireSame(t, mustParse(t, string(new(effect.File).Bytes(fx))).Effect, fx)
		requirePlays(t, fx)
	})
}

func requirePlays(t *testing.T, fx *effect.Effect) {
	t.Helper()
	if playASecond(fx) != nil {
		fx = simplest(fx)
		t.Fatalf("%v\nin:\n%s", playASecond(fx), new(effect.File).Bytes(fx))
	}
}

// simplest puts back to its default each setting without which the effect still fails.
func simplest(fx *effect.Effect) *effect.Effect {
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, _ reflect.Value) {
		if _, value, ok := decl.Find(fx, at); ok && !s.IsDefault(value) {
			if simpler := decl.WithValue(fx, at, s.Default()); len(simpler.Validate()) == 0 && playASecond(simpler) != nil {
				fx = simpler
			}
		}
	})
	return fx
}

// lightened gives the effect with few particles, a short prewarm and, if need be, longer steps, so that
// it plays quickly.
func lightened(fx *effect.Effect) *effect.Effect {
	light := *fx
	light.Prewarm = min(fx.Prewarm, 10*fx.StepLength())
	light.Emitters = slices.Clone(fx.Emitters)
	for i := range light.Emitters {
		e := &light.Emitters[i]
		e.Capacity = min(e.Capacity, 20)
	}
	const quickWork = 1e7
	if light.SecondWork() > quickWork {
		light.FixedTimeStep = max(light.FixedTimeStep, 1.0/30)
	}
	return &light
}

func playASecond(fx *effect.Effect) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("panic: %v\n%s", problem, debug.Stack())
		}
	}()
	// A file that is not there has a placeholder.
	program, _ := playback.Compile(lightened(fx), assets.In(fstest.MapFS{}, "."))
	camera, own := playback.Camera(fx)
	if !own {
		camera = render.Camera{Position: engine.Vec3{X: 1, Y: 2, Z: 10}, FieldOfView: 1}
	}
	in := program.Play()
	for part := range 4 {
		if part == 1 {
			for _, name := range fx.Triggers() {
				in.Trigger(name)
			}
		}
		// An uneven length leaves the frame between two steps.
		in.AdvanceAll(0.2511)
		for _, e := range dump.Of(in, true).Emitters {
			for _, p := range e.Particles {
				if !finite(p.Position[:], p.Velocity[:], p.Size[:], []float32{p.Age, p.Rotation, p.Opacity}) || math.IsNaN(float64(p.Lifetime)) {
					return fmt.Errorf("at %g s, %s has %+v", in.Time(), e.Name, p)
				}
			}
		}
		for _, batch := range in.Frame(camera).Batches {
			if err := checkBatch(fx.Emitters[batch.Emitter].Name, &batch); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkBatch(emitter string, batch *render.Batch) error {
	for _, p := range batch.Instances {
		if !finite(p.Position[:], p.Size[:], []float32{p.Rotation}) || int(max(p.Frame, p.NextFrame)) >= len(batch.Regions) {
			return fmt.Errorf("%s draws %+v, with %d regions", emitter, p, len(batch.Regions))
		}
	}
	for _, v := range batch.Strip2D {
		if !finite(v.Position[:], v.UV[:]) {
			return fmt.Errorf("%s draws %+v", emitter, v)
		}
	}
	for _, v := range batch.Strip3D {
		if !finite(v.Position[:], v.UV[:]) {
			return fmt.Errorf("%s draws %+v", emitter, v)
		}
	}
	return nil
}

func finite(groups ...[]float32) bool {
	return !slices.ContainsFunc(groups, func(group []float32) bool {
		return slices.ContainsFunc(group, func(x float32) bool { return !(math.Abs(float64(x)) <= math.MaxFloat32) })
	})
}
