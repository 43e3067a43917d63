package engine

type moduleOptions struct {
	// Modules are live.
	Modules []Module
}

var moduleBehaviour = behaviour{
	order: 280,
	validate: func(o *Options, check *validator) {
		for _, module := range o.Modules {
			check.require(module != nil, "each of the Modules", "set")
		}
	},
	cpuOnly: func(o *Options) string {
		return reasonIf(len(o.Modules) > 0 || o.Update != nil, "Go code that changes live particles")
	},
}

// A Module changes whole columns at once, each step, after particles have moved and before Update.
// It may kill particles, but must not emit.
type Module func(c Columns, dt float64)

// Columns are every particle's values, oldest first, in the space that a [Particle] has. They are valid during the
// call. Asking for a column gives each particle its own value of it from then on.
type Columns struct{ sim *Simulation }

// Len gives the length of each column.
func (c Columns) Len() int { return c.sim.store.length }

// Particle gives the particle at index i.
func (c Columns) Particle(i int) Particle { return c.sim.particle(i) }

// Position gives the columns of each axis. In 2D z is nil.
func (c Columns) Position() (x, y, z []float32) { return c.axes(positionX) }

// Velocity gives the columns of each axis. In 2D z is nil.
func (c Columns) Velocity() (x, y, z []float32) { return c.axes(velocityX) }

// Size gives the widths and heights.
func (c Columns) Size() (w, h []float32) {
	return c.sim.store.floats(width), c.sim.store.floats(height)
}

// Rotation gives the angles.
func (c Columns) Rotation() []float32 { return c.sim.store.floats(rotation) }

// Opacity gives the opacities.
func (c Columns) Opacity() []float32 { return c.sim.store.floats(opacity) }

func (c Columns) axes(first attribute) (x, y, z []float32) {
	store := &c.sim.store
	if c.sim.state.emitter.Dimensions == 3 {
		z = store.floats(first + 2)
	}
	return store.floats(first), store.floats(first + 1), z
}

func (s *Simulation) runModules(dt float64) {
	for _, module := range s.state.emitter.Modules {
		s.store.sweep()
		if s.store.length > 0 {
			module(Columns{s}, dt)
		}
	}
}
