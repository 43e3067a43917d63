package engine

import "github.com/fxeditor/fxeditor/internal/backstage"

func init() {
	backstage.Of = func(simulation any) backstage.Door { return door{simulation.(*Simulation)} }
}

// A door gives the editor's debugger what is no part of the package's interface.
type door struct{ sim *Simulation }

func (d door) Keep(w *backstage.Watch) { d.sim.watch = w }

func (d door) Push(at [3]float32, time float64, dt float32) [3]float32 {
	s, point := d.sim, Vec3{at[0], at[1], at[2]}
	if s.blocks == nil {
		s.blocks = new([2]Block)
	}
	local := s.options.Space == Local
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

// noteEnding tells the watch, if there is one, that the particle in a slot is about to die.
func (s *Simulation) noteEnding(slot int, ending backstage.Ending) {
	if w := s.watch; w != nil && w.Ending == backstage.Living && s.store.alive(slot) && s.store.id(slot, s.spawned) == w.ID {
		w.Ending = ending
	}
}
