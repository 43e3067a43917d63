package wasm

import (
	"encoding/binary"
	"slices"
)

// Code is a run of instructions. As an operand, it leaves one value on the stack.
type Code []byte

// An Op is an instruction with its immediates.
type Op []byte

// Of gives the code that applies the instruction to some operands.
func (op Op) Of(operands ...Code) Code { return append(slices.Concat(operands...), op...) }

// These are named as in the specification. Relaxed SIMD is left out, since its results differ between CPUs.
var (
	I32Eqz, I32LtU         = Op{0x45}, Op{0x49}
	I32Popcnt              = Op{0x69}
	I32Add, I32Sub, I32Mul = Op{0x6a}, Op{0x6b}, Op{0x6c}
	I32And, I32Or          = Op{0x71}, Op{0x72}
	I32Shl, I32ShrU        = Op{0x74}, Op{0x76}

	I8x16Swizzle, I16x8Mul                  = simd(14), simd(149)
	I32x4Splat, F32x4Splat                  = simd(17), simd(19)
	V128And, V128Or, V128Xor, V128Bitselect = simd(78), simd(80), simd(81), simd(82)

	I32x4Bitmask, I32x4Shl, I32x4ShrU       = simd(164), simd(171), simd(173)
	I32x4Add, I32x4Sub, I32x4Mul, I32x4MinU = simd(174), simd(177), simd(181), simd(183)
	I32x4TruncSatF32x4S, F32x4ConvertI32x4S = simd(248), simd(250)

	F32x4Eq, F32x4Ne, F32x4Lt, F32x4Le     = simd(65), simd(66), simd(67), simd(69)
	F32x4Floor, F32x4Nearest, F32x4Sqrt    = simd(104), simd(106), simd(227)
	F32x4Add, F32x4Sub, F32x4Mul, F32x4Div = simd(228), simd(229), simd(230), simd(231)
	F32x4Pmin, F32x4Pmax                   = simd(234), simd(235)
)

// An Access is an instruction that reads or writes memory.
type Access []byte

// These too are named as in the specification.
var (
	I32Load8U, I32Store8           = Access{0x2d}, Access{0x3a}
	V128Load, V128Store            = Access(simd(0)), Access(simd(11))
	V128Load16x4U, V128Load32Splat = Access(simd(4)), Access(simd(9))
	V128Load32Zero, V128Load64Zero = Access(simd(92)), Access(simd(93))
	V128Load32Lane, V128Load64Lane = Access(simd(86)), Access(simd(87))
)

// At gives the instruction with an offset from its address. It promises no alignment.
func (a Access) At(offset int) Op { return appendNumber(slices.Concat(a, []byte{0}), offset) }

// AtLane is At for an instruction that fills one lane.
func (a Access) AtLane(offset, lane int) Op { return append(a.At(offset), byte(lane)) }

// VectorBytes is the length of a v128.
const VectorBytes = 16

func simd(opcode int) Op { return appendNumber([]byte{0xfd}, opcode) }

// ExtractLane is i32x4.extract_lane.
func ExtractLane(lane int) Op { return append(simd(27), byte(lane)) }

// Shuffle picks lanes of equal size from two vectors. Those of the second are numbered after those of the first.
func Shuffle(lanes ...int) Op {
	op, size := simd(13), VectorBytes/len(lanes)
	for i := range VectorBytes {
		op = append(op, byte(lanes[i/size]*size+i%size))
	}
	return op
}

// All gives a vector with the same bits in each of four lanes.
func All(bits uint32) Code {
	return append(Code(simd(12)), slices.Repeat(binary.LittleEndian.AppendUint32(nil, bits), 4)...)
}

// Int gives an i32.
func Int(value int) Code {
	code := Code{opI32Const}
	for ; value < -64 || value >= 64; value >>= 7 {
		code = append(code, byte(value)|0x80)
	}
	return append(code, byte(value)&0x7f)
}

// Choose runs only one of two operands, which give vectors.
func Choose(condition, yes, no Code) Code {
	return slices.Concat(condition, Code{opIf, byte(V128)}, yes, Code{opElse}, no, Code{opEnd})
}

const (
	opBlock, opLoop, opIf, opElse, opEnd = 0x02, 0x03, 0x04, 0x05, 0x0b
	opBr, opBrIf, opBrTable, opReturn    = 0x0c, 0x0d, 0x0e, 0x0f
	opCall, opCallIndirect               = 0x10, 0x11
	opLocalGet, opLocalSet, opI32Const   = 0x20, 0x21, 0x41
	// noResult is the type of a block that leaves nothing.
	noResult = 0x40
)

// appendNumber adds an unsigned LEB128.
func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// appendSized adds some bytes after their length.
func appendSized(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}
