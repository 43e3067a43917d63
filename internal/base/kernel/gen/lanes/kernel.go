package lanes

import "strings"

// A Kernel is a loop over particles. Its function takes its arguments in the order they were declared,
// and its first, a column, gives the count.
type Kernel struct {
	name, doc string
	arguments []*argument
	nodes     []*node
	// checked is a column of a Struct, and inRange holds for the lanes before to.
	checked string
	inRange M
}

// kernels are those declared so far.
var kernels []*Kernel

// New declares a kernel. doc follows its name in its comment.
func New(name, doc string) *Kernel {
	k := &Kernel{name: name, doc: doc}
	kernels = append(kernels, k)
	return k
}

type role uint8

const (
	column    role = iota // a slice with a value for each particle
	input                 // a column or a constant
	uniform               // one value for all
	table                 // a slice to look values up in
	marks                 // a bit for each particle
	records               // a struct for each particle
	structure             // one struct, of columns and of values for all
	span                  // a slice that starts at the kernel's from
)

type argument struct {
	name, element string
	role          role
	// masked is set for a Struct that begins with a Mask.
	masked bool
	// words is the length of a record.
	words int
	// ahead is set for a column that is fetched early.
	ahead bool
	// seldomVaries is set by UsuallyConstant.
	seldomVaries bool
	// lines is how many cache lines of a table are fetched with each group.
	lines int
	// longer is set for a Series.
	longer bool
}

func (k *Kernel) declare(name, element string, r role) *argument {
	a := &argument{name: name, element: element, role: r}
	k.arguments = append(k.arguments, a)
	return a
}

// The instructions of nodes that touch memory.
const (
	load   = "load"
	store  = "store"
	gather = "gather"
	fetch  = "fetch"
)

func (k *Kernel) read(a *argument, twin string) value {
	return k.add(&node{twin: twin, vector: load, argument: a})
}

func (k *Kernel) write(a *argument, v value, twin string) {
	k.add(&node{inputs: []*node{v.n}, twin: twin, vector: store, argument: a})
}

// Floats is a column of float32, and Wholes one of uint32 or uint16.
type (
	Floats struct {
		k *Kernel
		a *argument
	}
	Wholes Floats
)

// Floats declares a column.
func (k *Kernel) Floats(name string) Floats { return Floats{k, k.declare(name, "float32", column)} }

// FetchAhead has the AVX2 form ask early for a column that is seldom in cache. It changes no result.
func (c Floats) FetchAhead() { c.a.ahead = true }

// Prefetches declares a slice that is not empty. With each group, the AVX2 form asks for so many more cache lines from
// its start on, so that a later kernel need not wait for them. It changes no result, and may pass the slice's end.
func (k *Kernel) Prefetches(name string, lines int) { k.declare(name, "uint32", table).lines = lines }

// Get reads the particle's value.
func (c Floats) Get() F { return F{c.k.read(c.a, c.a.name+"[i]")} }

// Set writes the particle's value.
func (c Floats) Set(v F) { c.k.write(c.a, v.value, c.a.name+"[i] = %s") }

// Wholes declares a column.
func (k *Kernel) Wholes(name string) Wholes { return Wholes{k, k.declare(name, "uint32", column)} }

// Shorts declares a column of uint16, which can only be read.
func (k *Kernel) Shorts(name string) Wholes { return Wholes{k, k.declare(name, "uint16", column)} }

// Get reads the particle's value.
func (c Wholes) Get() U { return U{c.k.read(c.a, "uint32("+c.a.name+"[i])")} }

// Set writes the particle's value.
func (c Wholes) Set(v U) { c.k.write(c.a, v.value, c.a.name+"[i] = %s") }

// Input declares a kernel.Input, and reads it.
func (k *Kernel) Input(name string) F {
	return F{k.read(k.declare(name, "float32", input), name+".At(i)")}
}

// Float declares one number for all particles.
func (k *Kernel) Float(name string) F {
	return F{k.add(&node{twin: name, argument: k.declare(name, "float32", uniform)})}
}

// Whole declares one number for all particles.
func (k *Kernel) Whole(name string) U {
	return U{k.add(&node{twin: name, argument: k.declare(name, "uint32", uniform)})}
}

// WholeTable declares a slice to look values up in. The kernel must keep within it.
func (k *Kernel) WholeTable(name string) func(index U) U {
	a := k.declare(name, "uint32", table)
	return func(index U) U {
		return U{k.add(&node{inputs: []*node{index.n}, twin: name + "[%s]", vector: gather, argument: a})}
	}
}

