package engine

import (
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// A Column is a caller's own value for each particle of one simulation. A newborn's is zero.
type Column[T any] struct {
	sim    *Simulation
	values []T
}

// NewColumn adds a column to a simulation, which keeps it in step with its particles from then on.
func NewColumn[T any](sim *Simulation) *Column[T] {
	c := &Column[T]{sim: sim, values: make([]T, sim.store.length)}
	sim.store.sideTables = append(sim.store.sideTables, c)
	return c
}

// Get gives a particle's value, or zero if it is gone or of another simulation.
func (c *Column[T]) Get(p Particle) (value T) {
	if slot := p.slot(); slot >= 0 && p.sim == c.sim {
		return c.values[slot]
	}
	return value
}

// Set changes a particle's value.
func (c *Column[T]) Set(p Particle, value T) {
	if slot := p.slot(); slot >= 0 && p.sim == c.sim {
		c.values[slot] = value
	}
}

// Values gives every particle's value, oldest first, as in [Buffers]. It is valid until the
// simulation next changes.
func (c *Column[T]) Values() []T {
	c.sim.store.sweep()
	return c.values
}

func (c *Column[T]) extend(length int) {
	c.values = slices.Grow(c.values, length-len(c.values))[:length]
}

func (c *Column[T]) compact(dead kernel.Marks, length int) {
	kernel.CompactAny(c.values, dead)
	// Newborns find their slots zero, and what the dead pointed to can be collected.
	clear(c.values[length:])
	c.values = c.values[:length]
}

func (c *Column[T]) saveInto(target sideTable) sideTable {
	saved, ok := target.(*Column[T])
	if !ok {
		saved = new(Column[T])
	}
	saved.values = append(saved.values[:0], c.values...)
	return saved
}

func (c *Column[T]) matches(other sideTable) bool {
	_, ok := other.(*Column[T])
	return ok
}

func (c *Column[T]) bytes() int {
	var value T
	return cap(c.values) * int(unsafe.Sizeof(value))
}
