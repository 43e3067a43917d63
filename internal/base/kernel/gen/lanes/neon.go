package lanes

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/neon"
)

// A group is eight lanes. NEON holds the two halves of an AVX2 register in a register each.
type group = [2]*neon.Vector

// A translator writes one kernel for NEON, from nodes that are named for AVX2's instructions.
type translator struct {
	*neon.Function
	k      *Kernel
	groups map[*node]group
	// addresses are the arguments' registers, and left that of the count of particles to go.
	addresses map[*argument]string
	left      string
	// start has the lines that run just before the loop, and moveOn those that end each turn.
	start, moveOn []string
}

// translate gives every kernel's NEON assembly, and its declaration in Go.
func translate() (assembly, declarations string) {
	var file neon.File
	for _, k := range kernels {
		name := k.symbol()
		declarations += fmt.Sprintf("\n//go:noescape\nfunc %s(%s)\n", name, k.signature())
		t := translator{Function: file.Function(name, k.signature()), k: k, groups: map[*node]group{}, addresses: map[*argument]string{}}
		t.count()
		for _, a := range k.arguments {
			if a.role != uniform {
				t.point(a)
			}
		}
		for _, n := range k.needed(func(n *node) bool { return n.vector != "" }) {
			t.groups[n] = t.translate(n)
		}
		for _, line := range t.moveOn {
			t.Do(line)
		}
		t.Finish(t.start, t.left, 8)
	}
	return file.String(), declarations
}

// lacks stops the generator, so that no kernel is left without its NEON form.
func (t *translator) lacks(what string) string {
	return fmt.Sprintf("lanes: %s needs %s, which has no NEON form; add one in lanes/neon*.go", t.k.name, what)
}

func (t *translator) count() {
	if !t.k.ranged() {
		t.left = t.Word("count")
		return
	}
	t.left = t.Word("to")
	t.OnEntry("MOVD "+t.Parameter("from")+", "+neon.Scratch, "SUB "+neon.Scratch+", "+t.left)
}

func (t *translator) translate(n *node) group {
	switch {
	case n.constant != nil:
		return inBoth(t.All(*n.constant))
	case n.fixed():
		return inBoth(t.Spread(t.Parameter(n.argument.name)))
	case n.vector == same:
		return t.groups[n.inputs[0]]
	case n.vector == inRange:
		left := t.Read("VDUP " + t.left + ", V%d.S4")
		return group{t.Apply(neon.CMGT, left, t.Constant([4]uint32{0, 1, 2, 3})), t.Apply(neon.CMGT, left, t.Constant([4]uint32{4, 5, 6, 7}))}
	case n.argument != nil:
		return t.access(n)
	case n.vector == "VPERMPD" && n.immediate == 0xd8:
		in := t.groups[n.inputs[0]]
		return group{t.Apply(neon.ZIP1x64, in[:]...), t.Apply(neon.ZIP2x64, in[:]...)}
	}
	return eachHalf(func(half int) *neon.Vector {
		var inputs []*neon.Vector
		for _, in := range n.inputs {
			inputs = append(inputs, t.groups[in][half])
		}
		return t.arithmetic(n, inputs)
	})
}

func inBoth(v *neon.Vector) group { return group{v, v} }

func eachHalf(f func(half int) *neon.Vector) group { return group{f(0), f(1)} }

// A form is an AVX2 instruction with its immediate, or -1.
type form struct {
	name      string
	immediate int
}

// equivalents do just what their AVX2 instructions do, with the inputs in the same order.
var equivalents = map[form]neon.Op{
	{"VADDPS", -1}: neon.FADD, {"VSUBPS", -1}: neon.FSUB, {"VMULPS", -1}: neon.FMUL, {"VDIVPS", -1}: neon.FDIV,
	{"VSQRTPS", -1}: neon.FSQRT, {"VROUNDPS", 8}: neon.FRINTN, {"VROUNDPS", 9}: neon.FRINTM, {"VCMPPS", 0}: neon.FCMEQ,
	{"VCVTTPS2DQ", -1}: neon.FCVTZS, {"VCVTDQ2PS", -1}: neon.SCVTF,
	{"VPADDD", -1}: neon.ADD, {"VPSUBD", -1}: neon.SUB, {"VPMULLD", -1}: neon.MUL, {"VPMULLW", -1}: neon.MUL16, {"VPMINUD", -1}: neon.UMIN,
	{"VPAND", -1}: neon.AND, {"VPOR", -1}: neon.ORR, {"VPXOR", -1}: neon.EOR,
	{"VUNPCKLPS", -1}: neon.ZIP1, {"VUNPCKHPS", -1}: neon.ZIP2,
	{"VSHUFPS", 0x88}: neon.UZP1, {"VSHUFPS", 0xdd}: neon.UZP2, {"VSHUFPS", 0x44}: neon.ZIP1x64, {"VSHUFPS", 0xee}: neon.ZIP2x64,
}

// arithmetic works out one half of a node.
func (t *translator) arithmetic(n *node, in []*neon.Vector) *neon.Vector {
	instruction := form{n.vector, n.immediate}
	if op, found := equivalents[instruction]; found {
		return t.Apply(op, in...)
	}
	switch instruction {
	// NEON's own minimum and maximum treat NaN and −0 otherwise.
	case form{"VMINPS", -1}:
		return t.Select(t.Apply(neon.FCMGT, in[1], in[0]), in[0], in[1])
	case form{"VMAXPS", -1}:
		return t.Select(t.Apply(neon.FCMGT, in[0], in[1]), in[0], in[1])
	case form{"VCMPPS", 0x11}:
		return t.Apply(neon.FCMGT, in[1], in[0])
	case form{"VCMPPS", 0x12}:
		return t.Apply(neon.FCMGE, in[1], in[0])
	case form{"VCMPPS", 4}:
		return t.Apply(neon.MVN, t.Apply(neon.FCMEQ, in...))
	case form{"VBLENDVPS", -1}:
		// A condition has all of a lane's bits set, or none.
		return t.Select(in[2], in[1], in[0])
	case form{"VPMULHUW", -1}:
		return t.Apply(neon.UZP2x16, t.Apply(neon.UMULL, in...), t.Apply(neon.UMULL2, in...))
	case form{"VPSLLD", n.immediate}:
		return t.Apply(neon.SHL(n.immediate), in...)
	case form{"VPSRLD", n.immediate}:
		return t.Apply(neon.USHR(n.immediate), in...)
	}
	panic(t.lacks(fmt.Sprintf("%s (immediate %d)", n.vector, n.immediate)))
}
