package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sample loads texels two at a time, side by side, which is twice as fast as gathering them. So
// the last column is reached from the one before it, with a whole weight, and likewise the last row.
func sample() {
	const longest = 256 // span.Longest
	build.TEXT("sampleAVX2", 0, "func(into *uint32, count int, upper, lower *byte, window *int32, u, v, du, dv int32)")
	build.Pragma("noescape")
	weights := build.AllocLocal(2 * 4 * longest)
	locate(weights)
	filter(weights)
}

// run gives the start of the texels and of their weights, which are a group across and then one down.
func run(weights operand.Mem) (into, weight operand.Mem, count reg.Register) {
	weight = operand.Mem{Base: build.GP64()}
	build.LEAQ(weights, weight.Base)
	return address("into"), weight, build.Load(build.Param("count"), build.GP64())
}

// locate leaves each texel's index in its place. In one loop with filter, the loads would wait for it.
func locate(weights operand.Mem) {
	indices, weight, count := run(weights)
	window := address("window")
	field := func(offset int) reg.VecVirtual { return apply(build.VPBROADCASTD, window.Offset(offset)) }
	walk := func(from, by string) (position, step reg.VecVirtual) {
		step = everyLane(by)
		position = apply(build.VPADDD, apply(build.VPMULLD, laneNumbers, step), apply(build.VPADDD, field(bias), everyLane(from)))
		return position, apply(build.VPSLLD, operand.U8(3), step)
	}
	u, du := walk("u", "du")
	v, dv := walk("v", "dv")
	masked := field(mask)
	rowLength := field(stride)

	build.Label("locate")
	place := func(position reg.VecVirtual, low, high, last int, weight operand.Mem) (first reg.VecVirtual) {
		at := apply(build.VPMINSD, field(high), apply(build.VPMAXSD, field(low), binary(build.VPAND, masked, position)))
		first = apply(build.VPMINSD, field(last), apply(build.VPSRLD, operand.U8(16), at))
		behind := apply(build.VPSUBD, at, apply(build.VPSLLD, operand.U8(16), first))
		build.VMOVDQU(apply(build.VPSHUFB, lowWords, apply(build.VPSRLD, operand.U8(1), behind)), weight)
		return first
	}
	column, row := place(u, left, right, lastColumn, weight), place(v, top, bottom, lastRow, weight.Offset(4*lanes))
	build.VMOVDQU(apply(build.VPADDD, column, apply(build.VPMADDWD, rowLength, row)), indices)
	build.VPADDD(du, u, u)
	build.VPADDD(dv, v, v)
	build.ADDQ(operand.U8(2*4*lanes), weight.Base)
	repeat("locate", count, indices)
}

// filter turns the indices into texels.
func filter(weights operand.Mem) {
	into, weight, count := run(weights)
	upper, lower := address("upper"), address("lower")

	build.Label("group")
	upperA, lowerA := loadPairs(upper, lower, into, 0, 1, 4, 5)
	upperB, lowerB := loadPairs(upper, lower, into, 2, 3, 6, 7)
	// Much of a sprite is clear.
	result := binary(build.VPOR, binary(build.VPOR, upperA, upperB), binary(build.VPOR, lowerA, lowerB))
	build.VPTEST(result, result)
	build.JZ(operand.LabelRef("clear"))
	across, down := weight, weight.Offset(4*lanes)
	line := func(a, b reg.VecVirtual) (even, odd reg.VecVirtual) {
		first, second := apply(build.VSHUFPS, operand.U8(0x88), b, a), apply(build.VSHUFPS, operand.U8(0xdd), b, a)
		even = lerp(binary(build.VPAND, wordBytes, first), binary(build.VPAND, wordBytes, second), across)
		return even, lerp(apply(build.VPSRLW, operand.U8(8), first), apply(build.VPSRLW, operand.U8(8), second), across)
	}
	upperEven, upperOdd := line(upperA, upperB)
	lowerEven, lowerOdd := line(lowerA, lowerB)
	odd := apply(build.VPSLLW, operand.U8(8), lerp(upperOdd, lowerOdd, down))
	build.VPOR(odd, lerp(upperEven, lowerEven, down), result)
	build.Label("clear")
	build.VMOVDQU(result, into)
	build.ADDQ(operand.U8(2*4*lanes), weight.Base)
	untilDone(count, into)
}

// loadPairs gives, from each of two rows, the pair of texels for each of four lanes.
func loadPairs(upper, lower, indices operand.Mem, fourLanes ...int) (above, below reg.VecVirtual) {
	for i, lane := range fourLanes {
		index := build.GP64()
		build.MOVL(indices.Offset(4*lane), index.As32())
		load := func(row operand.Mem, others reg.VecVirtual) reg.VecVirtual {
			pair := apply(build.VPBROADCASTQ, row.Idx(index, 4))
			if i > 0 {
				build.VPBLENDD(operand.U8(3<<(2*i)), pair, others, pair)
			}
			return pair
		}
		above, below = load(upper, above), load(lower, below)
	}
	return above, below
}

// lerp gives from + round((to − from)·share). The weight is −32768·share, so that a whole one fits a word.
func lerp(from, to reg.VecVirtual, weight operand.Mem) reg.VecVirtual {
	return apply(build.VPADDW, from, apply(build.VPMULHRSW, weight, apply(build.VPSUBW, to, from)))
}
