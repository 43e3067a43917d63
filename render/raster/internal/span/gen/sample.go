package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sample loads texels two at a time, side by side, which is twice as fast as gathering them. So
// the last column is reached from the one before it, with a whole weight, and likewise the last row.
func sample() {
	build.TEXT("sampleAVX2", build.NOSPLIT, "func(into *uint32, count int, upper, lower *byte, window *int32, u, v, du, dv int32)")
	build.Pragma("noescape")
	into, upper, lower, window := address("into"), address("upper"), address("lower"), address("window")
	count, indices := build.Load(build.Param("count"), build.GP64()), build.AllocLocal(4*lanes)
	field := func(offset int) reg.VecVirtual { return apply(build.VPBROADCASTD, window.Offset(offset)) }
	walk := func(from, by string) (position, step reg.VecVirtual) {
		step = everyLane(by)
		position = apply(build.VPADDD, apply(build.VPMULLD, laneNumbers, step), apply(build.VPADDD, field(bias), everyLane(from)))
		return position, apply(build.VPSLLD, operand.U8(3), step)
	}
	u, du := walk("u", "du")
	v, dv := walk("v", "dv")

	build.Label("group")
	place := func(position reg.VecVirtual, low, high, last int) (first, weight reg.VecVirtual) {
		at := apply(build.VPMINSD, field(high), apply(build.VPMAXSD, field(low), binary(build.VPAND, field(mask), position)))
		first = apply(build.VPMINSD, field(last), apply(build.VPSRLD, operand.U8(16), at))
		behind := apply(build.VPSUBD, at, apply(build.VPSLLD, operand.U8(16), first))
		return first, apply(build.VPSHUFB, lowWords, apply(build.VPSRLD, operand.U8(1), behind))
	}
	column, across := place(u, left, right, lastColumn)
	row, down := place(v, top, bottom, lastRow)
	build.VMOVDQU(apply(build.VPADDD, column, apply(build.VPMADDWD, field(stride), row)), indices)
	upperA, lowerA := loadPairs(upper, lower, indices, 0, 1, 4, 5)
	upperB, lowerB := loadPairs(upper, lower, indices, 2, 3, 6, 7)
	line := func(a, b reg.VecVirtual) (even, odd reg.VecVirtual) {
		first, second := apply(build.VSHUFPS, operand.U8(0x88), b, a), apply(build.VSHUFPS, operand.U8(0xdd), b, a)
		even = lerp(binary(build.VPAND, wordBytes, first), binary(build.VPAND, wordBytes, second), across)
		return even, lerp(apply(build.VPSRLW, operand.U8(8), first), apply(build.VPSRLW, operand.U8(8), second), across)
	}
	upperEven, upperOdd := line(upperA, upperB)
	lowerEven, lowerOdd := line(lowerA, lowerB)
	odd := apply(build.VPSLLW, operand.U8(8), lerp(upperOdd, lowerOdd, down))
	build.VMOVDQU(binary(build.VPOR, odd, lerp(upperEven, lowerEven, down)), into)
	build.VPADDD(du, u, u)
	build.VPADDD(dv, v, v)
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
func lerp(from, to, weight reg.VecVirtual) reg.VecVirtual {
	return apply(build.VPADDW, from, apply(build.VPMULHRSW, weight, apply(build.VPSUBW, to, from)))
}
