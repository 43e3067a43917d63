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
	// rowBytes is the length of four words of a record.
	rowBytes = 16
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

// An assembler writes one loop of a kernel.
type assembler struct {
	*allocator
	// index counts particles. Columns are read at it, and the other arguments' addresses move on.
	index     reg.Register
	addresses map[*argument]reg.Register
	// Until hasStored, every column still holds what was loaded from it.
	hasStored bool
	constants map[uint32]operand.Mem
	// constantInputs is set for the loop that [Kernel.UsuallyConstant] adds.
	constantInputs bool
	// pending are the loop's nodes that are still to be written.
	pending []*node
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

	stack := NewStack()
	loop := func(label string, constantInputs bool) {
		a := assembler{
			allocator: newAllocator(stack), index: build.GP64(), addresses: map[*argument]reg.Register{},
			constants: constants, constantInputs: constantInputs,
		}
		a.emitLoop(k, label, parameter(end))
	}
	if slices.ContainsFunc(k.arguments, func(arg *argument) bool { return arg.seldomVaries }) {
		k.jumpIfInputsVary("varying")
		loop("constantGroup", true)
		build.Label("varying")
	}
	loop("group", false)
}

func (a *assembler) emitLoop(k *Kernel, label string, end operand.Mem) {
	reloaded := a.reloaded(k)
	for _, arg := range k.arguments {
		switch {
		case a.isUniform(arg) || reloaded[arg]:
		case arg.role == input:
			a.addresses[arg] = a.stack.Stream(arg.name)
		default:
			a.addresses[arg] = build.Load(build.Param(arg.name), build.GP64())
		}
	}
	invariants, loop := a.split(k.needed(func(n *node) bool { return n.vector != "" }))
	a.hoist(invariants, loop)
	a.start(k)
	build.Label(label)
	a.plan(loop)
	for a.pending = loop; len(a.pending) > 0; {
		n := a.pending[0]
		a.pending = a.pending[1:]
		a.emit(n)
	}
	a.moveOn(k)
	build.ADDQ(operand.U8(8), a.index)
	build.CMPQ(a.index, end)
	build.JLT(operand.LabelRef(label))
	build.VZEROUPPER()
	build.RET()
}

// addressRegisters is how many general registers are left for arguments, beside the index, the stack and two spares.
const addressRegisters = 11

// reloaded gives the columns and tables that get no register, so that their addresses are loaded at each use.
func (a *assembler) reloaded(k *Kernel) map[*argument]bool {
	excess := -addressRegisters
	for _, arg := range k.arguments {
		if !a.isUniform(arg) {
			excess++
		}
	}
	chosen := map[*argument]bool{}
	for _, arg := range slices.Backward(k.arguments) {
		if len(chosen) < excess && (arg.role == column || arg.role == table && arg.lines == 0) {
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
		for line := range arg.lines {
			build.PREFETCHT0(a.place(arg).Offset(line * LineBytes))
		}
		if arg.lines > 0 {
			build.ADDQ(operand.U32(arg.lines*LineBytes), a.addresses[arg])
		}
		switch address := a.addresses[arg]; arg.role {
		case input:
			if !a.isUniform(arg) {
				build.ADDQ(parameter(arg.name+"Stride"), address)
			}
		case marks:
			build.INCQ(address)
		case records:
			for line := 0; line < 8*arg.words*4; line += LineBytes {
				build.PREFETCHT0(operand.Mem{Base: address, Disp: recordsAhead + line})
			}
			build.ADDQ(operand.U32(8*arg.words*4), address)
		}
	}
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
		if len(n.inputs) > 1 {
			a.emitStoreRows(n)
		} else {
			a.emitStore(n, a.register(n.inputs[0]), a.place(n.argument))
		}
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
	case scatter:
		a.emitScatter(n)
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
	fetches := a.withSibling(n)
	var tables []operand.Mem
	var into []reg.VecPhysical
	for _, f := range fetches {
		tables = append(tables, a.place(f.argument))
		into = append(into, a.spare())
	}
	next := a.spare()
	for i, lane := range []int{0, 1, 4, 5} {
		index := build.GP64()
		build.MOVL(indexes.Offset(4*(lane+2*n.immediate)), index.As32())
		for j, f := range fetches {
			if pair := tables[j].Idx(index, uint8(elementBytes[f.argument.element])); i == 0 {
				build.VBROADCASTSD(pair, into[j])
			} else {
				build.VBROADCASTSD(pair, next)
				build.VBLENDPD(operand.U8(1<<i), next, into[j], into[j])
			}
		}
	}
	for j, f := range fetches {
		a.hold(f, into[j])
	}
}

// withSibling gives a fetch, and brings forward a later one at the same indexes, so that those are loaded once.
func (a *assembler) withSibling(n *node) []*node {
	i := slices.IndexFunc(a.pending, func(other *node) bool {
		return other.vector == fetch && other.inputs[0] == n.inputs[0] && other.immediate == n.immediate && a.addresses[other.argument] != nil
	})
	if i < 0 {
		return []*node{n}
	}
	sibling := a.pending[i]
	a.pending = slices.Delete(a.pending, i, i+1)
	return []*node{n, sibling}
}

// emitStoreRows writes two rows that are neighbours in memory. Their high halves need a shuffle anyway, so share one store.
func (a *assembler) emitStoreRows(n *node) {
	first, second := a.register(n.inputs[0]), a.register(n.inputs[1])
	high, to := a.spare(), a.place(n.argument).Offset(n.immediate)
	build.VMOVUPS(first.AsX(), to)
	build.VMOVUPS(second.AsX(), to.Offset(rowBytes))
	build.VPERM2F128(operand.U8(0x31), second, first, high)
	build.VMOVUPS(high, to.Offset(4*n.argument.words*4))
}

func (a *assembler) emitStore(n *node, from reg.VecPhysical, to operand.Mem) {
	switch n.argument.role {
	case marks:
		bits := build.GP32()
		build.VMOVMSKPS(from, bits)
		build.MOVB(bits.As8(), to)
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
