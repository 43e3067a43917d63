package neon

import "fmt"

// An Op is an instruction on vector registers. Go's assembler lacks most of them, so each is written as
// its word, with Arm's syntax in a comment. A test of package kernel holds the one to the other.
type Op struct {
	// syntax has a verb for the result's register, and then one for each input's.
	syntax string
	bits   uint32
}

func unary(name, shape string, bits uint32) Op {
	return Op{name + " v%d." + shape + ", v%d." + shape, bits}
}

func binary(name, shape string, bits uint32) Op {
	return Op{unary(name, shape, bits).syntax + ", v%d." + shape, bits}
}

// These have Arm's names. They work on 32-bit lanes, unless the name ends in another width.
// FMIN, FMAX and FMLA are left out, since they would not give the bits of other CPUs.
var (
	FADD   = binary("fadd", "4s", 0x4e20d400)
	FSUB   = binary("fsub", "4s", 0x4ea0d400)
	FMUL   = binary("fmul", "4s", 0x6e20dc00)
	FDIV   = binary("fdiv", "4s", 0x6e20fc00)
	FSQRT  = unary("fsqrt", "4s", 0x6ea1f800)
	FRINTN = unary("frintn", "4s", 0x4e218800)
	FRINTM = unary("frintm", "4s", 0x4e219800)
	FCVTZS = unary("fcvtzs", "4s", 0x4ea1b800)
	SCVTF  = unary("scvtf", "4s", 0x4e21d800)
	FCMEQ  = binary("fcmeq", "4s", 0x4e20e400)
	FCMGE  = binary("fcmge", "4s", 0x6e20e400)
	FCMGT  = binary("fcmgt", "4s", 0x6ea0e400)

	ADD    = binary("add", "4s", 0x4ea08400)
	SUB    = binary("sub", "4s", 0x6ea08400)
	MUL    = binary("mul", "4s", 0x4ea09c00)
	MUL16  = binary("mul", "8h", 0x4e609c00)
	UMIN   = binary("umin", "4s", 0x6ea06c00)
	CMGT   = binary("cmgt", "4s", 0x4ea03400)
	UMULL  = Op{"umull v%d.4s, v%d.4h, v%d.4h", 0x2e60c000}
	UMULL2 = Op{"umull2 v%d.4s, v%d.8h, v%d.8h", 0x6e60c000}
	UXTL   = Op{"uxtl v%d.4s, v%d.4h", 0x2f10a400}
	UXTL2  = Op{"uxtl2 v%d.4s, v%d.8h", 0x6f10a400}
	ADDV16 = Op{"addv h%d, v%d.8h", 0x4e71b800}

	AND = binary("and", "16b", 0x4e201c00)
	ORR = binary("orr", "16b", 0x4ea01c00)
	EOR = binary("eor", "16b", 0x6e201c00)
	MVN = unary("mvn", "16b", 0x6e205800)

	ZIP1    = binary("zip1", "4s", 0x4e803800)
	ZIP2    = binary("zip2", "4s", 0x4e807800)
	UZP1    = binary("uzp1", "4s", 0x4e801800)
	UZP2    = binary("uzp2", "4s", 0x4e805800)
	ZIP1x64 = binary("zip1", "2d", 0x4ec03800)
	ZIP2x64 = binary("zip2", "2d", 0x4ec07800)
	UZP1x16 = binary("uzp1", "8h", 0x4e401800)
	UZP2x16 = binary("uzp2", "8h", 0x4e405800)
	TBL     = Op{"tbl v%d.16b, {v%d.16b}, v%d.16b", 0x4e000000}
)

// Each of these selects bits, and overwrites another of the three inputs.
var (
	bsl = binary("bsl", "16b", 0x6e601c00)
	bit = binary("bit", "16b", 0x6ea01c00)
	bif = binary("bif", "16b", 0x6ee01c00)
)

// SHL shifts left by 1 to 31 bits.
func SHL(bits int) Op { return shift("shl", 0x4f005400, bits, 32+bits) }

// USHR shifts right by 1 to 31 bits.
func USHR(bits int) Op { return shift("ushr", 0x6f000400, bits, 64-bits) }

func shift(name string, opcode uint32, bits, field int) Op {
	if bits < 1 || bits > 31 {
		panic(fmt.Sprintf("neon: %s by %d bits", name, bits))
	}
	return Op{fmt.Sprintf("%s, #%d", unary(name, "4s", 0).syntax, bits), opcode | uint32(field)<<16}
}

// encode takes the result's register, and then the inputs'.
func (o Op) encode(registers ...int) string {
	bits := o.bits
	for i, register := range registers {
		bits |= uint32(register) << [...]int{0, 5, 16}[i]
	}
	return fmt.Sprintf("WORD $0x%08x // %s", bits, fill(o.syntax, registers))
}

// fill puts a register's number in place of each verb.
func fill(format string, registers []int) string {
	var numbers []any
	for _, register := range registers {
		numbers = append(numbers, register)
	}
	return fmt.Sprintf(format, numbers...)
}
