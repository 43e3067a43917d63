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
	lastColumn
	lastRow
)

var laneNumbers, wordHalves, wordBytes, word257s, lowWords operand.Mem

func main() {
	build.ConstraintExpr("!purego")
	laneNumbers = table("laneNumbers", func(lane uint32) uint32 { return lane })
	// This shuffle puts a lane's low word in both of its words.
	lowWords = table("lowWords", func(lane uint32) uint32 { return 0x0100_0100 + lane%4*0x0404_0404 })
	wordHalves, wordBytes = constant("wordHalves", 0x0080_0080), constant("wordBytes", 0x00ff_00ff)
	word257s = constant("word257s", 0x0101_0101)
	sample()
	blend()
	light("addAVX2", build.VPADDUSB)
	light("subtractAVX2", build.VPSUBUSB)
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

// repeat ends a loop that takes a group of lanes at a time.
func repeat(label string, count reg.Register, runs ...operand.Mem) {
	for _, run := range runs {
		build.ADDQ(operand.U8(4*lanes), run.Base)
	}
	build.SUBQ(operand.U8(lanes), count)
	build.JG(operand.LabelRef(label))
}

// untilDone ends a function's last loop, and the function.
func untilDone(count reg.Register, runs ...operand.Mem) {
	repeat("group", count, runs...)
	build.VZEROUPPER()
	build.RET()
}
