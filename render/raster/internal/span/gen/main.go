// Command gen writes the AVX2 span loops. It is a module of its own, so that games do not depend on avo.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const lanes = 8

// The fields of span's window, by their offsets.
const (
	stride = 4 * iota
	bias
	mask
	left
	right
	top
	bottom
)

var laneNumbers, wordHalves, wordBytes, word257s, belowOne, eights, weightOrder operand.Mem

func main() {
	build.ConstraintExpr("!purego")
	laneNumbers = table("laneNumbers", func(lane uint32) uint32 { return lane })
	// This shuffle puts a position's second byte in both words of its lane.
	weightOrder = table("weightOrder", func(lane uint32) uint32 { return 0x8001_8001 + lane%4*0x0004_0004 })
	wordHalves, wordBytes = constant("wordHalves", 0x0080_0080), constant("wordBytes", 0x00ff_00ff)
	word257s, belowOne, eights = constant("word257s", 0x0101_0101), constant("belowOne", 0xffff), constant("eights", lanes)
	sample()
	blend()
	build.Generate()
}

func table(name string, value func(lane uint32) uint32) operand.Mem {
	memory := build.GLOBL(name, build.RODATA|build.NOPTR)
	for lane := range uint32(lanes) {
		build.DATA(int(4*lane), operand.U32(value(lane)))
	}
	return memory
}

func constant(name string, value uint32) operand.Mem {
	return table(name, func(uint32) uint32 { return value })
}

// apply gives the result of an instruction in a new register.
func apply(instruction func(...operand.Op), operands ...operand.Op) reg.VecVirtual {
	result := build.YMM()
	instruction(append(operands, result)...)
	return result
}

// binary is apply for the instructions that avo gives exactly three operands.
func binary(instruction func(a, b, result operand.Op), a, b operand.Op) reg.VecVirtual {
	result := build.YMM()
	instruction(a, b, result)
	return result
}

func address(parameter string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(parameter), build.GP64())}
}

func everyLane(parameter string) reg.VecVirtual {
	place, err := build.Param(parameter).Resolve()
	if err != nil {
		panic(err)
	}
	return apply(build.VBROADCASTSS, place.Addr)
}

// untilDone ends a loop that takes a group of lanes at a time.
func untilDone(count reg.Register, runs ...operand.Mem) {
	for _, run := range runs {
		build.ADDQ(operand.U8(4*lanes), run.Base)
	}
	build.SUBQ(operand.U8(lanes), count)
	build.JG(operand.LabelRef("group"))
	build.VZEROUPPER()
	build.RET()
}

func sample() {
	build.TEXT("sampleAVX2", build.NOSPLIT, "func(into *uint32, count int, pixels *byte, window *int32, u, v, du, dv int32)")
	build.Pragma("noescape")
	into, pixels, window := address("into"), address("pixels"), address("window")
	count := build.Load(build.Param("count"), build.GP64())
	field := func(offset int) reg.VecVirtual { return apply(build.VPBROADCASTD, window.Offset(offset)) }
	walk := func(from, by string) (position, step reg.VecVirtual) {
		step = everyLane(by)
		position = apply(build.VPADDD, apply(build.VPMULLD, laneNumbers, step), apply(build.VPADDD, field(bias), everyLane(from)))
		return position, apply(build.VPSLLD, operand.U8(3), step)
	}
	u, du := walk("u", "du")
	v, dv := walk("v", "dv")

	build.Label("group")
	place := func(position reg.VecVirtual, low, high int) (first, second, weight reg.VecVirtual) {
		at := apply(build.VPMINSD, field(high), apply(build.VPMAXSD, field(low), binary(build.VPAND, field(mask), position)))
		second = apply(build.VPSRLD, operand.U8(16), apply(build.VPADDD, belowOne, at))
		return apply(build.VPSRLD, operand.U8(16), at), second, apply(build.VPSHUFB, weightOrder, at)
	}
	first, second, across := place(u, left, right)
	upper, lower, down := place(v, top, bottom)
	gather := func(row, column reg.VecVirtual) reg.VecVirtual {
		texels, index, wanted := build.YMM(), apply(build.VPADDD, row, column), apply(build.VPCMPEQD, row, row)
		build.VPXOR(row, row, texels)
		build.VPGATHERDD(wanted, pixels.Idx(index, 4), texels)
		// A gather faults if two of its registers are the same, and avo would reuse those it is done with.
		build.VPTEST(wanted, index)
		return texels
	}
	line := func(row reg.VecVirtual) (even, odd reg.VecVirtual) {
		row = apply(build.VPMADDWD, field(stride), row)
		a, b := gather(row, first), gather(row, second)
		even = lerp(binary(build.VPAND, wordBytes, a), binary(build.VPAND, wordBytes, b), across)
		return even, lerp(apply(build.VPSRLW, operand.U8(8), a), apply(build.VPSRLW, operand.U8(8), b), across)
	}
	upperEven, upperOdd := line(upper)
	lowerEven, lowerOdd := line(lower)
	odd := apply(build.VPSLLW, operand.U8(8), lerp(upperOdd, lowerOdd, down))
	build.VMOVDQU(binary(build.VPOR, odd, lerp(upperEven, lowerEven, down)), into)
	build.VPADDD(du, u, u)
	build.VPADDD(dv, v, v)
	untilDone(count, into)
}

