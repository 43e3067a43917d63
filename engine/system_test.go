package engine

import (
	"slices"
	"testing"
)

// A steppedEmitters has emitters named by letters, and writes down each one's steps.
type steppedEmitters struct {
	ParticleSystem
	t      *testing.T
	named  map[rune]*Simulation
	during map[rune]func()
	order  string
}

func trackEmitters(t *testing.T, names string) *steppedEmitters {
	e := &steppedEmitters{t: t, named: map[rune]*Simulation{}, during: map[rune]func(){}}
	for _, name := range "abcd" {
		e.named[name] = start(t, Options{OnStep: func(float64) {
			e.order += string(name)
			if e.during[name] != nil {
				e.during[name]()
			}
		}})
	}
	e.track(names)
	return e
}

func (e *steppedEmitters) track(names string) {
	for _, name := range names {
		if got, err := e.Track(e.named[name]); got != e.named[name] || err != nil {
			e.t.Errorf("Track(%c) = %p, %v", name, got, err)
		}
	}
}

func (e *steppedEmitters) untrack(name rune, want bool) {
	if found, err := e.Untrack(e.named[name]); found != want || err != nil {
		e.t.Errorf("Untrack(%c) = %v, %v, want %v", name, found, err, want)
	}
}

func (e *steppedEmitters) step(want string) {
	e.t.Helper()
	e.order = ""
	equal(e.t, "error", e.Tick(Tick{DT: tick}), nil)
	equal(e.t, "order", e.order, want)
}

func scheduleEmitters(t *testing.T, dt float64, emitters ...*Simulation) *Scheduler {
	scheduler := newScheduler(t, dt, 0)
	registry := new(Registry)
	particles := new(ParticleSystem)
	registry.Attach(scheduler)
	_, err := registry.Register(particles)
	equal(t, "error", err, nil)
	for _, emitter := range emitters {
		_, err = particles.Track(emitter)
		equal(t, "error", err, nil)
	}
	return scheduler
}

func TestPriorityHasADefaultAndCanBeSet(t *testing.T) {
	var particles ParticleSystem
	equal(t, "default", particles.Priority(), DefaultParticlePriority)
	equal(t, "error", particles.SetPriority(0), nil)
	equal(t, "set", particles.Priority(), 0)
}

func TestTrackUntrackAndClear(t *testing.T) {
	e := trackEmitters(t, "bacb")
	e.step("bac")
	e.untrack('a', true)
	e.untrack('a', false)
	same(t, "emitters", slices.Collect(e.Emitters()), e.named['b'], e.named['c'])
	equal(t, "count", e.Count(), 2)
	equal(t, "error", e.Clear(), nil)
	equal(t, "count", e.Count(), 0)
	e.step("")
	_, err := e.Track(nil)
	equal(t, "nil is refused", err != nil, true)
}

func TestEmittersStepOnceByTheSchedulersStep(t *testing.T) {
	busy, quiet := start(t, Options{Rate: 4, Lifetime: forever, FixedTimeStep: 0.01}), start(t, Options{})
	busy.SetTimeScale(3)
	advanceBy(t, scheduleEmitters(t, 0.25, busy, quiet), 2, 8)
	same(t, "times", []float64{busy.Time(), quiet.Time()}, 2, 2)
	equal(t, "births", busy.Count(), 8)
}

func TestChangesDuringAStepCountInIt(t *testing.T) {
	e := trackEmitters(t, "abc")
	e.during['a'] = func() {
		e.untrack('b', true)
		e.track("d")
		e.untrack('a', true)
		e.track("a")
		equal(t, "a step inside", e.Tick(Tick{}), ErrNestedStep)
	}
	e.step("acd")
	clear(e.during)
	e.step("cda")
	e.during['c'] = func() { equal(t, "error", e.Clear(), nil) }
	e.step("c")
}

func TestFieldsSeeTheSharedClockOrTheEmittersOwn(t *testing.T) {
	var times []float64
	options := Options{Forces: forcesOf(FieldFunc(func(_, _ Vec3, time float64) Vec3 {
		times = append(times, time)
		return Vec3{}
	}))}
	old, young := start(t, options), start(t, options)
	throwInto(old, Vec3{}, Vec3{})
	throwInto(young, Vec3{}, Vec3{})
	run(old, 2, 5)
	same(t, "alone", times, 0, 5)
	times = nil
	advanceBy(t, scheduleEmitters(t, 0.25, old, young), 0.5, 2)
	same(t, "under the system", times, 0.25, 0.25, 0.5, 0.5)
}

func TestDisposeIsFinalAndLeavesParticles(t *testing.T) {
	e := trackEmitters(t, "ab")
	a := e.named['a']
	a.Emit(3, nil)
	equal(t, "disposed", e.Disposed(), false)
	same(t, "errors", []error{e.Dispose(), e.Dispose()}, nil, nil)
	equal(t, "disposed", e.Disposed(), true)
	e.step("")
	same(t, "emitters and particles", []int{e.Count(), a.Count()}, 0, 3)
	_, tracking := e.Track(a)
	_, untracking := e.Untrack(a)
	same(t, "errors", []error{tracking, untracking, e.Clear(), e.SetPriority(1)}, slices.Repeat([]error{ErrDisposed}, 4)...)
}

func TestAStepAllocatesNothing(t *testing.T) {
	options := Options{Capacity: 50, Rate: 100, Forces: everyKindOfForce(1)}
	scheduler := scheduleEmitters(t, tick, start(t, options), start(t, options))
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		for range 120 {
			advanceBy(t, scheduler, tick, 1)
		}
	}), 0)
}
