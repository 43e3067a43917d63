package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// product gives round(a·b/255).
func product(a, b reg.VecVirtual) reg.VecVirtual {
	return apply(build.VPMULHUW, word257s, apply(build.VPADDW, wordHalves, apply(build.VPMULLW, a, b)))
}

func blend() {
	build.TEXT("blendAVX2", build.NOSPLIT, "func(row *byte, texels *uint32, count int, tint *uint16, shuffles *byte, multiplies bool)")
	build.Pragma("noescape")
	shuffles := address("shuffles")
	multiplies := build.Load(build.Param("multiplies"), build.GP8())
	tint := apply(build.VPBROADCASTQ, address("tint"))
	addedOrder, coveringOrder := build.YMM(), build.YMM()
	build.VBROADCASTI128(shuffles, addedOrder)
	build.VBROADCASTI128(shuffles.Offset(16), coveringOrder)
	zero := binary(build.VPXOR, tint, tint)

	alongRow(func(source, under reg.VecVirtual, part string) reg.VecVirtual {
		half := func(widen func(...operand.Op), label string) reg.VecVirtual {
			s, d := apply(build.VPMULHRSW, tint, apply(widen, zero, source)), apply(widen, zero, under)
			added := apply(build.VPSHUFB, addedOrder, s)
			build.TESTB(multiplies, multiplies)
			build.JZ(operand.LabelRef(label))
			build.VMOVDQU(product(added, d), added)
			build.Label(label)
			return apply(build.VPADDW, added, product(d, binary(build.VPXOR, wordBytes, apply(build.VPSHUFB, coveringOrder, s))))
		}
		low, high := half(build.VPUNPCKLBW, part+"Low"), half(build.VPUNPCKHBW, part+"High")
		return apply(build.VPACKUSWB, high, low)
	})
}

// light is blend for light that is added or subtracted, and covers nothing.
func light(name string, saturating func(...operand.Op)) {
	build.TEXT(name, build.NOSPLIT, "func(row *byte, texels *uint32, count int, tint *uint16)")
	build.Pragma("noescape")
	tint := apply(build.VPBROADCASTQ, address("tint"))
	zero := binary(build.VPXOR, tint, tint)
	build.VPBLENDW(operand.U8(0x88), zero, tint, tint) // Alpha stays as it is.

	alongRow(func(source, under reg.VecVirtual, _ string) reg.VecVirtual {
		low := apply(build.VPMULHRSW, tint, apply(build.VPUNPCKLBW, zero, source))
		high := apply(build.VPMULHRSW, tint, apply(build.VPUNPCKHBW, zero, source))
		return apply(saturating, apply(build.VPACKUSWB, high, low), under)
	})
}

// alongRow mixes texels into a row. Masked stores are slow, so only the last few pixels use one.
func alongRow(mix func(source, under reg.VecVirtual, part string) reg.VecVirtual) {
	row := address("row")
	texels := address("texels")
	count := build.Load(build.Param("count"), build.GP64())
	source, under := build.YMM(), build.YMM()

	build.Label("group")
	build.VMOVDQU(texels, source)
	build.CMPQ(count, operand.U8(lanes))
	build.JL(operand.LabelRef("rest"))
	build.VPTEST(source, source)
	build.JZ(operand.LabelRef("clear"))
	build.VMOVDQU(row, under)
	build.VMOVDQU(mix(source, under, "group"), row)
	build.Label("clear")
	untilDone(count, row, texels)

	build.Label("rest")
	wanted := apply(build.VPCMPGTD, laneNumbers, everyLaneOf(count))
	build.VPTEST(source, wanted)
	build.JZ(operand.LabelRef("done"))
	build.VPMASKMOVD(row, wanted, under)
	build.VPMASKMOVD(mix(source, under, "rest"), wanted, row)
	build.Label("done")
	build.VZEROUPPER()
	build.RET()
}

func everyLaneOf(word reg.Register) reg.VecVirtual {
	one := build.XMM()
	build.VMOVQ(word, one)
	return apply(build.VPBROADCASTD, one)
}