// PairTable is WholeTable for kernel.Pair. One plain load for each particle is quicker than two gathers.
func (k *Kernel) PairTable(name string) func(index U) (first, second F) {
	a := k.declare(name, "Pair", table)
	return func(index U) (first, second F) { return k.fetchPair(a, index) }
}

func (k *Kernel) fetchPair(a *argument, index U) (first, second F) {
	var halves [2]value
	for half := range halves {
		halves[half] = k.add(&node{inputs: []*node{index.n}, twin: a.name + "[%s]", vector: fetch, argument: a, immediate: half})
	}
	// The twin finds the whole pair in either half.
	return F{halves[0].op("%[1]s[0]", "VSHUFPS", 0x88, halves[1])}, F{halves[0].op("%[2]s[1]", "VSHUFPS", 0xdd, halves[1])}
}

// NeighbourTable is WholeTable, but gives the value at an index and the one after it.
func (k *Kernel) NeighbourTable(name string) func(index U) (first, second U) {
	a := k.declare(name, "uint32", table)
	return func(index U) (first, second U) {
		var halves [2]value
		for half, twin := range []string{"[%s]", "[%s+1]"} {
			halves[half] = k.add(&node{inputs: []*node{index.n}, twin: name + twin, vector: fetch, argument: a, immediate: half})
		}
		return U{halves[0].op("%[1]s", "VSHUFPS", 0x88, halves[1])}, U{halves[0].op("%[2]s", "VSHUFPS", 0xdd, halves[1])}
	}
}

// Marks declares kernel.Marks, which must be clear, and gives the function that sets them.
func (k *Kernel) Marks(name string) func(M) {
	a := k.declare(name, "uint64", marks)
	return func(m M) { k.write(a, m.value, "if %s {\n"+name+".Set(i)\n}") }
}

// Records declares a slice of kernel.Record, and gives the function that writes the particle's: eight
// words that are given, and two that are 0.
func (k *Kernel) Records(name string) func(words [8]U) {
	a := k.declare(name, "Record", records)
	a.words = 10
	return func(words [8]U) {
		k.writeWhole(a, words[:])
		zero := k.U(0).value
		var rows []*node
		// Two records make five rows of four words. The halves of a row are for particles four apart.
		for _, unpack := range []string{"VUNPCKLPS", "VUNPCKHPS"} {
			var pairs [4]value
			for i := range pairs {
				pairs[i] = words[2*i].op("", unpack, -1, words[2*i+1].value)
			}
			for i, row := range [5][2]value{{pairs[0], pairs[1]}, {pairs[2], pairs[3]}, {zero, pairs[0]}, {pairs[1], pairs[2]}, {pairs[3], zero}} {
				rows = append(rows, row[0].op("", "VSHUFPS", []int{0x44, 0x44, 0xee, 0xee, 0xee}[i], row[1]).n)
				if first := len(rows) - 2; first%2 == 0 {
					k.add(&node{inputs: rows[first:], vector: store, argument: a, immediate: first * rowBytes})
				}
			}
		}
	}
}

// writeWhole gives the twin its store of a record.
func (k *Kernel) writeWhole(a *argument, words []U) {
	whole := &node{twin: a.name + "[i] = " + a.element + "{%s" + strings.Repeat(", %s", len(words)-1) + "}", argument: a}
	for _, word := range words {
		whole.inputs = append(whole.inputs, word.n)
	}
	k.add(whole)
}

// needed lists, in order, the nodes that one form of the kernel must work out.
func (k *Kernel) needed(has func(*node) bool) (nodes []*node) {
	used := make([]bool, len(k.nodes))
	for id := len(k.nodes) - 1; id >= 0; id-- {
		if n := k.nodes[id]; used[id] || n.writes() && has(n) {
			used[id] = true
			for _, in := range n.inputs {
				used[in.id] = true
			}
		}
	}
	for id, n := range k.nodes {
		if used[id] {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (n *node) writes() bool {
	return n.vector == store || n.vector == scatter || n.argument != nil && n.vector == "" && len(n.inputs) > 0
}

// fixed reports whether the node is the same for all particles.
func (n *node) fixed() bool {
	return n.constant != nil || n.argument != nil && n.argument.role == uniform
}
