package player_test

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// randomInput picks one of a game's calls, or mostly none.
func randomInput(random *rand.Rand) func(*player.Instance) {
	point, number := engine.Vec3{X: random.Float32(), Y: random.Float32(), Z: random.Float32()}, random.Float64()
	place := engine.Transform{Position: point, Orientation: engine.Euler(0, number, random.Float64()), Scale: 0.5 + random.Float32()}
	trigger := func(in *player.Instance) { in.Trigger(randomeffect.Trigger) }
	inputs := []func(*player.Instance){
		trigger, trigger, trigger,
		func(in *player.Instance) { in.Move(place) },
		func(in *player.Instance) { in.Teleport(place) },
		func(in *player.Instance) { in.SetNumber("number", number) },
		func(in *player.Instance) { in.SetPoint("point", point) },
		func(in *player.Instance) { in.SetColor("color", color.NRGBA{R: uint8(255 * number), A: 255}) },
		func(in *player.Instance) { in.SetDensity(max(2*number-0.5, 0)) },
		func(in *player.Instance) { in.Listen(player.EventBirth | player.EventDeath) },
		(*player.Instance).Stop, (*player.Instance).Kill, (*player.Instance).Resume, (*player.Instance).Resume,
		(*player.Instance).Release, (*player.Instance).Restart,
	}
	if choice := random.IntN(4 * len(inputs)); choice < len(inputs) {
		return inputs[choice]
	}
	return func(*player.Instance) {}
}

// onlyTriggered has an effect wait for its trigger, which few random ones do.
func onlyTriggered(fx *effect.Effect) {
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		e.Rate = effect.Number{}
		e.RatePerUnit = effect.Number{}
		e.MinAlive = 0
		e.Bursts = []effect.Burst{{Count: effect.Constant(3), Cycles: 1, Trigger: randomeffect.Trigger}}
	}
}

func TestAPoolOfOneEqualsAnInstance(t *testing.T) {
	const flat, effects = 90, 120
	camera, shown := render.Camera{Position: engine.Vec3{X: 1, Z: 10}, FieldOfView: 1}, 0
	for seed := range uint64(effects) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 15))
			invented := randomeffect.SometimesGrouped(random, seed, flat)
			if seed%3 == 0 && seed < flat {
				onlyTriggered(invented)
			}
			text := new(effect.File).Bytes(invented)
			fx, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: text}}, "a.fx.yaml")
			if err != nil {
				t.Fatal(err)
			}
			pool := fx.NewPool(1)
			// The pool's instance has a past.
			randomInput(random)(pool.Play())
			pool.Advance(0.1)
			pooled, alone := pool.Play(player.Seed(4), player.At(1, 2, 3)), fx.Play(player.Seed(4), player.At(1, 2, 3))
			most := 0
			for tick := range 80 {
				input, dt := randomInput(random), 2.5*random.Float64()*invented.StepLength()
				input(pooled)
				input(alone)
				pool.Advance(dt)
				alone.Advance(dt)
				most = max(most, alone.Count())
				var differs string
				switch {
				// The checksum has the step in it, and a pool stops the clock of what is over for good.
				case pooled.Count() != alone.Count() || alone.Count() > 0 && pooled.Checksum() != alone.Checksum():
					differs = "particles"
				case !slices.Equal(slices.Collect(pool.Events()), slices.Collect(alone.Events())):
					differs = "events"
				case !slices.EqualFunc(pool.Frame(camera).Batches, alone.Frame(camera).Batches, sameBatch):
					differs = "frames"
				default:
					continue
				}
				t.Fatalf("the %s differ at tick %d of:\n%s", differs, tick, text)
			}
			shown += min(most, 1)
		})
	}
	if !t.Failed() && shown < effects/2 {
		t.Errorf("only %d of %d effects had any particles", shown, effects)
	}
}

func sameBatch(a, b render.Batch) bool { return reflect.DeepEqual(a, b) }
