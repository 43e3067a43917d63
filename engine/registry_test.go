package engine

import (
	"errors"
	"strings"
	"testing"
)

// A systemLog makes systems that write down what happens to them: +a, a and -a for Init, Tick and Dispose.
type systemLog struct {
	Registry
	t     *testing.T
	lines []string
}

type loggedSystem struct {
	log                       *systemLog
	name                      string
	priority                  int
	onInit, onTick, onDispose func() error
}

func (s *loggedSystem) note(prefix string, then func() error) error {
	s.log.lines = append(s.log.lines, prefix+s.name)
	if then != nil {
		return then()
	}
	return nil
}

func (s *loggedSystem) Priority() int        { return s.priority }
func (s *loggedSystem) Init(*Registry) error { return s.note("+", s.onInit) }
func (s *loggedSystem) Tick(Tick) error      { return s.note("", s.onTick) }
func (s *loggedSystem) Dispose() error       { return s.note("-", s.onDispose) }

func (l *systemLog) add(name string, priority int) *loggedSystem {
	system := &loggedSystem{log: l, name: name, priority: priority}
	_, err := l.Register(system)
	equal(l.t, "error", err, nil)
	return system
}

func (l *systemLog) expect(want string) {
	l.t.Helper()
	equal(l.t, "log", strings.Join(l.lines, " "), want)
	l.lines = nil
}

func (l *systemLog) step(want error) {
	l.t.Helper()
	equal(l.t, "the step's error", l.Tick(Tick{DT: tick}), want)
}

func newScheduler(t *testing.T, dt float64, most int) *Scheduler {
	t.Helper()
	scheduler, err := NewScheduler(dt, most)
	if err != nil {
		t.Fatal(err)
	}
	return scheduler
}

func advanceBy(t *testing.T, scheduler *Scheduler, elapsed float64, want int) {
	t.Helper()
	if steps, err := scheduler.Advance(elapsed); steps != want || err != nil {
		t.Errorf("Advance(%v) = %v, %v, want %v steps", elapsed, steps, err, want)
	}
}

func TestDueLeavesTheStepsToItsCaller(t *testing.T) {
	scheduler := newScheduler(t, 0.25, 4)
	steps, dt := scheduler.Due(0.625)
	equal(t, "steps", steps, 2)
	equal(t, "their length", dt, 0.25)
	equal(t, "time", scheduler.Time(), 0)
	equal(t, "fraction", scheduler.Fraction(), 0.5)
}

func TestTheSchedulerRunsWholeFixedSteps(t *testing.T) {
	scheduler := newScheduler(t, 0.25, 4)
	var ticks []Tick
	scheduler.SetOnStep(func(tick Tick) error { ticks = append(ticks, tick); return nil })
	advanceBy(t, scheduler, 0.375, 1)
	equal(t, "fraction", scheduler.Fraction(), 0.5)
	scheduler.SetTimeScale(2)
	advanceBy(t, scheduler, 0.1875, 2)
	same(t, "ticks", ticks, Tick{0.25, 0.25}, Tick{0.25, 0.5}, Tick{0.25, 0.75})
	advanceBy(t, scheduler, 100, 4)
	advanceBy(t, scheduler, 0.0625, 0)
	advanceBy(t, scheduler, -1, 0)
	scheduler.SetTimeScale(0)
	advanceBy(t, scheduler, 1, 0)
	equal(t, "time", scheduler.Time(), 1.75)

	scheduler = newScheduler(t, tick, 0)
	for range 600 {
		advanceBy(t, scheduler, tick, 1)
	}
	equal(t, "time", scheduler.Time(), 10)
}

func TestSystemsRunByPriorityThenRegistration(t *testing.T) {
	l := &systemLog{t: t}
	l.add("a", 5)
	l.add("b", -1)
	l.add("c", 5)
	l.add("d", 0)
	l.step(nil)
	l.expect("+a +b +c +d b d a c")
}

