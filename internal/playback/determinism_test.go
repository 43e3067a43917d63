package playback

import (
	"flag"
	"fmt"
	"image/color"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

var (
	update     = flag.Bool("update", false, "rewrite the pinned checksums")
	wantKernel = flag.String("kernel", "", "fail unless this kernel runs")
)

// pinnedFile holds each sample's checksum at 1 s and 2 s. Every CPU and kernel must give these; a
// change to one is a change to what saved effects look like.
const pinnedFile = "testdata/checksums.txt"

var pinnedSamples = []string{"aligned", "arrival", "basics", "between", "crowd", "drawn", "ends", "flat", "modules", "motion", "plane", "shapes", "steered", "thrust", "depths", "children", "groups", "variant", "beams", "turned", "tiles", "hills", "ageing"}

const howToAddASample = "add one to internal/playback/testdata and to pinnedSamples, and run go test ./internal/playback -update"

// steering is what a game does to the steered sample, by the frame before which it does it.
var steering = map[int]func(in *Instance){
	5: func(in *Instance) { in.Move(engine.Transform{Position: engine.Vec3{X: 0.5}}) },
	6: func(in *Instance) {
		in.Move(engine.Transform{Position: engine.Vec3{X: 1, Y: 0.3}, Orientation: engine.Euler(0.3, 1, 2), Scale: 1.5})
	},
	10: func(in *Instance) { in.SetNumber("power", 4.3) },
	15: func(in *Instance) { in.Trigger("hit") },
	20: func(in *Instance) { in.SetColor("team", color.NRGBA{G: 90, B: 255, A: 200}) },
	25: func(in *Instance) { in.SetPoint("target", engine.Vec3{X: -2, Z: 1}) },
	30: func(in *Instance) {
		in.Teleport(engine.Transform{Position: engine.Vec3{Z: 3}, Orientation: engine.Euler(1, 0, 0)})
	},
	35: func(in *Instance) { in.SetDensity(0.6) },
	40: func(in *Instance) { in.SetTint(color.NRGBA{R: 255, G: 200, B: 100, A: 180}) },
	55: (*Instance).Release,
	75: func(in *Instance) { in.SetEmitting(false) },
}

// pinnedRow plays a sample at 45 frames a second, which is out of step with every sample's own clock.
func pinnedRow(t *testing.T, name string) string {
	const fps = 45
	in, row := compileSample(t, name).Play(), fmt.Sprintf("%-8s", name)
	switch name {
	case "tiles":
		in.SetCollision(&engine.TileMap{
			Origin: engine.Point{X: -3, Y: 3}, TileSize: 0.3, Columns: 20, Rows: 20,
			Solid: func(column, row int) bool { return row > 15 || (column*7+row*3)%11 == 0 },
		})
	case "hills":
		in.SetCollision(&engine.HeightField{Origin: engine.Point{X: -2, Y: -1, Z: -1}, Spacing: 1.3, Columns: 3, Heights: []float32{0.4, 0, 0.7, 0.1, -0.3, 0.2}})
	}
	for frame := 1; frame <= 2*fps; frame++ {
		if input := steering[frame]; input != nil && (name == "steered" || name == "groups" && frame < 70) {
			input(in)
		}
		in.Advance(1.0 / fps)
		if frame%fps == 0 {
			row += " " + in.Checksum()
		}
	}
	for i, e := range in.program.effect.Emitters {
		equal(t, name+": "+e.Name+" has particles", in.CountWithin(i) > 0, e.Enabled)
	}
	return row + "\n"
}

func TestChecksumsAreThePinnedOnes(t *testing.T) {
	if *wantKernel != "" {
		equal(t, "the kernel", Kernel(), *wantKernel)
	}
	var got strings.Builder
	for _, name := range pinnedSamples {
		got.WriteString(pinnedRow(t, name))
	}
	if *update {
		if err := os.WriteFile(pinnedFile, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(pinnedFile)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(strings.Fields(got.String()), strings.Fields(string(want))) {
		t.Errorf("the %s kernel gives\n%swhere these are pinned (-update rewrites them):\n%s", Kernel(), &got, want)
	}
}

func TestThePinnedSamplesUseEverySettingAndChoice(t *testing.T) {
	// These cannot touch a particle.
	exempt := []decl.Path{"description", "tags", "pixelsPerUnit", "camera", "exports", "bloom", "emitters.blend", "emitters.material", "emitters.render.ring"}
	used, index := map[string]bool{}, regexp.MustCompile(`\[\d+\]`)
	for _, name := range pinnedSamples {
		fx := compileSample(t, name).effect
		decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
			if key := index.ReplaceAllString(string(at), ""); s.Kind == decl.Value && decl.Inactive(fx, at) == "" {
				used[key] = used[key] || !s.IsDefault(value)
				used[fmt.Sprint(key, ": ", value)] = true
			}
		})
	}
	var check func(at decl.Path, s *decl.Setting)
	check = func(at decl.Path, s *decl.Setting) {
		if slices.Contains(exempt, at) {
			return
		}
		for _, field := range s.Fields {
			check(at.Key(field.Key), field)
		}
		for _, choice := range s.Choices {
			if !used[string(at)+": "+choice] {
				t.Errorf("no sample has %s: %s; %s", at, choice, howToAddASample)
			}
		}
		if s.Kind == decl.Value && len(s.Choices) == 0 && !used[string(at)] {
			t.Errorf("no sample uses %s; %s", at, howToAddASample)
		}
	}
	check("", decl.Of[effect.Effect]())
}

func TestEveryWayToAMomentGivesTheSameParticles(t *testing.T) {
	for _, name := range pinnedSamples {
		program := compileSample(t, name)
		want := at(program, 2).Checksum()
		for _, fps := range []int{24, 60, 144} {
			played, shown := program.Play(), program.Play()
			for frame := range 2 * fps {
				played.Advance(1 / float64(fps))
				shown.Show(float64(frame+1) / float64(fps))
			}
			equal(t, name+", played", played.Checksum(), want)
			equal(t, name+", shown frame by frame", shown.Checksum(), want)
		}
		back := at(program, 5)
		back.Seek(2)
		equal(t, name+", scrubbed back", back.Checksum(), want)
		slow := program.Play()
		slow.AdvanceAll(2)
		equal(t, name+", in one tick", slow.Checksum(), want)
	}
}

func TestASteadyStepWithEveryModuleAllocatesNothing(t *testing.T) {
	in := compileSample(t, "modules").Play()
	events, place := 0, engine.Transform{}
	// One run of many steps, since the mean of several runs is rounded down. AllocsPerRun first makes
	// a run that it does not count, in which the columns grow.
	allocations := testing.AllocsPerRun(1, func() {
		for range 900 {
			place.Position.X = 0.01 - place.Position.X
			in.Move(place)
			in.Advance(in.program.StepLength())
			in.Frame(render.Camera{Position: engine.Vec3{Z: 10}, FieldOfView: 1})
			events += len(in.Events())
		}
	})
	equal(t, "allocations in 900 steps", allocations, 0)
	equal(t, "there were events", events > 0, true)
}
