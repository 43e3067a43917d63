package lanes

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/wasm"
)

// A wasmLoop writes one loop of a kernel for wasm, from nodes that are named for AVX2's instructions.
// The browser's compiler moves arithmetic that does not change out of the loop.
type wasmLoop struct {
	*wasm.Function
	k *Kernel
	// values has the two halves of each node's eight lanes.
	values  map[*node][2]wasm.Local
	streams map[*argument]wasm.Stream
	// lowMarks has the marks of a group's first half, until the second is known.
	lowMarks map[*node]wasm.Local
	// offset is how many bytes of a column of words come before the group in hand.
	offset wasm.Local
	// constantInputs is set for the loop that [Kernel.UsuallyConstant] adds.
	constantInputs bool
}

// WasmFunctions gives every kernel's wasm form.
func WasmFunctions() (functions []*wasm.Function) {
	for _, k := range kernels {
		functions = append(functions, k.wasmFunction())
	}
	return functions
}

var intType = regexp.MustCompile(` int\b`)

// wasmDeclarations gives the kernels' imports in Go, which allows an int32 there but no int.
func wasmDeclarations() (declarations string) {
	for _, k := range kernels {
		k.wasmFunction() // Stops the generator now, and not only when the module is linked.
		declarations += fmt.Sprintf("\n//go:wasmimport %s %s\n//go:noescape\nfunc %[2]s(%s)\n",
			wasm.ImportModule, k.symbol(), intType.ReplaceAllString(k.signature(), " int32"))
	}
	return declarations
}

func (k *Kernel) wasmFunction() *wasm.Function {
	f := wasm.NewFunction(k.symbol(), k.signature())
	loop := func(constantInputs bool) {
		w := wasmLoop{
			Function: f, k: k, constantInputs: constantInputs,
			values: map[*node][2]wasm.Local{}, streams: map[*argument]wasm.Stream{}, lowMarks: map[*node]wasm.Local{},
		}
		w.write()
	}
	if slices.ContainsFunc(k.arguments, func(a *argument) bool { return a.seldomVaries }) {
		strides := wasm.Int(0)
		for _, a := range k.arguments {
			if a.seldomVaries {
				strides = wasm.I32Or.Of(strides, f.Parameter(a.name+"Stride"))
			}
		}
		f.ReturnAfter(wasm.I32Eqz.Of(strides), func() { loop(true) })
	}
	loop(false)
	return f
}

// lacks stops the generator, so that no kernel is left without its wasm form.
func (w *wasmLoop) lacks(what string) string {
	return fmt.Sprintf("lanes: %s needs %s, which has no wasm form; add one in lanes/wasm*.go", w.k.name, what)
}

func (w *wasmLoop) write() {
	for _, a := range w.k.arguments {
		w.enter(a)
	}
	var loop []*node
	for _, n := range w.k.needed(func(n *node) bool { return n.vector != "" }) {
		if n.fixed() {
			all := w.Let(wasm.V128, w.spread(n))
			w.values[n] = [2]wasm.Local{all, all}
		} else {
			loop = append(loop, n)
		}
	}
	w.offset = w.Let(wasm.I32, wasm.Int(0))
	end := w.Let(wasm.I32, wasm.I32Shl.Of(w.Parameter("count"), wasm.Int(2)))
	w.DoWhile(wasm.I32LtU.Of(w.offset, end), func() {
		w.group(loop)
		for _, a := range w.k.arguments {
			w.moveOn(a)
		}
		w.Increase(w.offset, wasm.Int(vectorBytes))
	})
}

func (w *wasmLoop) spread(n *node) wasm.Code {
	switch {
	case n.constant != nil:
		return wasm.All(*n.constant)
	case n.argument.element == "float32":
		return wasm.F32x4Splat.Of(w.Parameter(n.argument.name))
	}
	return wasm.I32x4Splat.Of(w.Parameter(n.argument.name))
}

// group finishes one half before it starts the other, which needs half the registers, unless values cross between them.
func (w *wasmLoop) group(loop []*node) {
	run := len(loop)
	if slices.ContainsFunc(loop, func(n *node) bool { return n.vector == "VPERMPD" }) {
		run = 1
	}
	for nodes := range slices.Chunk(loop, run) {
		for half := range 2 {
			for _, n := range nodes {
				w.emit(n, half)
			}
		}
	}
}

