package lanes

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/wasm"

// enter readies an argument for the loop.
func (w *wasmLoop) enter(a *argument) {
	switch a.role {
	case input:
		w.streams[a] = w.Stream(a.name)
	case column, uniform, table, marks, records:
	default:
		panic(w.lacks("an argument such as " + a.name))
	}
}

// isConstant reports whether an input is one number in the loop being written.
func (w *wasmLoop) isConstant(a *argument) bool { return a.seldomVaries && w.constantInputs }

// moveOn takes an argument to the next group. Columns of words share the offset instead, to save registers.
func (w *wasmLoop) moveOn(a *argument) {
	address := w.Parameter(a.name)
	switch {
	case a.role == input && !w.isConstant(a):
		w.Increase(address, w.streams[a].Stride)
	case a.role == marks:
		w.Increase(address, wasm.Int(1))
	case a.role == records:
		w.Increase(address, wasm.Int(8*a.words*4))
	case a.role == column && w.sizeOf(a) != 4:
		w.Increase(address, wasm.Int(8*w.sizeOf(a)))
	}
}

// place gives the address of the group in hand.
func (w *wasmLoop) place(a *argument) wasm.Code {
	if a.role == column && w.sizeOf(a) == 4 {
		return wasm.I32Add.Of(w.Parameter(a.name), w.offset)
	}
	return w.Parameter(a.name)
}

func (w *wasmLoop) sizeOf(a *argument) int {
	if elementBytes[a.element] == 0 {
		panic(w.lacks("a slice of " + a.element))
	}
	return elementBytes[a.element]
}

// item gives the address in a table of the index in one lane.
func (w *wasmLoop) item(table *argument, indexes wasm.Code, lane int) wasm.Code {
	return wasm.I32Add.Of(w.Parameter(table.name), wasm.I32Mul.Of(wasm.ExtractLane(lane).Of(indexes), wasm.Int(w.sizeOf(table))))
}

// load gives one half of a node that reads an argument.
func (w *wasmLoop) load(n *node, half int, in []wasm.Code) wasm.Code {
	a, offset := n.argument, n.immediate+half*wasm.VectorBytes
	switch n.vector {
	case load:
		switch {
		case w.isConstant(a):
			return w.streams[a].First
		case a.role == input:
			return w.streams[a].At(offset)
		case a.element == "uint16":
			return wasm.V128Load16x4U.At(offset / 2).Of(w.place(a))
		}
		return wasm.V128Load.At(offset).Of(w.place(a))
	case gather:
		words := wasm.V128Load32Zero.At(0).Of(w.item(a, in[0], 0))
		for lane := 1; lane < 4; lane++ {
			words = wasm.V128Load32Lane.AtLane(0, lane).Of(w.item(a, in[0], lane), words)
		}
		return words
	case fetch:
		first := wasm.V128Load64Zero.At(0).Of(w.item(a, in[0], 2*n.immediate))
		return wasm.V128Load64Lane.AtLane(0, 1).Of(w.item(a, in[0], 2*n.immediate+1), first)
	case fetchFour:
		return wasm.V128Load.At(0).Of(w.item(a, in[0], n.immediate))
	}
	panic(w.lacks(n.vector))
}

// store writes one half of a node.
func (w *wasmLoop) store(n *node, half int, in []wasm.Code) {
	a := n.argument
	switch {
	case n.vector == scatter:
		array := w.Let(wasm.I32, w.item(a, in[0], n.immediate))
		for four, words := range in[1:] {
			w.Do(wasm.V128Store.At(4*a.fourAt(four)).Of(array, words))
		}
	case a.role == records:
		for i, row := range in {
			w.Do(wasm.V128Store.At(n.immediate+i*rowBytes+half*4*a.words*4).Of(w.place(a), row))
		}
	case a.role == marks && half == 0:
		w.lowMarks[n] = w.Let(wasm.I32, wasm.I32x4Bitmask.Of(in[0]))
	case a.role == marks:
		high := wasm.I32Shl.Of(wasm.I32x4Bitmask.Of(in[0]), wasm.Int(4))
		w.Do(wasm.I32Store8.At(0).Of(w.place(a), wasm.I32Or.Of(w.lowMarks[n], high)))
	default:
		w.Do(wasm.V128Store.At(n.immediate+half*wasm.VectorBytes).Of(w.place(a), in[0]))
	}
}
