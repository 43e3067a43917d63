package lanes

import (
	"fmt"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A kernel may give each lane a series of its own, such as a trail, with a group for each step along it.
// Groups run in order, so one can read what the last wrote.

// LaneFloat declares a slice of eight values, and reads the lane's.
func (k *Kernel) LaneFloat(name string) F {
	return F{k.read(k.declare(name, "float32", table), name+"[i&7]")}
}

// LaneWhole is LaneFloat for uint32.
func (k *Kernel) LaneWhole(name string) U {
	return U{k.read(k.declare(name, "uint32", table), name+"[i&7]")}
}

// A Series is a column with a group more than the count, so that each value has a next in its lane.
type Series struct{ Floats }

// Series declares one.
func (k *Kernel) Series(name string) Series {
	c := k.Floats(name)
	c.a.longer = true
	return Series{c}
}

// Next reads the lane's value in the next group.
func (s Series) Next() F {
	return F{s.k.add(&node{twin: s.a.name + "[i+8]", vector: load, argument: s.a, immediate: vectorBytes})}
}

// SetNext writes it.
func (s Series) SetNext(v F) {
	s.k.add(&node{inputs: []*node{v.n}, twin: s.a.name + "[i+8] = %s", vector: store, argument: s.a, immediate: vectorBytes})
}

// reach gives the Go expression of a column's length.
func (a *argument) reach(count string) string {
	if a.longer {
		return count + "+8"
	}
	return count
}

// Scatter declares a slice of uint32, and gives the function that writes at least four words from an index on.
// The kernel must keep within it. Where the words of two lanes overlap, either may be left.
func (k *Kernel) Scatter(name string) func(index U, words ...U) {
	a := k.declare(name, "uint32", table)
	return func(index U, words ...U) {
		a.words = len(words)
		// Word by word, as an array would be built on the stack and copied.
		whole := &node{inputs: []*node{index.n}, argument: a}
		lines := []string{fmt.Sprintf("array := (*[%d]uint32)(%s[%%s:])", len(words), name)}
		for i, word := range words {
			whole.inputs = append(whole.inputs, word.n)
			lines = append(lines, fmt.Sprintf("array[%d] = %%s", i))
		}
		whole.twin = "{\n" + strings.Join(lines, "\n") + "\n}"
		k.add(whole)

		// Each four words of eight lanes become four words of each of two lanes, four times.
		var pairs [2][][2]value
		for four := 0; 4*four < len(words); four++ {
			w := words[a.fourAt(four):]
			for i, unpack := range []string{"VUNPCKLPS", "VUNPCKHPS"} {
				pairs[i] = append(pairs[i], [2]value{w[0].op("", unpack, -1, w[1].value), w[2].op("", unpack, -1, w[3].value)})
			}
		}
		for lane := range 4 {
			write := &node{inputs: []*node{index.n}, vector: scatter, argument: a, immediate: lane}
			for _, pair := range pairs[lane/2] {
				write.inputs = append(write.inputs, pair[0].op("", "VSHUFPS", []int{0x44, 0xee}[lane%2], pair[1]).n)
			}
			k.add(write)
		}
	}
}

// A scatter node writes the words of one lane and of the fourth after it. Its inputs are the index and each four words.
const scatter = "scatter"

// fourAt gives the word at which one of a record's fours begins. The last may overlap the one before.
func (a *argument) fourAt(four int) int { return min(4*four, a.words-4) }

func (a *assembler) emitScatter(n *node) {
	// The indexes stay in a register: some CPUs hold back every load until the stores before it have their addresses.
	indexes, upper := a.register(n.inputs[0]), a.spare()
	build.VEXTRACTI128(operand.U8(1), indexes, upper.AsX())
	for half, from := range []reg.VecPhysical{indexes, upper} {
		index := build.GP64()
		build.VPEXTRD(operand.U8(n.immediate), from.AsX(), index.As32())
		array := a.place(n.argument).Idx(index, 4)
		for four, in := range n.inputs[1:] {
			if to := array.Offset(4 * n.argument.fourAt(four)); half == 0 {
				build.VMOVUPS(a.register(in).AsX(), to)
			} else {
				build.VEXTRACTF128(operand.U8(1), a.register(in), to)
			}
		}
	}
}
