// Command gen writes the kernels, or links them into a wasm module. It is a module of its own, so that games do not depend on avo.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
)

const (
	groupBytes = 32
	aheadBytes = 1024
	// notLessThan is VCMPPS's predicate NLT_UQ, which is true of NaN too.
	notLessThan = 0x15
)

func main() {
	module := flag.String("link", "", "put the kernels into this wasm module, and write nothing else")
	flag.Parse()
	births()
	fields()
	plane()
	drawing()
	bloom()
	quads()
	moves()
	farMoves()
	trails()
	if *module == "" {
		generate()
	} else if err := link(*module); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

func generate() {
	build.ConstraintExpr("!purego")
	reap()
	compact()
	compactToEnd()
	move()
	prefetch()
	lanes.Assemble()
	if err := lanes.WriteGo(".."); err != nil {
		panic(err)
	}
	build.Generate()
}

func function(name, signature string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.Pragma("noescape")
}

func word(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func pointer(name string) operand.Mem { return operand.Mem{Base: word(name)} }

func stream(stack *lanes.Stack, name string) operand.Mem {
	return operand.Mem{Base: stack.Stream(name)}
}

func spread(name string) reg.VecVirtual {
	lanes := build.YMM()
	address, err := build.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	build.VBROADCASTSS(address.Addr, lanes)
	return lanes
}

func nextGroup(columns ...operand.Mem) {
	for _, column := range columns {
		build.ADDQ(operand.U8(groupBytes), column.Base)
	}
}

// fetchAhead is as lanes.Floats.FetchAhead, but further, as these loops do less to each group.
func fetchAhead(columns ...operand.Mem) {
	for _, column := range columns {
		build.PREFETCHT0(column.Offset(aheadBytes))
	}
}

// eachGroup runs body as many times as the parameter "groups" says, which is at least once.
func eachGroup(body func()) {
	groups := word("groups")
	build.Label("group")
	body()
	build.DECQ(groups)
	build.JNZ(operand.LabelRef("group"))
	build.VZEROUPPER()
}

func reap() {
	function("reapGroups", "func(dead *uint64, bornHigh, bornLow, lifetime *float32, lifetimeStride, groups int, nowHigh, nowLow, nearly float32)")
	dead := pointer("dead")
	high := pointer("bornHigh")
	low := pointer("bornLow")
	lifetime := stream(lanes.NewStack(), "lifetime")
	stride := word("lifetimeStride")
	nowHigh := spread("nowHigh")
	nowLow := spread("nowLow")
	nearly := spread("nearly")
	eachGroup(func() {
		age := build.YMM()
		rest := build.YMM()
		limit := build.YMM()
		marks := build.GP32()
		build.VSUBPS(high, nowHigh, age)
		build.VSUBPS(low, nowLow, rest)
		build.VADDPS(rest, age, age)
		build.VMULPS(lifetime, nearly, limit)
		build.VCMPPS(operand.U8(notLessThan), limit, age, age)
		build.VMOVMSKPS(age, marks)
		build.MOVB(marks.As8(), dead)
		build.INCQ(dead.Base)
		build.ADDQ(stride, lifetime.Base)
		fetchAhead(high, low, lifetime)
		nextGroup(high, low)
	})
	build.RET()
}

func compact() {
	function("compactGroups", "func(values *uint32, dead *uint64, survivors *uint32, groups int) (kept int)")
	read := pointer("values")
	first := pointer("values")
	dead := pointer("dead")
	survivors := pointer("survivors")
	kept := build.GP64()
	build.XORQ(kept, kept)
	eachGroup(func() {
		marks := build.GP64()
		count := build.GP64()
		lanes := build.YMM()
		build.MOVBQZX(dead, marks)
		build.MOVQ(marks, count)
		build.XORQ(operand.U32(0xff), count)
		build.POPCNTQ(count, count)
		build.SHLQ(operand.U8(5), marks)
		build.VMOVDQU(survivors.Idx(marks, 1), lanes)
		build.VPERMD(read, lanes, lanes)
		// All eight lanes are stored; the spare ones fall on values that were already read.
		build.VMOVDQU(lanes, first.Idx(kept, 4))
		build.ADDQ(count, kept)
		build.INCQ(dead.Base)
		fetchAhead(read)
		nextGroup(read)
	})
	build.Store(kept, build.ReturnIndex(0))
	build.RET()
}

func compactToEnd() {
	function("compactGroupsToEnd", "func(lastGroup *uint32, lastMarks *byte, survivors *uint32, groups int)")
	read := pointer("lastGroup")
	dead := pointer("lastMarks")
	survivors := pointer("survivors")
	gaps := build.GP64()
	build.XORQ(gaps, gaps)
	eachGroup(func() {
		marks := build.GP64()
		count := build.GP64()
		lanes := build.YMM()
		build.MOVBQZX(dead, marks)
		build.POPCNTQ(marks, count)
		// A row that is read early by one lane for each death ends with its survivors.
		build.SHLQ(operand.U8(3), marks)
		build.SUBQ(count, marks)
		build.VMOVDQU(survivors.Idx(marks, 4), lanes)
		build.VPERMD(read, lanes, lanes)
		// All eight lanes are stored; the spare ones fall on values that were already read.
		build.VMOVDQU(lanes, read.Idx(gaps, 4))
		build.ADDQ(count, gaps)
		build.DECQ(dead.Base)
		build.PREFETCHT0(read.Offset(-aheadBytes))
		build.SUBQ(operand.U8(groupBytes), read.Base)
	})
	build.RET()
}

func move() {
	function("moveGroups", "func(position, previous, velocity, acceleration *float32, accelerationStride int, damping *float32, dampingStride, groups int, gravity, dt float32)")
	position := pointer("position")
	previous := pointer("previous")
	velocity := pointer("velocity")
	stack := lanes.NewStack()
	acceleration, damping := stream(stack, "acceleration"), stream(stack, "damping")
	accelerationStride, dampingStride := word("accelerationStride"), word("dampingStride")
	gravity, dt := spread("gravity"), spread("dt")
	eachGroup(func() {
		v, p := build.YMM(), build.YMM()
		build.VADDPS(acceleration, gravity, v)
		build.VMULPS(dt, v, v)
		build.VADDPS(velocity, v, v)
		build.VMULPS(damping, v, v)
		build.VMOVUPS(v, velocity)
		build.VMOVUPS(position, p)
		build.VMOVUPS(p, previous)
		build.VMULPS(dt, v, v)
		build.VADDPS(v, p, p)
		build.VMOVUPS(p, position)
		build.ADDQ(accelerationStride, acceleration.Base)
		build.ADDQ(dampingStride, damping.Base)
		fetchAhead(position, previous, velocity)
		nextGroup(position, previous, velocity)
	})
	build.RET()
}

func prefetch() {
	function("prefetchLines", "func(first *byte, lines int)")
	line, lines := pointer("first"), word("lines")
	build.Label("line")
	build.PREFETCHT0(line)
	build.ADDQ(operand.U8(lanes.LineBytes), line.Base)
	build.DECQ(lines)
	build.JNZ(operand.LabelRef("line"))
	build.RET()
}
