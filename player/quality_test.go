package player

import (
	"fmt"
	"testing"
)

const graded = `{loop: true, emitters: [
  {name: core, rate: 60, subEmitters: [{emitter: ash, event: death}, {emitter: tail, event: life}]},
  {name: ash, minQuality: medium},
  {name: tail, minQuality: high, bursts: [{}]},
  {name: extras, minQuality: medium, emitters: [{name: smoke, rate: 60}, {name: haze, rate: 60, minQuality: high}]}]}`

func gradedCounts(count func(string) int) [5]int {
	return [5]int{count("core"), count("ash"), count("tail"), count("extras/smoke"), count("extras/haze")}
}

func TestAnEmitterPlaysFromItsLowestQualityUp(t *testing.T) {
	fx := load(t, graded)
	in, pool, world := fx.Play(), fx.NewPool(2), NewWorld()
	early, earlyHandle := pool.Play(), world.Play(fx)
	for _, c := range []struct {
		quality Quality
		want    [5]int
	}{
		{QualityLow, [5]int{60}}, {"best", [5]int{60}}, {QualityHigh, [5]int{60, 60, 60, 60, 60}}, {QualityMedium, [5]int{60, 60, 0, 60}},
	} {
		in.SetQuality(c.quality)
		pool.SetQuality(c.quality)
		world.SetQuality(c.quality)
		late := world.Play(fx)
		for range 180 {
			in.Advance(step)
			pool.Advance(step)
			world.Advance(step)
		}
		for _, count := range []func(string) int{in.CountOf, early.CountOf, earlyHandle.CountOf, late.CountOf} {
			equal(t, "counts at "+string(c.quality), gradedCounts(count), c.want)
		}
	}
	late := pool.Play()
	run(late, 3)
	equal(t, "counts of a later one of the pool", gradedCounts(late.CountOf), [5]int{60, 60, 0, 60})
}

func TestALoopThatTheQualityLeavesOutComesBack(t *testing.T) {
	world := NewWorld()
	world.SetQuality(QualityLow)
	h := world.Play(load(t, "{loop: true, emitters: [{name: a, rate: 60, minQuality: high}]}"))
	advanceWorld(world, 3)
	equal(t, "particles", h.Count(), 0)
	world.SetQuality(QualityHigh)
	advanceWorld(world, 2)
	equal(t, "particles", h.Count(), 60)
}

func TestTheQualityIsInASnapshot(t *testing.T) {
	fx := load(t, graded)
	in, other := fx.Play(), fx.Play()
	in.SetQuality(QualityLow)
	var saved Snapshot
	in.Save(&saved)
	equal(t, "error", other.Restore(&saved), nil)
	run(other, 2)
	equal(t, "counts", gradedCounts(other.CountOf), [5]int{60})
}

func TestAReloadKeepsTheQualityAndTheCollision(t *testing.T) {
	const text = `{loop: true, emitters: [{name: a, rate: 60, minQuality: %s},
		{name: b, bursts: [{}], lifetime: 9, velocity: {y: -%d}, colliders: [{game: true, bounce: 0}]}]}`
	studio := newStudio(t, fmt.Sprintf(text, "low", 5))
	in := studio.effect.Play()
	in.SetQuality(QualityMedium)
	in.SetCollision(rayFloor(-1))
	run(in, 0.5)
	studio.save(watchedName, fmt.Sprintf(text, "high", 6))
	run(in, 0.25)
	equal(t, "particles that need high quality", in.CountOf("a"), 0)
	nearPoint(t, "resting place", youngest(t, in, 1).Position, 0, -1, 0)
}

func advanceWorld(world *World, seconds int) {
	for range seconds * 60 {
		world.Advance(step)
	}
}

// stream has a number of particles alive, of a priority.
func stream(t *testing.T, alive, priority int) *Effect {
	return load(t, fmt.Sprintf("{loop: true, emitters: [{name: a, rate: %d, capacity: 9000, priority: %d}]}", alive, priority))
}

func TestABudgetThinsTheLeastImportantFirstAndRecovers(t *testing.T) {
	world := NewWorld()
	grouped := load(t, "{loop: true, emitters: [{name: g, priority: 3, emitters: [{name: a, rate: 1000, priority: -1}]}]}")
	handles := [3]Handle{world.Play(stream(t, 1000, -1)), world.Play(stream(t, 1000, 0)), world.Play(grouped)}
	for _, c := range []struct {
		budget int
		want   [3]float64
	}{
		{3100, [3]float64{1000, 1000, 1000}}, {2500, [3]float64{500, 1000, 1000}}, {1250, [3]float64{0, 250, 1000}},
		{400, [3]float64{0, 0, 400}}, {2200, [3]float64{200, 1000, 1000}}, {0, [3]float64{1000, 1000, 1000}},
	} {
		world.SetBudget(c.budget)
		advanceWorld(world, 7)
		// It holds steady, and does not only pass through the right count.
		for range 120 {
			world.Advance(step)
			for i, h := range handles {
				near(t, fmt.Sprint("stream ", i, " within ", c.budget), float64(h.Count()), c.want[i], 20)
			}
		}
	}
	world.SetBudget(1500)
	advanceWorld(world, 1)
	equal(t, "allocations", testing.AllocsPerRun(60, func() { world.Advance(step) }), 0)
}

func TestALoneFlashOutlastsAllLesserThings(t *testing.T) {
	world := NewWorld()
	world.SetBudget(100)
	lesser := world.Play(load(t, "{loop: true, emitters: [{name: a, rate: 20, lifetime: 4, priority: -1}]}"))
	advanceWorld(world, 4)
	world.Play(stream(t, 3000, 1))
	flash := load(t, "{duration: 0.1, emitters: [{name: a, bursts: [{}], lifetime: 0.05}]}")
	shown := 0
	for range 360 {
		h := world.Play(flash)
		world.Advance(step)
		if shown = h.Count(); lesser.Count() > 0 {
			equal(t, "flashes while lesser particles live", shown, 1)
		}
	}
	equal(t, "flashes at last", shown, 0)
}

func TestABudgetGivesTheSameParticlesEveryTime(t *testing.T) {
	fx := load(t, presetText(t, "campfire"))
	play := func(budget int) string {
		world := NewWorld()
		world.SetBudget(budget)
		h := world.Play(fx)
		world.Play(fx)
		advanceWorld(world, 3)
		return h.Checksum()
	}
	equal(t, "checksum", play(50), play(50))
	equal(t, "a budget that is met changes nothing", play(1e6), play(0))
	equal(t, "one that is not does", play(50) != play(0), true)
}
