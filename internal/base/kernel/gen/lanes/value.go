package lanes

import (
	"fmt"
	"math"
)

// A node is one value of a kernel.
type node struct {
	id     int
	inputs []*node
	// twin is its Go expression, with a verb for each input, and vector its instruction.
	twin, vector string
	// immediate is the instruction's, or -1.
	immediate int
	// argument is what it is read from, and constant its bits if it is fixed.
	argument *argument
	constant *uint32
}

// F is a float32, U a uint32, and M a condition, for each particle.
type (
	F struct{ value }
	U struct{ value }
	M struct{ value }
)

type value struct {
	k *Kernel
	n *node
}

func (k *Kernel) add(n *node) value {
	n.id = len(k.nodes)
	k.nodes = append(k.nodes, n)
	return value{k, n}
}

func (v value) op(twin, vector string, immediate int, others ...value) value {
	inputs := []*node{v.n}
	for _, other := range others {
		inputs = append(inputs, other.n)
	}
	return v.k.add(&node{inputs: inputs, twin: twin, vector: vector, immediate: immediate})
}

// F gives a constant.
func (k *Kernel) F(x float32) F {
	return F{k.add(&node{twin: fmt.Sprintf("float32(%v)", x), constant: new(math.Float32bits(x))})}
}

// U gives a constant.
func (k *Kernel) U(x uint32) U {
	return U{k.add(&node{twin: fmt.Sprintf("uint32(%#x)", x), constant: &x})}
}

// Kernel gives the kernel that the value belongs to, for its constants.
func (v value) Kernel() *Kernel { return v.k }

// Add gives a + b.
func (a F) Add(b F) F { return F{a.op("%s + %s", "VADDPS", -1, b.value)} }

// Sub gives a − b.
func (a F) Sub(b F) F { return F{a.op("%s - %s", "VSUBPS", -1, b.value)} }

// Mul gives a·b.
func (a F) Mul(b F) F { return F{a.op("float32(%s * %s)", "VMULPS", -1, b.value)} }

// Div gives a / b.
func (a F) Div(b F) F { return F{a.op("float32(%s / %s)", "VDIVPS", -1, b.value)} }

// Min gives a if it is less than b, and else b, NaN included.
func (a F) Min(b F) F { return F{a.op("lesser(%s, %s)", "VMINPS", -1, b.value)} }

// Max gives a if it is more than b, and else b, NaN included.
func (a F) Max(b F) F { return F{a.op("greater(%s, %s)", "VMAXPS", -1, b.value)} }

// Neg gives −a.
func (a F) Neg() F { return a.Bits().Xor(a.k.U(1 << 31)).AsFloat() }

// Abs drops the sign.
func (a F) Abs() F { return a.Bits().And(a.k.U(1<<31 - 1)).AsFloat() }

// Sqrt gives the square root.
func (a F) Sqrt() F { return F{a.op("float32(math.Sqrt(float64(%s)))", "VSQRTPS", -1)} }

// Floor rounds down.
func (a F) Floor() F { return F{a.op("float32(math.Floor(float64(%s)))", "VROUNDPS", 9)} }

// Round rounds to the nearest, and halves to even.
func (a F) Round() F { return F{a.op("float32(math.RoundToEven(float64(%s)))", "VROUNDPS", 8)} }

// Less is a < b.
func (a F) Less(b F) M { return M{a.op("%s < %s", "VCMPPS", 0x11, b.value)} }

// AtMost is a <= b.
func (a F) AtMost(b F) M { return M{a.op("%s <= %s", "VCMPPS", 0x12, b.value)} }

// Equal is a == b.
func (a F) Equal(b F) M { return M{a.op("%s == %s", "VCMPPS", 0, b.value)} }

// IsNaN is a != a.
func (a F) IsNaN() M { return M{a.op("%s != %s", "VCMPPS", 4, a.value)} }

// Whole drops the fraction. The result must fit an int32, or CPUs differ.
func (a F) Whole() U { return U{a.op("truncate(%s)", "VCVTTPS2DQ", -1)} }

// Bits gives the same bits as a whole number.
func (a F) Bits() U { return U{a.op("math.Float32bits(%s)", same, -1)} }

// AsFloat gives the same bits as a float.
func (a U) AsFloat() F { return F{a.op("math.Float32frombits(%s)", same, -1)} }

// same is the instruction of a node that is only another view of its input.
const same = "same"

// Float converts from an int32.
func (a U) Float() F { return F{a.op("float32(int32(%s))", "VCVTDQ2PS", -1)} }

// Add gives a + b, wrapping.
func (a U) Add(b U) U { return U{a.op("%s + %s", "VPADDD", -1, b.value)} }

// Sub gives a − b, wrapping.
func (a U) Sub(b U) U { return U{a.op("%s - %s", "VPSUBD", -1, b.value)} }

// Mul gives a·b, wrapping.
func (a U) Mul(b U) U { return U{a.op("%s * %s", "VPMULLD", -1, b.value)} }

// MulHalves multiplies the upper sixteen bits, and apart from them the lower. Each product wraps.
func (a U) MulHalves(b U) U { return U{a.op("mulHalves(%s, %s)", "VPMULLW", -1, b.value)} }

// MulHalvesHigh is MulHalves, but keeps each product's upper sixteen bits.
func (a U) MulHalvesHigh(b U) U { return U{a.op("mulHalvesHigh(%s, %s)", "VPMULHUW", -1, b.value)} }

// Min gives the lesser.
func (a U) Min(b U) U { return U{a.op("min(%s, %s)", "VPMINUD", -1, b.value)} }

// And gives a & b.
func (a U) And(b U) U { return U{a.op("%s & %s", "VPAND", -1, b.value)} }

// Or gives a | b.
func (a U) Or(b U) U { return U{a.op("%s | %s", "VPOR", -1, b.value)} }

// Xor gives a ^ b.
func (a U) Xor(b U) U { return U{a.op("%s ^ %s", "VPXOR", -1, b.value)} }

// Right gives a >> bits.
func (a U) Right(bits int) U { return a.shift(">>", "VPSRLD", bits) }

// Left gives a << bits.
func (a U) Left(bits int) U { return a.shift("<<", "VPSLLD", bits) }

func (a U) shift(operator, instruction string, bits int) U {
	if bits == 0 {
		return a
	}
	return U{a.op(fmt.Sprintf("%%s %s %d", operator, bits), instruction, bits)}
}

// And holds where both do.
func (m M) And(other M) M { return M{m.op("%s && %s", "VPAND", -1, other.value)} }

// Or holds where either does.
func (m M) Or(other M) M { return M{m.op("%s || %s", "VPOR", -1, other.value)} }

// Pick gives yes where the condition holds, and no elsewhere.
func (m M) Pick(yes, no F) F {
	return F{no.op("pick(%[3]s, %[2]s, %[1]s)", "VBLENDVPS", -1, yes.value, m.value)}
}
