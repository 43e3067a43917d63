package engine

import (
	"errors"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// ErrNestedStep is the error for a step started inside another.
var ErrNestedStep = errors.New("engine: a step was started inside a step")

// A Tick is one step of a shared clock.
type Tick struct {
	// DT is the step's length, and Time the clock at its end.
	DT, Time float64
}

// A Scheduler turns a game's uneven frames into whole fixed steps.
type Scheduler struct {
	pacer    pacer
	clock    clock
	steps    int64
	callback *stepCallback
	running  bool
}

// A stepCallback remembers the one it covers, which returns when it is detached.
type stepCallback struct {
	run      func(Tick) error
	earlier  *stepCallback
	detached bool
}

// NewScheduler gives a scheduler that runs steps of dt, or one step for each Advance if dt is 0.
// One Advance runs at most maxStepsPerTick of them, or 8 if that is 0.
func NewScheduler(dt float64, maxStepsPerTick int) (*Scheduler, error) {
	var check validator
	check.within("the step", dt, 0, largest)
	check.within("maxStepsPerTick", float64(maxStepsPerTick), 0, math.MaxInt32)
	if err := errors.Join(check.faults...); err != nil {
		return nil, err
	}
	return &Scheduler{pacer: pacer{fixed: dt, maxSteps: maxStepsPerTick, scale: 1}}, nil
}

// SetOnStep sets what each step does.
func (s *Scheduler) SetOnStep(callback func(Tick) error) { s.callback = &stepCallback{run: callback} }

// attach is SetOnStep with a way back. Detaching in any order never brings back one that was detached.
func (s *Scheduler) attach(callback func(Tick) error) (detach func()) {
	attached := &stepCallback{run: callback, earlier: s.callback}
	s.callback = attached
	return func() {
		attached.detached = true
		for s.callback != nil && s.callback.detached {
			s.callback = s.callback.earlier
		}
	}
}

// Advance takes in elapsed time, runs the steps that fit and counts them. It carries the rest, but
// drops time beyond the most steps per tick, and the steps after one that fails.
// A negative or non-finite time changes nothing.
func (s *Scheduler) Advance(elapsed float64) (steps int, err error) {
	if s.running {
		return 0, ErrNestedStep
	}
	due, dt := s.Due(elapsed)
	for ; steps < due && err == nil; steps++ {
		err = s.Step(dt)
	}
	return steps, err
}

// Due is Advance for a caller that runs the steps itself. It takes in elapsed time, and gives how many
// times to call Step, and with what.
func (s *Scheduler) Due(elapsed float64) (steps int, dt float64) { return s.pacer.due(elapsed) }

// Step runs exactly one step of dt. A negative or non-finite dt changes nothing.
func (s *Scheduler) Step(dt float64) error {
	if s.running {
		return ErrNestedStep
	}
	if !exact.Usable(dt) {
		return nil
	}
	s.clock.tick(dt)
	s.steps++
	if s.callback == nil || s.callback.run == nil {
		return nil
	}
	s.running = true
	defer func() { s.running = false }()
	return s.callback.run(Tick{DT: dt, Time: s.clock.now()})
}

// Time gives the clock, which moves before each step: step n sees n·dt.
func (s *Scheduler) Time() float64 { return s.clock.now() }

// Steps counts the steps run so far.
func (s *Scheduler) Steps() int64 { return s.steps }

// Fraction gives the time carried, as a share of a step, for drawing between the last two steps.
// Without a fixed step it is 1.
func (s *Scheduler) Fraction() float64 { return s.pacer.fraction() }

// TimeScale gives what elapsed time is multiplied by.
func (s *Scheduler) TimeScale() float64 { return s.pacer.scale }

// SetTimeScale changes how many steps run, never their length; 0 freezes. A negative or non-finite
// scale changes nothing.
func (s *Scheduler) SetTimeScale(scale float64) { s.pacer.setScale(scale) }

// A SchedulerState is a scheduler's place in time. The zero SchedulerState is its start.
type SchedulerState struct {
	// The clock stands at Base + Ticks·DT, and Steps have run in all.
	Base, DT     float64
	Ticks, Steps int64
	// Carried is the time that has been taken in but not yet stepped.
	Carried float64
}

// OnStep gives the state without the time carried past its last step.
func (m SchedulerState) OnStep() SchedulerState {
	m.Carried = 0
	return m
}

// State gives the clock and the carried time.
func (s *Scheduler) State() SchedulerState {
	return SchedulerState{Base: s.clock.base, DT: s.clock.dt, Ticks: s.clock.steps, Steps: s.steps, Carried: s.pacer.carried}
}

// SetState puts the clock and the carried time back as they were.
func (s *Scheduler) SetState(to SchedulerState) {
	s.clock = clock{base: to.Base, dt: to.DT, steps: to.Ticks}
	s.steps = to.Steps
	s.pacer.carried = to.Carried
}
