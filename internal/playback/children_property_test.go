package playback

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// tieEmitters links each emitter to the next in two random ways, since few random effects have such children.
func tieEmitters(fx *effect.Effect, random *rand.Rand) {
	either := func() bool { return random.IntN(2) == 0 }
	events := []effect.ParticleEvent{effect.OnLife, effect.OnLife, effect.OnBirth, effect.OnDeath, effect.OnCollision}
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		e.SubEmitters = nil
		if i+1 == len(fx.Emitters) || !e.IsEmitter() {
			continue
		}
		child, reachable := fx.NameFrom(i, i+1)
		for k := 0; reachable && k < 2; k++ {
			sub := decl.New[effect.SubEmitter]()
			sub.Emitter = child
			sub.Event = events[random.IntN(len(events))]
			sub.InheritVelocity = effect.Constant(float64(random.IntN(2)))
			for _, flag := range []*bool{&sub.Follow, &sub.DieWithParent, &sub.AlongNormal, &sub.InheritRotation, &sub.InheritSize, &sub.InheritColor} {
				*flag = either()
			}
			e.SubEmitters = append(e.SubEmitters, sub)
		}
	}
}

// setOffWhole makes an effect a group, which the particles of a new emitter set off.
func setOffWhole(fx *effect.Effect, random *rand.Rand) *effect.Effect {
	fx = wrapped(fx, func(*effect.Emitter) {})
	coin := func() bool { return random.IntN(2) == 0 }
	shell := effect.NewEmitter("shell")
	shell.Capacity = 3
	shell.Rate = effect.Constant(0.2 / fx.StepLength())
	shell.Lifetime = effect.Constant(7 * fx.StepLength())
	shell.Speed = effect.Constant(2)
	shell.AngularVelocity = effect.Constant(90)
	shell.SubEmitters = []effect.SubEmitter{{
		Emitter: "all", Event: []effect.ParticleEvent{effect.OnBirth, effect.OnDeath, effect.OnLife}[random.IntN(3)],
		Count: effect.Constant(1), Probability: effect.Constant(1), InheritPosition: true,
		Follow: coin(), DieWithParent: coin(), InheritRotation: coin(), InheritSize: coin(), InheritColor: coin(),
	}}
	fx.Emitters = append(fx.Emitters, shell)
	return fx
}

func TestChildrenPlayAlikeWhateverAnInstanceDidBefore(t *testing.T) {
	for seed := range *effectCount {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 18))
			fx := randomeffect.Effect(random)
			tieEmitters(fx, random)
			if seed%2 == 1 {
				fx = setOffWhole(fx, random)
			}
			if len(fx.Validate()) > 0 {
				t.Skip("the links take it past a limit")
			}
			cold := playAt(t, fx, engine.Transform{})
			restarted, restored := cold.program.Play(), cold.program.Play()
			restarted.AdvanceAll(17 * fx.StepLength())
			restarted.Restart()
			restored.AdvanceAll(9 * fx.StepLength())
			var saved Snapshot
			for tick := range 25 {
				cold.Save(&saved)
				mustSucceed(restored.Restore(&saved))
				place := engine.Transform{Position: engine.Vec3{X: random.Float32()}, Orientation: engine.Euler(0, 0, random.Float64()), Scale: 0.5 + random.Float32()}
				dt, input := 2*random.Float64()*fx.StepLength(), random.IntN(8)
				var want []render.Instance
				for i, in := range []*Instance{cold, restarted, restored} {
					switch input {
					case 0, 1:
						in.Move(place)
					case 2:
						in.Teleport(place)
					case 3:
						in.Trigger(randomeffect.Trigger)
					}
					in.Advance(dt)
					var drawn []render.Instance
					for _, batch := range in.Frame(render.Camera{}).Batches {
						drawn = append(drawn, batch.Instances...)
					}
					if i == 0 {
						want = drawn
					}
					unsound := func(p render.Instance) bool { return !exact.Finite(p.Position[0] + p.Position[1] + p.Position[2]) }
					if in.Checksum() != cold.Checksum() || !slices.Equal(drawn, want) || slices.ContainsFunc(drawn, unsound) {
						t.Fatalf("instance %d differs, or is not finite, at tick %d of:\n%s", i, tick, new(effect.File).Bytes(fx))
					}
				}
			}
		})
	}
}
