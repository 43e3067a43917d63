package engine

import (
	"iter"
	"math/bits"
)

//go:generate go run ./internal/gen

// A behaviour is one thing that particles can do, such as thrust or collision. Its file holds all of
// it: a struct named somethingOptions, whose fields become fields of [Options]; constants for its
// attributes and its random choices, each with a number that is still free; and a variable of this
// type. `go generate` gathers those into options_gen.go. thrust.go is a short example.
//
// Every behaviour has an order, validate and cpuOnly. One that takes part in a step also has writes.
type behaviour struct {
	// order is its place among the behaviours, in every stage. Rounding depends on it, and so do saved effects.
	// Give a new one any free number between those of the behaviours that should run before and after it.
	order    int
	validate func(o *Options, check *validator)
	// cpuOnly names what a GPU cannot run of these options, or gives "". If several behaviours object,
	// the one with the highest gpuPriority is named.
	cpuOnly     func(o *Options) string
	gpuPriority int
	// configure runs when the options have changed, or a snapshot has been restored.
	configure func(ps *particles)

	// startsAtZero are the attributes that are cleared for each newborn.
	startsAtZero attributes
	// spawn gives values to the newborns, which lie from a slot on, and placed does so once they have
	// a position and a velocity. Both run at every birth, since slots hold what the dead left there.
	spawn  func(s *spawner, from int, parent *Parent)
	placed func(s *spawner, from int)
	// samples, if set, are all that spawn writes for a newborn with no parent. It promises that they go only by the
	// options, the scale and the store, and that one which differs between newborns gets a column. Until one
	// does, spawn may be skipped.
	samples attributes

	// The rest runs only while the behaviour is active: while it is enabled, or any particle may have
	// other than 0 in an attribute that it is drivenBy.
	enabled  func(o *Options) bool
	drivenBy attributes

	// launch changes one newborn as it is placed. It rules out placing newborns by columns.
	launch func(s *spawner, l *newborn)

	// These are the stages of integrate, in their order. Each may run on a worker, so it writes only
	// the slots of m.pass, and there only the attributes that writes gives.
	prepare func(m *integrator)
	// pull is an acceleration that goes by age alone, and accelerate adds any other.
	pull       func(ps *particles, slot int, life float32) Vec3
	accelerate func(m *integrator, b *Block)
	// move runs once velocity has moved the particles, and finish once they are where the pass leaves them.
	move   func(m *integrator)
	finish func(m *integrator)
	writes func(ps *particles) attributes

	// followsVelocity says that move leaves a particle going as fast as its velocity says, and the same
	// way. Otherwise the fast paths are off, and addMotion must add how fast move carries a particle.
	// carries, if set, narrows that to some particles.
	followsVelocity bool
	addMotion       func(ps *particles, slot int, life float32, motion Vec3) Vec3
	carries         func(ps *particles, slot int) bool
}

// alwaysValid is the validate of a behaviour whose options have no wrong value.
func alwaysValid(*Options, *validator) {}

// runsOnGPU is the cpuOnly of a behaviour that acts only at birth, or has a twin in the shaders.
func runsOnGPU(*Options) string { return "" }

// writesNothing is the writes of a behaviour that changes at most position and velocity, or kills.
func writesNothing(*particles) attributes { return 0 }

// reasonIf gives a cpuOnly's answer.
func reasonIf(objects bool, reason string) string {
	if objects {
		return reason
	}
	return ""
}

// A behaviourSet has a bit for each behaviour of a table.
type behaviourSet uint64

// A behaviourTable is every behaviour in order, and what follows from their declarations.
type behaviourTable struct {
	list []*behaviour
	// Each of these holds the behaviours that have a stage.
	spawning, placing, launching, preparing, pulling, accelerating, moving, finishing behaviourSet
	// stepping have any stage of a step, and carrying move particles apart from their velocity.
	stepping, carrying behaviourSet
	driven             behaviourSet
	startAtZero        attributes
}

func newBehaviourTable(list ...*behaviour) *behaviourTable {
	t := &behaviourTable{list: list}
	for i, b := range list {
		include := func(set *behaviourSet, belongs bool) {
			if belongs {
				*set |= 1 << i
			}
		}
		include(&t.spawning, b.spawn != nil)
		include(&t.placing, b.placed != nil)
		include(&t.launching, b.launch != nil)
		include(&t.preparing, b.prepare != nil)
		include(&t.pulling, b.pull != nil)
		include(&t.accelerating, b.accelerate != nil)
		include(&t.moving, b.move != nil)
		include(&t.finishing, b.finish != nil)
		include(&t.carrying, b.move != nil && !b.followsVelocity)
		include(&t.driven, b.drivenBy != 0)
		t.startAtZero |= b.startsAtZero
	}
	t.stepping = t.preparing | t.pulling | t.accelerating | t.moving | t.finishing
	return t
}

func (t *behaviourTable) each(set behaviourSet) iter.Seq[*behaviour] {
	return func(yield func(*behaviour) bool) {
		for set != 0 && yield(t.list[bits.TrailingZeros64(uint64(set))]) {
			set &= set - 1
		}
	}
}

func (t *behaviourTable) enabledBy(o *Options) (set behaviourSet) {
	for i, b := range t.list {
		if b.enabled != nil && b.enabled(o) {
			set |= 1 << i
		}
	}
	return set
}

// active gives those of some behaviours that are now at work.
func (ps *particles) active(among behaviourSet) behaviourSet {
	e := ps.state.emitter
	set := e.enabled & among
	for driven := e.behaviours.driven & among; driven != 0; driven &= driven - 1 {
		if i := bits.TrailingZeros64(uint64(driven)); e.behaviours.list[i].drivenBy&ps.store.nonzero != 0 {
			set |= 1 << i
		}
	}
	return set
}

// CPUOnly names the first thing in the options that a GPU cannot run, or gives "".
func (o *Options) CPUOnly() (reason string) {
	var highest int
	for _, b := range behaviours.list {
		if b.cpuOnly == nil {
			return "a behaviour that has no shader"
		}
		if own := b.cpuOnly(o); own != "" && (reason == "" || b.gpuPriority > highest) {
			reason, highest = own, b.gpuPriority
		}
	}
	return reason
}
