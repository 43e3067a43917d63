package lanes

import (
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// UsuallyConstant is Input for a value that seldom differs between particles. The AVX2 and wasm forms get a second loop,
// for calls in which every such input is a constant.
func (k *Kernel) UsuallyConstant(name string) F {
	v := k.Input(name)
	v.n.argument.seldomVaries = true
	return v
}

// jumpIfInputsVary tests the strides of all that are usually constant at once.
func (k *Kernel) jumpIfInputsVary(label string) {
	strides := build.GP64()
	build.XORQ(strides, strides)
	for _, arg := range k.arguments {
		if arg.seldomVaries {
			build.ORQ(parameter(arg.name+"Stride"), strides)
		}
	}
	build.JNE(operand.LabelRef(label))
}

// isUniform reports whether an argument is one number in the loop being written.
func (a *assembler) isUniform(arg *argument) bool {
	return arg.role == uniform || arg.seldomVaries && a.constantInputs
}

// split parts the values that are the same in every turn of the loop from the rest.
func (a *assembler) split(nodes []*node) (invariants, loop []*node) {
	varies := func(n *node) bool { return !slices.Contains(invariants, n.origin()) }
	for _, n := range nodes {
		switch {
		case n.vector == same:
		case n.constant != nil, n.argument != nil && a.isUniform(n.argument),
			instructions[n.vector] != nil && !slices.ContainsFunc(n.inputs, varies):
			invariants = append(invariants, n)
		default:
			loop = append(loop, n)
		}
	}
	return invariants, loop
}

// registersFor gives how many registers a loop needs, if it is to put nothing on the stack.
func registersFor(loop []*node) int {
	// An instruction may take two for its own work, and have two inputs besides.
	const scratch, least = 2, 4
	uses, most := usesIn(loop), least
	for i, now := range loop {
		live := 0
		for _, n := range loop[:i] {
			if ids := uses[n]; len(ids) > 0 && ids[len(ids)-1] >= now.id {
				live++
			}
		}
		most = max(most, live+scratch)
	}
	return most
}

// hoist works out the invariants. Those that the loop reads most get the registers that it can spare, and the rest go on the stack.
func (a *assembler) hoist(invariants, loop []*node) {
	uses := usesIn(loop)
	ranked := slices.DeleteFunc(slices.Clone(invariants), func(n *node) bool {
		// A constant that is read once is as quick from where it lies.
		return len(uses[n]) == 0 || n.constant != nil && len(uses[n]) == 1
	})
	slices.SortStableFunc(ranked, func(m, n *node) int { return len(uses[n]) - len(uses[m]) })
	spare := max(len(registers)-registersFor(loop), 0)
	for i, n := range ranked[:min(spare, len(ranked))] {
		a.resident[n] = registers[len(registers)-1-i]
	}

	a.plan(invariants)
	for _, n := range invariants {
		a.begin(n)
		in, resident := a.resident[n]
		switch {
		case n.constant != nil:
			a.homes[n] = a.constants[*n.constant]
			if resident {
				build.VMOVUPS(a.homes[n], in)
			}
		case n.argument == nil:
			a.emitArithmetic(n)
		case n.argument.role == input:
			build.VBROADCASTSS(a.place(n.argument), a.result(n))
		default:
			build.VBROADCASTSS(parameter(n.argument.name), a.result(n))
		}
		if !resident && len(uses[n]) > 0 {
			a.save(n)
		}
	}
}
