package lanes

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	// LineBytes is the length of a cache line.
	LineBytes   = 64
	vectorBytes = 32
	// recordsAhead is how many bytes early records are fetched, so that stores do not wait for them.
	recordsAhead = 2048
	// columnsAhead is the same for columns that ask for it.
	columnsAhead = 512
)

// Assemble adds every kernel to the assembly that avo is building.
func Assemble() {
	constants := map[uint32]operand.Mem{}
	for _, k := range kernels {
		for _, n := range k.nodes {
			if n.constant == nil {
				continue
			}
			if _, known := constants[*n.constant]; !known {
				constants[*n.constant] = build.GLOBL(fmt.Sprintf("all%08x", *n.constant), build.RODATA|build.NOPTR)
				for offset := 0; offset < vectorBytes; offset += 8 {
					build.DATA(offset, operand.U64(uint64(*n.constant)<<32|uint64(*n.constant)))
				}
			}
		}
	}
	if slices.ContainsFunc(kernels, func(k *Kernel) bool { return k.inRange.n != nil }) {
		declareLaneNumbers()
	}
	for _, k := range kernels {
		k.assemble(constants)
	}
}

// An assembler writes one kernel.
type assembler struct {
	*allocator
	// index counts particles. Columns are read at it, and the other arguments' addresses move on.
	index     reg.Register
	addresses map[*argument]reg.Register
	// Until hasStored, every column still holds what was loaded from it.
	hasStored bool
}

// signature gives the parameters of the kernel's assembly.
func (k *Kernel) signature() string {
	limits := ", count int"
	if k.ranged() {
		limits = ", from int, to int"
	}
	return k.list(func(a *argument) string {
		switch a.role {
		case input:
			return fmt.Sprintf("%s *float32, %[1]sStride int", a.name)
		case uniform:
			return a.name + " " + a.element
		case records:
			return a.name + " *uint32"
		case structure:
			return a.name + " *byte"
		}
		if a.element == "Pair" {
			return a.name + " *[2]float32"
		}
		return a.name + " *" + a.element
	}) + limits
}

func (k *Kernel) assemble(constants map[uint32]operand.Mem) {
	end := "count"
	if k.ranged() {
		end = "to"
	}
	build.TEXT(k.symbol(), 0, "func("+k.signature()+")")
	build.Pragma("noescape")

	nodes := k.needed(func(n *node) bool { return n.vector != "" })
	a := assembler{allocator: newAllocator(nodes), index: build.GP64(), addresses: map[*argument]reg.Register{}}
	reloaded := k.reloaded()
	for _, arg := range k.arguments {
		if arg.role == input {
			a.addresses[arg] = a.stack.Stream(arg.name)
		} else if arg.role != uniform && !reloaded[arg] {
			a.addresses[arg] = build.Load(build.Param(arg.name), build.GP64())
		}
	}
	for _, n := range nodes {
		if n.constant != nil {
			a.homes[n] = constants[*n.constant]
		} else if n.fixed() {
			a.homes[n] = a.stack.Slot()
			build.VBROADCASTSS(parameter(n.argument.name), reg.Y0)
			build.VMOVUPS(reg.Y0, a.homes[n])
		}
	}
	a.start(k)
	build.Label("group")
	for _, n := range nodes {
		if !n.fixed() && n.vector != same {
			a.emit(n)
		}
	}
	a.moveOn(k)
	build.CMPQ(a.index, parameter(end))
	build.JLT(operand.LabelRef("group"))
	build.VZEROUPPER()
	build.RET()
}

// addressRegisters is how many general registers are left for arguments, beside the index, the stack and two spares.
const addressRegisters = 11

// reloaded gives the columns and tables that get no register, so that their addresses are loaded at each use.
func (k *Kernel) reloaded() map[*argument]bool {
	excess := -addressRegisters
	for _, arg := range k.arguments {
		if arg.role != uniform {
			excess++
		}
	}
	chosen := map[*argument]bool{}
	for _, arg := range slices.Backward(k.arguments) {
		if len(chosen) < excess && (arg.role == column || arg.role == table) {
			chosen[arg] = true
		}
	}
	return chosen
}

func parameter(name string) operand.Mem {
	found, err := build.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return found.Addr
}

func (a *assembler) start(k *Kernel) {
	if !k.ranged() {
		build.XORQ(a.index, a.index)
		return
	}
	build.MOVQ(parameter("from"), a.index)
	for _, arg := range k.arguments {
		if arg.role == span {
			skipped := build.GP64()
			build.IMUL3Q(operand.I8(4), a.index, skipped)
			build.SUBQ(skipped, a.addresses[arg])
		}
	}
}

func (a *assembler) moveOn(k *Kernel) {
	for _, arg := range k.arguments {
		if arg.ahead {
			build.PREFETCHT0(a.place(arg).Offset(columnsAhead))
		}
		switch address := a.addresses[arg]; arg.role {
		case input:
			build.ADDQ(parameter(arg.name+"Stride"), address)
		case marks:
			build.INCQ(address)
		case records:
			for particle := 0; arg.padded && particle < 8; particle++ {
				build.MOVQ(operand.U32(0), operand.Mem{Base: address, Disp: (particle*arg.words + 8) * 4})
			}
			for line := 0; line < 8*arg.words*4; line += LineBytes {
				build.PREFETCHT0(operand.Mem{Base: address, Disp: recordsAhead + line})
			}
			build.ADDQ(operand.U32(8*arg.words*4), address)
		}
	}
	build.ADDQ(operand.U8(8), a.index)
}