func (w *wasmLoop) emit(n *node, half int) {
	var in []wasm.Code
	for _, input := range n.inputs {
		in = append(in, w.values[input][half])
	}
	halves := w.values[n]
	switch {
	case n.vector == same:
		halves[half] = in[0]
	case n.writes():
		w.store(n, half, in)
	case n.argument != nil:
		halves[half] = w.Let(wasm.V128, w.load(n, half, in))
	case n.vector == "VPERMPD" && n.immediate == 0xd8:
		both := w.values[n.inputs[0]]
		halves[half] = w.Let(wasm.V128, wasm.Shuffle(half, 2+half).Of(both[:]...))
	default:
		halves[half] = w.Let(wasm.V128, w.arithmetic(n, in))
	}
	w.values[n] = halves
}

// wasmEquivalents do just what their AVX2 instructions do, with the inputs in the same order.
// The conversion to whole numbers differs only where [F.Whole] may.
var wasmEquivalents = map[form]wasm.Op{
	{"VADDPS", -1}: wasm.F32x4Add, {"VSUBPS", -1}: wasm.F32x4Sub, {"VMULPS", -1}: wasm.F32x4Mul, {"VDIVPS", -1}: wasm.F32x4Div,
	{"VSQRTPS", -1}: wasm.F32x4Sqrt, {"VROUNDPS", 8}: wasm.F32x4Nearest, {"VROUNDPS", 9}: wasm.F32x4Floor,
	{"VCMPPS", 0}: wasm.F32x4Eq, {"VCMPPS", 4}: wasm.F32x4Ne, {"VCMPPS", 0x11}: wasm.F32x4Lt, {"VCMPPS", 0x12}: wasm.F32x4Le,
	{"VCVTTPS2DQ", -1}: wasm.I32x4TruncSatF32x4S, {"VCVTDQ2PS", -1}: wasm.F32x4ConvertI32x4S,
	{"VPADDD", -1}: wasm.I32x4Add, {"VPSUBD", -1}: wasm.I32x4Sub, {"VPMULLD", -1}: wasm.I32x4Mul,
	{"VPMULLW", -1}: wasm.I16x8Mul, {"VPMINUD", -1}: wasm.I32x4MinU,
	{"VPAND", -1}: wasm.V128And, {"VPOR", -1}: wasm.V128Or, {"VPXOR", -1}: wasm.V128Xor,
	{"VUNPCKLPS", -1}: wasm.Shuffle(0, 4, 1, 5), {"VUNPCKHPS", -1}: wasm.Shuffle(2, 6, 3, 7),
	{"VSHUFPS", 0x88}: wasm.Shuffle(0, 2, 4, 6), {"VSHUFPS", 0xdd}: wasm.Shuffle(1, 3, 5, 7),
	{"VSHUFPS", 0x44}: wasm.Shuffle(0, 1, 4, 5), {"VSHUFPS", 0xee}: wasm.Shuffle(2, 3, 6, 7),
}

// arithmetic works out one half of a node.
func (w *wasmLoop) arithmetic(n *node, in []wasm.Code) wasm.Code {
	instruction := form{n.vector, n.immediate}
	if op, found := wasmEquivalents[instruction]; found {
		return op.Of(in...)
	}
	switch instruction {
	// Wasm's plain minimum and maximum treat NaN and −0 otherwise. These are AVX2's, with the inputs swapped.
	case form{"VMINPS", -1}:
		return wasm.F32x4Pmin.Of(in[1], in[0])
	case form{"VMAXPS", -1}:
		return wasm.F32x4Pmax.Of(in[1], in[0])
	case form{"VBLENDVPS", -1}:
		// A condition has all of a lane's bits set, or none.
		return wasm.V128Bitselect.Of(in[1], in[0], in[2])
	case form{"VPSLLD", n.immediate}:
		return wasm.I32x4Shl.Of(in[0], wasm.Int(n.immediate))
	case form{"VPSRLD", n.immediate}:
		return wasm.I32x4ShrU.Of(in[0], wasm.Int(n.immediate))
	}
	panic(w.lacks(fmt.Sprintf("%s (immediate %d)", n.vector, n.immediate)))
}
