package settingsform

import (
	"cmp"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// sampleParticles plays the first seconds of the effect, and gives an emitter's particles at several
// moments, youngest first.
func sampleParticles(w *workspace.Workspace, fx *effect.Effect, index int) (samples []dump.Particle) {
	// The window waits for this, so it is bounded in particles and in work.
	const sampleTimes, enough, most, work = 24, 1000, 20_000, 1e7
	program, _ := playback.Compile(fx, w.Assets()) // The live preview reports any problems.
	played := program.Play()
	total := func(count func(emitter int) int) (sum int) {
		for i := range fx.Emitters {
			sum += count(i)
		}
		return sum
	}
	// A burst that is yet to come shows only in the capacity.
	played.SetDensity(min(1, enough/float64(1+total(w.Count)), most/float64(fx.Emitters[index].Capacity)))
	played.Meter().Allow(work)
	span := min(fx.Duration+fx.Emitters[index].Lifetime.Max, 8)
	for n := 1.0; n <= sampleTimes; n++ {
		played.Seek(span * n * n / (sampleTimes * sampleTimes)) // closer together at first, to catch a burst
		if played.Meter().Spent() || total(played.Count) > 2*most || len(samples) > 2*most {
			break
		}
		samples = append(samples, dump.Of(played, true).Emitters[index].Particles...)
	}
	slices.SortStableFunc(samples, func(a, b dump.Particle) int { return cmp.Compare(a.Age, b.Age) })
	return samples
}

// An axisDirection is the positive or negative direction of one axis.
type axisDirection struct {
	axis int
	sign float64
}

func (h axisDirection) of(p dump.Particle) float64 { return h.sign * float64(p.Position[h.axis]) }

func (h axisDirection) farthest(samples []dump.Particle) float64 {
	return h.of(slices.MaxFunc(samples, func(a, b dump.Particle) int { return cmp.Compare(h.of(a), h.of(b)) }))
}

// roundedLike rounds x to the place of the second digit of scale.
func roundedLike(scale, x float64) effect.Number {
	grain := math.Pow(10, 1-math.Floor(math.Log10(scale)))
	return effect.Constant(math.Round(x*grain)/grain + 0)
}

// fallsToTheGround reports whether particles are born on or above y 0, and a fair share come down.
func fallsToTheGround(samples []dump.Particle) bool {
	if len(samples) == 0 {
		return false
	}
	share := func(among []dump.Particle, is func(dump.Particle) bool) float64 {
		count := 0
		for _, p := range among {
			if is(p) {
				count++
			}
		}
		return float64(count) / float64(len(among))
	}
	// A particle born on the ground and going down is as good as under it.
	buried := func(p dump.Particle) bool {
		return p.Position[1] < 0 || p.Position[1] == 0 && p.Velocity[1] < 0
	}
	falling := func(p dump.Particle) bool { return p.Velocity[1] < 0 }
	return share(samples[:len(samples)/20+1], buried) < 0.2 && share(samples, falling) > 0.1
}

// fitCollider places a new collider where particles will hit it. A plane goes on the ground, if they fall
// from above it. Anything else goes halfway along their path, clear of where they spawn.
func fitCollider(c *effect.Collider, samples []dump.Particle) {
	if c.Type == effect.ColliderPlane && fallsToTheGround(samples) {
		c.Position, c.Normal = effect.Vector{}, effect.Vector{Y: effect.Constant(1)}
		return
	}
	c.Position.Y = effect.Constant(-0.5) // for particles that go nowhere
	if len(samples) == 0 {
		return
	}
	youngest := samples[:len(samples)/20+1]
	reach := func(h axisDirection) float64 { return h.farthest(samples) - h.farthest(youngest) }
	down := axisDirection{1, -1}
	way := slices.MaxFunc([]axisDirection{down, {1, 1}, {0, 1}, {0, -1}, {2, 1}, {2, -1}}, func(a, b axisDirection) int { return cmp.Compare(reach(a), reach(b)) })
	if reach(down) > reach(way)/3 {
		way = down
	}
	travel := reach(way)
	if travel < 1e-3 {
		return
	}
	tidy := func(x float64) effect.Number { return roundedLike(travel, x) }
	vector := func(v [3]float64) effect.Vector { return effect.Vector{X: tidy(v[0]), Y: tidy(v[1]), Z: tidy(v[2])} }

	halfway := way.farthest(youngest) + travel/2
	var centre [3]float64
	if c.Type == effect.ColliderPlane {
		var normal [3]effect.Number
		centre[way.axis] = way.sign * halfway
		normal[way.axis] = effect.Constant(-way.sign)
		c.Position = vector(centre)
		c.Normal = effect.Vector{X: normal[0], Y: normal[1], Z: normal[2]}
		return
	}
	met := slices.MinFunc(samples, func(a, b dump.Particle) int {
		return cmp.Compare(math.Abs(way.of(a)-halfway), math.Abs(way.of(b)-halfway))
	})
	for axis := range centre {
		centre[axis] = float64(met.Position[axis])
	}
	c.Position = vector(centre)
	if c.Type == effect.ColliderSphere {
		c.Radius = tidy(travel / 4)
	} else {
		side := tidy(travel / 2)
		c.Size = effect.Scale{X: side, Y: side, Z: side}
	}
}

// refitRetypedCollider places and sizes a collider afresh if the edit at path gave it another type.
// A sphere that becomes a box, or the reverse, stays where it is.
func refitRetypedCollider(w *workspace.Workspace, fx *effect.Effect, path decl.Path) *effect.Effect {
	at := path.Parent()
	collider, before := decl.Get[effect.Collider](fx, at), decl.Get[effect.Collider](w.Effect(), at)
	if path != at.Key("type") || collider.Type == before.Type {
		return fx
	}
	index, _ := document.EmitterIndex(path)
	list := effect.EmitterPath(index).Key("colliders")
	item, _ := at.IndexIn(list)
	without := decl.With(fx, list, slices.Delete(slices.Clone(fx.Emitters[index].Colliders), item, item+1))
	fitCollider(&collider, sampleParticles(w, without, index))
	if before.Position.Param != "" || before.Type != effect.ColliderPlane && collider.Type != effect.ColliderPlane {
		collider.Position = before.Position
	}
	return decl.With(fx, at, collider)
}
