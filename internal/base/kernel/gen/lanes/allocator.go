package lanes

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

var registers = [...]reg.VecPhysical{
	reg.Y0, reg.Y1, reg.Y2, reg.Y3, reg.Y4, reg.Y5, reg.Y6, reg.Y7,
	reg.Y8, reg.Y9, reg.Y10, reg.Y11, reg.Y12, reg.Y13, reg.Y14, reg.Y15,
}

// An allocator gives values registers, which avo cannot do once there are more than sixteen.
// When none is free it puts on the stack the value that is needed last.
type allocator struct {
	held [len(registers)]*node
	// pinned registers are in use by the instruction in hand, whose id is now.
	pinned [len(registers)]bool
	now    int
	uses   map[*node][]int
	// homes are values' places in memory.
	homes map[*node]operand.Mem
	// resident values keep one of the last registers for the whole loop.
	resident map[*node]reg.VecPhysical
	stack    *Stack
}

func newAllocator(stack *Stack) *allocator {
	return &allocator{homes: map[*node]operand.Mem{}, resident: map[*node]reg.VecPhysical{}, stack: stack}
}

// plan begins a run of instructions, with only the residents in registers.
func (a *allocator) plan(nodes []*node) {
	a.held = [len(registers)]*node{}
	a.uses = usesIn(nodes)
}

// usesIn gives the ids of the instructions that read each value.
func usesIn(nodes []*node) map[*node][]int {
	uses := map[*node][]int{}
	for _, n := range nodes {
		for _, in := range n.inputs {
			uses[in.origin()] = append(uses[in.origin()], n.id)
		}
	}
	return uses
}

func (n *node) origin() *node {
	for n.vector == same {
		n = n.inputs[0]
	}
	return n
}

func (a *allocator) begin(n *node) { a.now, a.pinned = n.id, [len(registers)]bool{} }

func (a *allocator) nextUse(n *node, from int) int {
	for _, use := range a.uses[n] {
		if use >= from {
			return use
		}
	}
	return math.MaxInt
}

// take frees the register whose value is needed last, counting from one instruction.
func (a *allocator) take(from int) int {
	best := -1
	for i, n := range a.held[:len(registers)-len(a.resident)] {
		if !a.pinned[i] && (best < 0 || a.nextUse(n, from) > a.nextUse(a.held[best], from)) {
			best = i
		}
	}
	if n := a.held[best]; a.nextUse(n, from) != math.MaxInt {
		if _, saved := a.homes[n]; !saved {
			a.homes[n] = a.stack.Slot()
			build.VMOVUPS(registers[best], a.homes[n])
		}
	}
	a.held[best], a.pinned[best] = nil, true
	return best
}

// save gives a value's place in memory, putting it on the stack if it has none.
func (a *allocator) save(n *node) operand.Mem {
	if _, saved := a.homes[n.origin()]; !saved {
		in := a.register(n)
		a.homes[n.origin()] = a.stack.Slot()
		build.VMOVUPS(in, a.homes[n.origin()])
	}
	return a.homes[n.origin()]
}

func (a *allocator) spare() reg.VecPhysical { return registers[a.take(a.now)] }

func (a *allocator) hold(n *node, in reg.VecPhysical) { a.held[in.PhysicalIndex()] = n }

// result gives the register for an instruction's result, which may be one of its inputs.
func (a *allocator) result(n *node) reg.VecPhysical {
	if in, found := a.resident[n]; found {
		return in
	}
	a.pinned = [len(registers)]bool{}
	i := a.take(a.now + 1)
	a.held[i] = n
	return registers[i]
}

// anywhere gives a value's register, or else its place in memory.
func (a *allocator) anywhere(n *node) operand.Op {
	if in, found := a.resident[n.origin()]; found {
		return in
	}
	for i, held := range a.held {
		if held == n.origin() {
			a.pinned[i] = true
			return registers[i]
		}
	}
	return a.homes[n.origin()]
}

// register gives a value's register, loading it if need be.
func (a *allocator) register(n *node) reg.VecPhysical {
	place := a.anywhere(n)
	if in, ok := place.(reg.VecPhysical); ok {
		return in
	}
	into := a.spare()
	build.VMOVUPS(place, into)
	a.hold(n.origin(), into)
	return into
}
