package inputreplay

import (
	"math"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

func neverGiveUp() bool { return false }

func bothWays(t *testing.T, settings string) (*playback.Program, *player.Instance) {
	t.Helper()
	file, err := effect.Parse("a.fx.yaml", []byte(`{`+settings+` duration: 1, loop: true, prewarm: 0.2, emitters: [
		{name: a, lifetime: 0.7, rate: 40, ratePerUnit: 5, speed: [1, 2], bursts: [{trigger: pop, count: 9}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: file.Bytes(file.Effect)}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	program, _ := playback.Compile(file.Effect, assets.Disk(t.TempDir()))
	return program, loaded.Play()
}

func TestAGameShowsWhatAPlayerAtItsRateDoes(t *testing.T) {
	for name, c := range map[string]struct {
		settings string
		rate     int
	}{
		"slow":                  {"", 15},
		"half rate":             {"", 30},
		"fast":                  {"", 144},
		"fast, in whole steps":  {"interpolate: false,", 144},
		"dropping time":         {"maxStepsPerTick: 2,", 15},
		"stepping by its ticks": {"fixedTimeStep: off,", 144},
	} {
		t.Run(name, func(t *testing.T) {
			program, played := bothWays(t, c.settings)
			// One unit a step along X, and a trigger at half a second.
			var path []engine.Transform
			for step := range 200 {
				path = append(path, engine.Transform{Position: engine.Vec3{X: float32(step)}})
			}
			recording := new(Recording).Along(path).With(Event{Step: 30, Kind: Trigger, Name: "pop"})
			game := NewGame(program, float64(c.rate))
			sums := []string{""}
			rate := float64(c.rate)
			played.Advance(0)
			for frame := 1; frame <= 2*c.rate; frame++ {
				if frame == c.rate/2+1 {
					played.Trigger("pop")
				}
				step, part := frame*60/c.rate, frame*60%c.rate
				played.Move(path[step].Lerp(path[step+1], float32(float64(part)/rate)))
				played.Advance(1 / rate)
				shown := game.Show(recording, (float64(frame)+0.5)/rate, neverGiveUp)
				got, want := shown.Frame(render.Camera{}).Batches[0].Instances, played.Frame(render.Camera{}).Batches[0].Instances
				if len(want) == 0 || !reflect.DeepEqual(got, want) {
					t.Fatalf("frame %d shows %d particles that differ from the player's %d", frame, len(got), len(want))
				}
				sums = append(sums, played.Checksum())
			}
			for _, frame := range []int{c.rate + 3, 2, 2 * c.rate, c.rate / 2} {
				if game.Show(recording, float64(frame)/rate, neverGiveUp).Checksum() != sums[frame] {
					t.Errorf("scrubbing to frame %d differs from playing to it", frame)
				}
			}
			still := recording.Along(path[:70])
			game.Show(recording, 2, neverGiveUp)
			if game.Show(still, 2, neverGiveUp).Checksum() != NewGame(program, rate).Show(still, 2, neverGiveUp).Checksum() {
				t.Error("frames of the last recording are left over")
			}
		})
	}
}

func TestARouteGoesWhereItsShapeSays(t *testing.T) {
	sin, cos := math.Sincos(75 * math.Pi / 180)
	for name, c := range map[string]struct {
		route Route
		step  int64
		want  engine.Vec3
	}{
		"a line starts in the middle": {Route{Course: Line}, 0, engine.Vec3{}},
		"a line's speed is even":      {Route{Course: Line}, 1, engine.Vec3{X: 1}},
		"a line turns at its end":     {Route{Course: Line}, 6, engine.Vec3{X: -2}},
		"a circle lies on the ground": {Route{Course: Circle}, 2, engine.Vec3{Z: -2}},
		"a flat circle stands up":     {Route{Course: Circle, Flat: true}, 10, engine.Vec3{Y: 2}},
		"a swing starts to one side":  {Route{Course: Swing}, 0, engine.Vec3{X: float32(-2 * sin), Y: float32(2 * cos)}},
		"a jump waits":                {Route{Course: Jump}, 3, engine.Vec3{X: -2}},
		"a jump comes at half a lap":  {Route{Course: Jump}, 4, engine.Vec3{X: 2}},
	} {
		c.route.Size = 4
		c.route.Speed = 0.5
		c.route.Step = 0.25
		if got := new(Recording).On(c.route).TransformAt(c.step).Position; got.Sub(c.want).Length() > 1e-5 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestATeleportLeavesNothingOnTheWay(t *testing.T) {
	program, _ := bothWays(t, "")
	recording := new(Recording).On(Route{Course: Jump, Size: 100, Speed: 1, Step: program.StepLength()})
	sought := program.Play()
	sought.Follow(recording)
	sought.Seek(0.7)
	for name, in := range map[string]*playback.Instance{"seeking": sought, "a game": NewGame(program, 15).Show(recording, 0.7, neverGiveUp)} {
		sides := map[float64]int{}
		for _, p := range dump.Of(in, true).Emitters[0].Particles {
			sides[math.Round(float64(p.Position[0])/5)*5]++
		}
		if len(sides) != 2 || sides[-50] == 0 || sides[50] == 0 {
			t.Errorf("%s leaves particles at %v, want them at -50 and 50", name, sides)
		}
	}
}