func (a *assembler) place(arg *argument) operand.Mem {
	at := operand.Mem{Base: a.addresses[arg]}
	if at.Base == nil {
		at.Base = build.Load(build.Param(arg.name), build.GP64())
	}
	switch {
	case arg.masked:
		index := build.GP64()
		build.MOVQ(at, index)
		build.ANDQ(a.index, index)
		return at.Idx(index, 4)
	case arg.role != column && arg.role != structure && arg.role != span:
		return at
	case arg.element == "uint16":
		return at.Idx(a.index, 2)
	case arg.element == "Pair":
		return at.Idx(a.index, 8)
	}
	return at.Idx(a.index, 4)
}

func (a *assembler) emit(n *node) {
	a.begin(n)
	switch n.vector {
	case load:
		if n.argument.element == "uint16" {
			build.VPMOVZXWD(a.place(n.argument), a.result(n))
		} else {
			build.VMOVUPS(a.place(n.argument).Offset(n.immediate), a.result(n))
		}
	case store:
		a.hasStored = true
		a.emitStore(n, a.register(n.inputs[0]), a.place(n.argument))
	case gather:
		// The three registers must differ, and the old result would be waited for.
		index := a.register(n.inputs[0])
		all := a.spare()
		into := a.spare()
		build.VPCMPEQD(all, all, all)
		build.VPXOR(into, into, into)
		build.VPGATHERDD(all, a.place(n.argument).Idx(index, 4), into)
		a.hold(n, into)
	case fetch:
		a.emitFetch(n)
	case fetchFour:
		a.emitFetchFour(n)
	case broadcast:
		build.VBROADCASTSS(operand.Mem{Base: a.addresses[n.argument], Disp: n.immediate}, a.result(n))
	case lookUp:
		a.emitLookUp(n)
	case inRange:
		a.emitInRange(n)
	default:
		a.emitArithmetic(n)
	}
}

// emitFetch loads the pairs of lanes 0, 1, 4 and 5, or of the other four, as VSHUFPS wants them.
func (a *assembler) emitFetch(n *node) {
	var indexes operand.Mem
	if in := n.inputs[0]; in.vector == load && in.argument.role == structure && !a.hasStored {
		indexes = a.place(in.argument).Offset(in.immediate)
	} else {
		indexes = a.save(in)
	}
	into, next := a.spare(), a.spare()
	size := uint8(4)
	if n.argument.element == "Pair" {
		size = 8
	}
	table := a.place(n.argument)
	for i, lane := range []int{0, 1, 4, 5} {
		index := build.GP64()
		build.MOVL(indexes.Offset(4*(lane+2*n.immediate)), index.As32())
		if pair := table.Idx(index, size); i == 0 {
			build.VBROADCASTSD(pair, into)
		} else {
			build.VBROADCASTSD(pair, next)
			build.VBLENDPD(operand.U8(1<<i), next, into, into)
		}
	}
	a.hold(n, into)
}

func (a *assembler) emitStore(n *node, from reg.VecPhysical, to operand.Mem) {
	switch n.argument.role {
	case marks:
		bits := build.GP32()
		build.VMOVMSKPS(from, bits)
		build.MOVB(bits.As8(), to)
	case records:
		build.VMOVUPS(from.AsX(), to.Offset(n.immediate))
		build.VEXTRACTF128(operand.U8(1), from, to.Offset(n.immediate+4*n.argument.words*4))
	default:
		build.VMOVUPS(from, to.Offset(n.immediate))
	}
}

func (a *assembler) emitArithmetic(n *node) {
	var operands []operand.Op
	if n.immediate >= 0 {
		operands = append(operands, operand.U8(n.immediate))
	}
	first := a.register(n.inputs[0])
	if len(n.inputs) == 3 {
		operands = append(operands, a.register(n.inputs[2]))
	}
	if len(n.inputs) > 1 {
		operands = append(operands, a.anywhere(n.inputs[1]))
	}
	instructions[n.vector](append(operands, first, a.result(n))...)
}

func three(instruction func(a, b, c operand.Op)) func(...operand.Op) {
	return func(o ...operand.Op) { instruction(o[0], o[1], o[2]) }
}

var instructions = map[string]func(...operand.Op){
	"VADDPS": build.VADDPS, "VSUBPS": build.VSUBPS, "VMULPS": build.VMULPS, "VDIVPS": build.VDIVPS,
	"VMINPS": build.VMINPS, "VMAXPS": build.VMAXPS, "VSQRTPS": build.VSQRTPS, "VCMPPS": build.VCMPPS,
	"VCVTTPS2DQ": build.VCVTTPS2DQ, "VCVTDQ2PS": build.VCVTDQ2PS, "VROUNDPS": three(build.VROUNDPS),
	"VPADDD": build.VPADDD, "VPSUBD": build.VPSUBD, "VPMULLD": build.VPMULLD, "VPMINUD": build.VPMINUD,
	"VPAND": three(build.VPAND), "VPOR": three(build.VPOR), "VPXOR": three(build.VPXOR),
	"VPMULLW": build.VPMULLW, "VPMULHUW": build.VPMULHUW,
	"VPSRLD": build.VPSRLD, "VPSLLD": build.VPSLLD,
	"VUNPCKLPS": build.VUNPCKLPS, "VUNPCKHPS": build.VUNPCKHPS, "VSHUFPS": build.VSHUFPS, "VPERMPD": build.VPERMPD,
	"VBLENDVPS": func(o ...operand.Op) { build.VBLENDVPS(o[0], o[1], o[2], o[3]) },
}
