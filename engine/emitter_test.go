package engine

import "testing"

func TestRefusedOptionsLeaveTheOldOnesInForce(t *testing.T) {
	s := start(t, Options{Rate: 5})
	for _, wrong := range []Options{{Rate: -1}, {Rate: 7, Capacity: 3}} {
		equal(t, "refused", s.SetOptions(wrong) != nil, true)
		equal(t, "rate", s.Options().Rate, 5)
	}
}

func TestSharedOptionsPlayAsOwnOnesAndAreCopiedBeforeAChange(t *testing.T) {
	options := Options{Rate: 100, Speed: Between(1, 2), Gravity: Vec3{Y: -1}}
	compiled, err := Compile(options)
	if err != nil {
		t.Fatal(err)
	}
	options.Seed = 7
	own := start(t, options)
	sharing, changed := compiled.New(7), compiled.New(8)
	changed.SetGravity(Vec3{X: 5})
	changed.SetEmitting(false)
	run(own, 10, tick)
	run(sharing, 10, tick)
	sameParticles(t, sharing, own)
	equal(t, "the changed one's gravity", changed.Options().Gravity, Vec3{X: 5})

	equal(t, "allocations", testing.AllocsPerRun(5, func() {
		equal(t, "error", changed.SetCompiled(compiled, 9), nil)
		changed.SetRate(3)
	}), 0)
	equal(t, "gravity once shared again", changed.Options().Gravity, options.Gravity)
	equal(t, "seed", changed.Options().Seed, 9)
	equal(t, "the sharing one's rate", sharing.Options().Rate, 100)
	equal(t, "another capacity is refused", start(t, Options{Capacity: 3}).SetCompiled(compiled, 0) != nil, true)
}
