package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/backstage"
)

// These are what only effect files use, in this package's own types.
type (
	fileOptions = backstage.FileOptions[Range, Tint]
	poseOptions = backstage.Pose[Range]
	parentage   = backstage.Parent[Vec3, Range, Tint]
	bands       = backstage.Bands[Vec3]
)

var (
	_ backstage.BandDoor[Vec3]                = door{}
	_ backstage.ParentDoor[Vec3, Range, Tint] = door{}
)

func init() {
	backstage.SchedulerOf = func(scheduler any) backstage.SchedulerDoor { return schedulerDoor{scheduler.(*Scheduler)} }
	backstage.TurnOf = func(buffers any) float32 { return buffers.(*Buffers).turn }
	backstage.Joiner = func(options Options, file fileOptions) Options {
		options.file = file
		return options
	}
	backstage.Of = func(simulation any) backstage.Door { return door{simulation.(*Simulation)} }
}

// A door gives the rest of the module what is no part of the package's interface.
type door struct{ sim *Simulation }

func (d door) Keep(w *backstage.Watch) { d.sim.watch = w }

func (d door) Seed() uint64 { return d.sim.options.Seed }

func (d door) Orientation() backstage.Orientation { return d.sim.placed.Orientation }

func (d door) SetShade(shade color.NRGBA) { d.sim.shade = shade }

func (d door) Release() { d.sim.release() }

func (d door) RestartEarly(steps int64, dt float64) { d.sim.restartEarly(steps, dt) }

func (d door) PathOf(event int) int { return d.sim.events[event].path }

func (d door) EmitFrom(parent parentage, count int) { d.sim.emitFrom(parent, int64(count)) }

func (d door) FillTrails(b *bands, from, to int, fraction float64) {
	d.sim.fillTrails(b, from, to, fraction)
}

func (d door) FillRibbon(b *bands, fraction float64) { d.sim.fillRibbon(b, fraction) }

func (d door) WeightOf(event int) float32 { return d.sim.events[event].weight }

func (d door) Forgo(count uint64) { d.sim.forgo(int64(min(count, mostBirths))) }

func (d door) Push(at [3]float32, time float64, dt float32) [3]float32 {
	s, point := d.sim, Vec3{at[0], at[1], at[2]}
	if s.blocks == nil {
		s.blocks = new([2]Block)
	}
	local := s.options.Space == SpaceLocal
	if local {
		point = s.posed.unstretched(s.world.pointBack(point))
	}
	b := &s.blocks[0]
	b.begin(1, time, dt, s.options.Dimensions == 2)
	point, b.grip[0] = b.flatten(point), 1
	values := [9]float32{point.X, point.Y, point.Z}
	for i, column := range b.columns() {
		*column = values[i : i+1]
	}
	for i := range s.options.Forces {
		s.apply(&s.options.Forces[i], b)
	}
	push := b.flatten(Vec3{b.AX[0], b.AY[0], b.AZ[0]})
	if local {
		push = s.world.vector(push.times(s.posed.stretch))
	}
	return push.axes()
}

type schedulerDoor struct{ scheduler *Scheduler }

func (d schedulerDoor) Bookmark() backstage.Bookmark {
	s := d.scheduler
	return backstage.Bookmark{Base: s.clock.base, DT: s.clock.dt, Ticks: s.clock.steps, Steps: s.steps, Carried: s.pacer.carried}
}

func (d schedulerDoor) Rewind(to backstage.Bookmark) {
	s := d.scheduler
	s.clock, s.steps, s.pacer.carried = clock{to.Base, to.DT, to.Ticks}, to.Steps, to.Carried
}

// noteEnding tells the watch, if there is one, that the particle in a slot is about to die.
func (s *Simulation) noteEnding(slot int, ending backstage.Ending) {
	if w := s.watch; w != nil && w.Ending == backstage.Living && s.store.alive(slot) && s.store.id(slot, s.spawned) == w.ID {
		w.Ending = ending
	}
}