// lerp gives from + round((to − from)·weight/256).
func lerp(from, to, weight reg.VecVirtual) reg.VecVirtual {
	change := apply(build.VPSLLW, operand.U8(7), apply(build.VPSUBW, from, to))
	return apply(build.VPADDW, from, apply(build.VPMULHRSW, weight, change))
}

// product gives round(a·b/255).
func product(a, b reg.VecVirtual) reg.VecVirtual {
	return apply(build.VPMULHUW, word257s, apply(build.VPADDW, wordHalves, apply(build.VPMULLW, a, b)))
}

func blend() {
	build.TEXT("blendAVX2", build.NOSPLIT, "func(row *byte, texels *uint32, count int, tint *uint16, recipe *byte, multiplies bool)")
	build.Pragma("noescape")
	row, texels, recipe := address("row"), address("texels"), address("recipe")
	count, multiplies := build.Load(build.Param("count"), build.GP64()), build.Load(build.Param("multiplies"), build.GP8())
	tint, remaining := apply(build.VPBROADCASTQ, address("tint")), everyLaneOf(count)
	addedOrder, coveringOrder := build.YMM(), build.YMM()
	build.VBROADCASTI128(recipe, addedOrder)
	build.VBROADCASTI128(recipe.Offset(16), coveringOrder)
	zero := binary(build.VPXOR, tint, tint)

	build.Label("group")
	wanted, source, under := apply(build.VPCMPGTD, laneNumbers, remaining), build.YMM(), build.YMM()
	build.VMOVDQU(texels, source)
	build.VPTEST(source, wanted)
	build.JZ(operand.LabelRef("clear"))
	build.VPMASKMOVD(row, wanted, under)
	half := func(widen func(...operand.Op), label string) reg.VecVirtual {
		s, d := apply(build.VPMULHRSW, tint, apply(widen, zero, source)), apply(widen, zero, under)
		added := apply(build.VPSHUFB, addedOrder, s)
		build.TESTB(multiplies, multiplies)
		build.JZ(operand.LabelRef(label))
		build.VMOVDQU(product(added, d), added)
		build.Label(label)
		return apply(build.VPADDW, added, product(d, binary(build.VPXOR, wordBytes, apply(build.VPSHUFB, coveringOrder, s))))
	}
	low, high := half(build.VPUNPCKLBW, "low"), half(build.VPUNPCKHBW, "high")
	build.VPMASKMOVD(apply(build.VPACKUSWB, high, low), wanted, row)
	build.Label("clear")
	build.VPSUBD(eights, remaining, remaining)
	untilDone(count, row, texels)
}

func everyLaneOf(word reg.Register) reg.VecVirtual {
	one := build.XMM()
	build.VMOVQ(word, one)
	return apply(build.VPBROADCASTD, one)
}
