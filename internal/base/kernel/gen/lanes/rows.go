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

// VectorTable declares a slice of float32, and gives the three from an index on. There must be a fourth.
func (k *Kernel) VectorTable(name string) func(index U) [3]F {
	a := k.declare(name, "float32", table)
	return func(index U) [3]F {
		return [3]F(k.transpose(a, index, [4]string{"[%s]", "[%s+2]", "[%s+1]", "[%s+3]"}, [4]string{"%[1]s", "%[2]s", "%[1]s", "%[2]s"}))
	}
}

// fetchFour loads two pairs for each particle.
func (k *Kernel) fetchFour(a *argument, index U) []F {
	return k.transpose(a, index, [4]string{"[%s]", "[%s+1]", "[%s]", "[%s+1]"}, [4]string{"%[1]s[0]", "%[2]s[1]", "%[1]s[0]", "%[2]s[1]"})
}

// transpose loads four numbers for each particle. The twin reads four items of the table, which hold the first
// number, the third, the second and the fourth, and then takes each number from its item.
func (k *Kernel) transpose(a *argument, index U, items, numbers [4]string) []F {
	var rows [4]value
	for lane, twin := range items {
		rows[lane] = k.add(&node{inputs: []*node{index.n}, twin: a.name + twin, vector: fetchFour, argument: a, immediate: lane})
	}
	low, nextLow := rows[0].op("%[1]s", "VSHUFPS", 0x44, rows[1]), rows[2].op("%[1]s", "VSHUFPS", 0x44, rows[3])
	high, nextHigh := rows[0].op("%[2]s", "VSHUFPS", 0xee, rows[1]), rows[2].op("%[2]s", "VSHUFPS", 0xee, rows[3])
	return []F{
		{low.op(numbers[0], "VSHUFPS", 0x88, nextLow)}, {low.op(numbers[1], "VSHUFPS", 0xdd, nextLow)},
		{high.op(numbers[2], "VSHUFPS", 0x88, nextHigh)}, {high.op(numbers[3], "VSHUFPS", 0xdd, nextHigh)},
	}
}

// emitFetchFour loads four numbers for a lane into the low half, and for the fourth lane after it into the high half.
func (a *assembler) emitFetchFour(n *node) {
	indexes := a.save(n.inputs[0])
	into := a.spare()
	for half := range 2 {
		index := build.GP64()
		build.MOVL(indexes.Offset(4*(n.immediate+4*half)), index.As32())
		if four := a.place(n.argument).Idx(index, uint8(elementBytes[n.argument.element])); half == 0 {
			build.VBROADCASTF128(four, into)
		} else {
			build.VINSERTF128(operand.U8(1), four, into, into)
		}
	}
	a.hold(n, into)
}
