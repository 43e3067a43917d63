package engine

import (
	"image/color"
	"reflect"
	"slices"
	"testing"
)

// everythingOn gives options that use each part of a step.
func everythingOn() Options {
	ramp, some := straight(1, 0.5).Bake(), Between(0.5, 2)
	orbitBlock := FieldFunc(func(position, _ Vec3, _ float64) Vec3 { return position.Cross(up) })
	return Options{
		Rate: 100, RatePerUnit: 10, RateOverTime: straight(1, 2), SmoothEmission: true,
		Duration: 0.7, Loop: true, Bursts: []Burst{{Time: 0.3, Count: 5, MaxCount: 9}, {Count: 3, Interval: 0.1, Cycles: 9, Trigger: "go"}},
		Lifetime: Between(0.5, 1), Speed: some, Velocity: [3]Range{some, some, some}, InheritVelocity: some, Acceleration: [3]Range{some},
		RadialAcceleration: some, TangentialAcceleration: some, Orbit: some, RadialSpeed: some, Drag: some, AngularVelocity: some,
		Size: some, FlipX: 0.5, Palette: []color.NRGBA{white, pureRed}, Gravity: downwards, Forces: []Force{{Field: orbitBlock, Anchor: AnchorTransform}},
		Colliders: []Collider{
			{Anchor: AnchorTransform, Position: Vec3{Y: -0.3}, Bounce: 0.5, Friction: 0.1, LifeLoss: 0.1},
			{Anchor: AnchorTransform, Kind: ColliderSphere, Position: Vec3{X: 2}, Radius: 0.4},
			{Anchor: AnchorTransform, Kind: ColliderBox, Position: Vec3{Z: 1}, Size: Vec3{3, 1, 1}},
		},
		Record: EventBirth | EventDeath | EventCollision, SpeedOverLife: ramp, SpinOverLife: ramp, DragOverLife: ramp, SizeBySpeed: ramp, ColorBySpeed: redToBlue, FullSpeed: 9,
		FrameSequence: []int{0, 1}, MaxRate: 200, Hold: Hold{Start: 0.2, End: 0.45}, Pose: alongX(0, 2), EndSize: some, EndTint: MixedTint(pureRed, pureBlue), Paths: []Path{{PerSecond: 5, PerUnit: 2}}, OtherSequences: [][]int{{2, 3}}, StartFrame: Between(0, 1),
	}
}

func TestRestoringIsNeverHavingStopped(t *testing.T) {
	type outcome struct {
		events []Event
		drawn  Buffers
		tags   []uint64
		stats  Stats
	}
	tagged := func() (*Simulation, *Column[uint64]) {
		var tags *Column[uint64]
		o := everythingOn()
		o.Init = func(p Particle, _ *EmitContext) { tags.Set(p, p.ID()*7) }
		s := start(t, o)
		tags = NewColumn[uint64](s)
		return s, tags
	}
	finish := func(s *Simulation, tags *Column[uint64]) (end outcome) {
		s.Release()
		end.events = eventsOver(s, 30, tick, EventBirth|EventDeath|EventCollision|EventPath)
		end.stats = s.Stats()
		end.tags = slices.Clone(tags.Values())
		s.Fill(&end.drawn, 0, s.Count(), 0.5)
		end.stats.Bytes = 0
		return end
	}
	s, tags := tagged()
	run(s, 40, tick)
	s.Trigger("go")
	s.SetTransform(atX(1))
	var saved Snapshot
	s.Save(&saved)
	want := finish(s, tags)
	fresh, freshTags := tagged()
	for target, column := range map[*Simulation]*Column[uint64]{s: tags, fresh: freshTags} {
		if err := target.Restore(&saved); err != nil {
			t.Fatal(err)
		}
		if got := finish(target, column); len(got.events) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("a restored run differs (fresh: %v)", target == fresh)
		}
	}
	for name, other := range map[string]Options{"no column": {}, "2D": {Dimensions: 2}, "too small": {Capacity: 1}} {
		equal(t, name+" is refused", start(t, other).Restore(&saved) != nil, true)
	}
	equal(t, "an empty snapshot is refused", start(t, Options{}).Restore(new(Snapshot)) != nil, true)
}

func TestWithEverythingOnNothingAllocatesOnceWarm(t *testing.T) {
	s := start(t, everythingOn())
	NewColumn[int](s)
	var saved Snapshot
	refuse := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	options, x := s.Options(), 0.0
	play := func() {
		for range 60 {
			x += 0.01
			s.SetTransform(atX(x))
			s.Step(tick)
			s.EmitFrom(Parent{Time: s.Time(), Places: true}, 1)
			s.Buffers()
		}
		s.Trigger("go")
		s.Release()
	}
	for range 30 {
		play()
		s.Save(&saved)
	}
	for name, work := range map[string]func(){
		"steps": play, "SetOptions": func() { refuse(s.SetOptions(options)) },
		"Save": func() { s.Save(&saved) }, "Restore": func() { refuse(s.Restore(&saved)) },
	} {
		equal(t, name+" allocations", testing.AllocsPerRun(5, work), 0)
	}
}
