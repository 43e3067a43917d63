package neon

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

const (
	registerCount = 32
	// mostResidents leaves enough registers for any one instruction.
	mostResidents = registerCount - 4
)

// An allocator gives registers to the values of a list of instructions, and writes their lines.
// When no register is free it puts on the stack the value that is needed last.
type allocator struct {
	lines []string
	held  [registerCount]*Vector
	// The first registers are those of residents, which are fixed values that stay through the whole loop.
	residents int
	// pinned registers are in use by the instruction in hand, whose number is now.
	pinned [registerCount]bool
	now    int
	uses   map[*Vector][]int
	// homes are values' places in memory.
	homes map[*Vector]Address
	frame frame
}

// allocate writes what comes before the loop, and the loop with as many residents as make it shortest.
func (f *Function) allocate() (setup, loop *allocator) {
	setup = &allocator{uses: usesIn(f.setup), homes: map[*Vector]Address{}, frame: f.frame}
	for at, constant := range f.constants {
		setup.homes[constant] = at
	}
	uses := usesIn(f.loop)
	for _, in := range f.setup {
		setup.emit(in)
		if result := in.results[0]; uses[result] != nil {
			setup.save(slices.Index(setup.held[:], result))
		}
	}

	var fixed []*Vector
	for _, in := range f.loop {
		for _, v := range in.inputs {
			if v.fixed && !slices.Contains(fixed, v) {
				fixed = append(fixed, v)
			}
		}
	}
	slices.SortStableFunc(fixed, func(a, b *Vector) int { return len(uses[b]) - len(uses[a]) })
	for residents := range min(len(fixed), mostResidents) + 1 {
		trial := &allocator{residents: residents, uses: uses, homes: maps.Clone(setup.homes), frame: setup.frame}
		copy(trial.held[:], fixed[:residents])
		for _, in := range f.loop {
			trial.emit(in)
		}
		if loop == nil || len(trial.lines) < len(loop.lines) {
			loop = trial
		}
	}
	for register, v := range fixed[:loop.residents] {
		setup.load(v, register)
	}
	return setup, loop
}

func usesIn(list []instruction) map[*Vector][]int {
	uses := map[*Vector][]int{}
	for number, in := range list {
		for _, v := range in.inputs {
			uses[v] = append(uses[v], number)
		}
	}
	return uses
}

func (a *allocator) emit(in instruction) {
	a.pinned = [registerCount]bool{}
	var inputs []int
	for _, v := range in.inputs {
		inputs = append(inputs, a.register(v))
	}
	if in.text == nil {
		a.held[a.emitSelect(inputs[0], inputs[1], inputs[2])] = in.results[0]
	} else {
		// A result may take the register of an input.
		a.pinned = [registerCount]bool{}
		var results []int
		for _, v := range in.results {
			register := a.take(a.now + 1)
			a.held[register] = v
			results = append(results, register)
		}
		a.lines = append(a.lines, in.text(append(results, inputs...)...))
	}
	a.now++
}

// emitSelect overwrites an input that is not needed again, or else a copy of the mask.
func (a *allocator) emitSelect(mask, yes, no int) (result int) {
	spent := func(register int) bool {
		return register >= a.residents && a.nextUse(a.held[register], a.now+1) == math.MaxInt
	}
	switch {
	case spent(mask):
		a.lines = append(a.lines, bsl.encode(mask, yes, no))
		return mask
	case spent(no):
		a.lines = append(a.lines, bit.encode(no, yes, mask))
		return no
	case spent(yes):
		a.lines = append(a.lines, bif.encode(yes, no, mask))
		return yes
	}
	result = a.take(a.now)
	a.lines = append(a.lines, ORR.encode(result, mask, mask), bsl.encode(result, yes, no))
	return result
}

func (a *allocator) nextUse(v *Vector, from int) int {
	if next, _ := slices.BinarySearch(a.uses[v], from); next < len(a.uses[v]) {
		return a.uses[v][next]
	}
	return math.MaxInt
}

// register gives a value's register, loading it if need be.
func (a *allocator) register(v *Vector) int {
	register := slices.Index(a.held[:], v)
	if register < 0 {
		register = a.take(a.now)
		a.load(v, register)
	}
	a.pinned[register] = true
	return register
}

// take frees the register whose value is needed last, counting from one instruction.
func (a *allocator) take(from int) int {
	best, latest := -1, -1
	for register := a.residents; register < registerCount; register++ {
		if next := a.nextUse(a.held[register], from); !a.pinned[register] && next > latest {
			best, latest = register, next
		}
	}
	if latest != math.MaxInt {
		a.save(best)
	}
	a.held[best], a.pinned[best] = nil, true
	return best
}

// save puts a register's value on the stack, unless it has a place in memory.
func (a *allocator) save(register int) {
	v := a.held[register]
	if _, saved := a.homes[v]; !saved {
		a.homes[v] = a.frame.reserve(VectorBytes)
		a.lines = append(a.lines, fmt.Sprintf("FMOVQ F%d, %v", register, a.homes[v]))
	}
}

func (a *allocator) load(v *Vector, register int) {
	home, saved := a.homes[v]
	if !saved {
		panic("neon: a value is read before it is set")
	}
	a.held[register] = v
	a.lines = append(a.lines, fmt.Sprintf("FMOVQ %v, F%d", home, register))
}
