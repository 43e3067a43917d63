package lanes

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

const fetchFour = "fetchFour"

// RowTable is PairTable for rows of several pairs, and gives all of a row's numbers.
func (k *Kernel) RowTable(name string, pairs uint32) func(row U) []F {
	a := k.declare(name, "Pair", table)
	return func(row U) (numbers []F) {
		start := row.Mul(k.U(pairs))
		for pair := uint32(0); pair+1 < pairs; pair += 2 {
			numbers = append(numbers, k.fetchFour(a, start.Add(k.U(pair)))...)
		}
		if pairs%2 == 1 {
			first, second := k.fetchPair(a, start.Add(k.U(pairs-1)))
			numbers = append(numbers, first, second)
		}
		return numbers
	}
}

// fetchFour loads two pairs for each particle, and transposes them.
func (k *Kernel) fetchFour(a *argument, index U) []F {
	var rows [4]value
	for lane, twin := range []string{"[%s]", "[%s+1]", "[%s]", "[%s+1]"} {
		rows[lane] = k.add(&node{inputs: []*node{index.n}, twin: a.name + twin, vector: fetchFour, argument: a, immediate: lane})
	}
	// In the twin, both low values are the first pair and both high ones the second.
	low, nextLow := rows[0].op("%[1]s", "VSHUFPS", 0x44, rows[1]), rows[2].op("%[1]s", "VSHUFPS", 0x44, rows[3])
	high, nextHigh := rows[0].op("%[2]s", "VSHUFPS", 0xee, rows[1]), rows[2].op("%[2]s", "VSHUFPS", 0xee, rows[3])
	return []F{
		{low.op("%[1]s[0]", "VSHUFPS", 0x88, nextLow)}, {low.op("%[2]s[1]", "VSHUFPS", 0xdd, nextLow)},
		{high.op("%[1]s[0]", "VSHUFPS", 0x88, nextHigh)}, {high.op("%[2]s[1]", "VSHUFPS", 0xdd, nextHigh)},
	}
}

// emitFetchFour loads four numbers for a lane into the low half, and for the fourth lane after it into the high half.
func (a *assembler) emitFetchFour(n *node) {
	indexes := a.save(n.inputs[0])
	into := a.spare()
	for half := range 2 {
		index := build.GP64()
		build.MOVL(indexes.Offset(4*(n.immediate+4*half)), index.As32())
		if four := a.place(n.argument).Idx(index, 8); half == 0 {
			build.VBROADCASTF128(four, into)
		} else {
			build.VINSERTF128(operand.U8(1), four, into, into)
		}
	}
	a.hold(n, into)
}