func TestRegisterInsertsThenInitialisesOnce(t *testing.T) {
	l := &systemLog{t: t}
	a := &loggedSystem{log: l, name: "a"}
	a.onInit = func() error {
		equal(t, "there during Init", l.Has(a), true)
		l.add("b", 0)
		return nil
	}
	unregister, err := l.Register(a)
	equal(t, "error", err, nil)
	_, err = l.Register(a)
	equal(t, "registering twice", err, ErrRegistered)
	a.onTick = func() error { l.add("c", 9); return nil }
	l.step(nil)
	l.expect("+a +b a +c b")
	equal(t, "unregistering twice", errors.Join(unregister(), unregister()), nil)
	l.step(nil)
	l.expect("-a b c")
}

func TestASystemThatCannotStartIsNotRegistered(t *testing.T) {
	type uncomparable struct {
		System
		_ []int
	}
	l := &systemLog{t: t}
	failing := &loggedSystem{log: l, name: "a", onInit: func() error { return errors.ErrUnsupported }}
	for _, system := range []System{nil, (*ParticleSystem)(nil), uncomparable{}, failing} {
		_, err := l.Register(system)
		equal(t, "refused", err != nil, true)
	}
	equal(t, "count", l.Count(), 0)
	l.expect("+a")
}

func TestUnregisterDisposesOnceAtOnce(t *testing.T) {
	l := &systemLog{t: t}
	a, b := l.add("a", 0), l.add("b", 0)
	l.add("c", 0)
	var found []bool
	a.onTick = func() error {
		for _, system := range []System{b, b, a} {
			was, err := l.Unregister(system)
			equal(t, "error", err, nil)
			found = append(found, was)
		}
		return nil
	}
	l.step(nil)
	l.step(nil)
	l.expect("+a +b +c a -b -a c c")
	same(t, "found", found, true, false, true)
}

func TestAFailedStepLeavesTheNextWhole(t *testing.T) {
	l, scheduler := &systemLog{t: t}, newScheduler(t, 1, 0)
	l.Attach(scheduler)
	a := l.add("a", 0)
	l.add("b", 0)
	l.expect("+a +b")
	for _, c := range []struct {
		fail func() error
		want error
	}{
		{func() error { return errors.ErrUnsupported }, errors.ErrUnsupported},
		{func() error { return l.Tick(Tick{}) }, ErrNestedStep},
		{func() error { return scheduler.Step(1) }, ErrNestedStep},
		{func() error { _, err := scheduler.Advance(1); return err }, ErrNestedStep},
		{func() error { panic(errors.ErrUnsupported) }, nil},
	} {
		a.onTick = c.fail
		func() {
			defer func() { equal(t, "panicked", recover() != nil, c.want == nil) }()
			_, err := scheduler.Advance(3)
			equal(t, "error", err, c.want)
		}()
		a.onTick = nil
		advanceBy(t, scheduler, 1, 1)
		l.expect("a a b")
	}
}

func TestDisposeGoesBackwardsAndReturnsTheFirstFailure(t *testing.T) {
	l, first := &systemLog{t: t}, errors.New("first")
	l.add("a", 2)
	l.add("b", 0).onDispose = func() error { return errors.New("second") }
	l.add("c", 1).onDispose = func() error { return first }
	equal(t, "error", l.Dispose(), first)
	equal(t, "error the second time", l.Dispose(), nil)
	l.step(nil)
	l.expect("+a +b +c -a -c -b")
	_, err := l.Register(new(ParticleSystem))
	equal(t, "registering afterwards", err, ErrDisposed)
}

func TestDetachRestoresOnlyWhatItCovered(t *testing.T) {
	l, scheduler := &systemLog{t: t}, newScheduler(t, 1, 0)
	l.add("registry", 0)
	l.expect("+registry")
	runs := func(want string) {
		t.Helper()
		advanceBy(t, scheduler, 1, 1)
		l.expect(want)
	}
	scheduler.SetOnStep((&loggedSystem{log: l, name: "earlier"}).Tick)
	detach := l.Attach(scheduler)
	runs("registry")
	detach()
	runs("earlier")

	detachAgain := l.Attach(scheduler)
	detach()
	runs("registry")
	detachOther := new(Registry).Attach(scheduler)
	detachAgain()
	runs("")
	detachOther()
	runs("earlier")

	detach = l.Attach(scheduler)
	scheduler.SetOnStep((&loggedSystem{log: l, name: "later"}).Tick)
	detach()
	runs("later")
}
