package main

import (
	"fmt"
	"os"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/wasm"
)

// link puts the kernels into a module that Go built with the wasmsimd tag.
func link(path string) error {
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	module, err = wasm.Link(module, append(lanes.WasmFunctions(), wasmReap(), wasmCompact(), wasmCompactToEnd(), wasmMove()))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, module, 0o644)
}

// The rest are the wasm forms of the kernels that main.go writes out for AVX2. cpu_wasm.go declares them.

func wasmSpread(f *wasm.Function, name string) wasm.Local {
	return f.Let(wasm.V128, wasm.F32x4Splat.Of(f.Parameter(name)))
}

// wasmEachGroup runs body as many times as the parameter "groups" says, which is at least once.
func wasmEachGroup(f *wasm.Function, body func()) {
	groups := f.Parameter("groups")
	f.DoWhile(groups, func() {
		body()
		f.Increase(groups, wasm.Int(-1))
	})
}

func wasmNextGroup(f *wasm.Function, columns ...wasm.Local) {
	for _, column := range columns {
		f.Increase(column, wasm.Int(groupBytes))
	}
}

func wasmReap() *wasm.Function {
	f := wasm.NewFunction("reapGroups", "dead *uint64, bornHigh *float32, bornLow *float32, lifetime *float32, lifetimeStride int32, "+
		"groups int32, nowHigh float32, nowLow float32, nearly float32")
	dead := f.Parameter("dead")
	high, low := f.Parameter("bornHigh"), f.Parameter("bornLow")
	lifetime := f.Stream("lifetime")
	nowHigh, nowLow := wasmSpread(f, "nowHigh"), wasmSpread(f, "nowLow")
	nearly := wasmSpread(f, "nearly")
	// The living are those whose limit is above their age, so a NaN dies.
	living := func(offset int) wasm.Code {
		load := wasm.V128Load.At(offset)
		age := wasm.F32x4Add.Of(wasm.F32x4Sub.Of(nowHigh, load.Of(high)), wasm.F32x4Sub.Of(nowLow, load.Of(low)))
		return wasm.I32x4Bitmask.Of(wasm.F32x4Lt.Of(age, wasm.F32x4Mul.Of(lifetime.At(offset), nearly)))
	}
	wasmEachGroup(f, func() {
		alive := wasm.I32Or.Of(living(0), wasm.I32Shl.Of(living(wasm.VectorBytes), wasm.Int(4)))
		f.Do(wasm.I32Store8.At(0).Of(dead, wasm.I32Sub.Of(wasm.Int(0xff), alive)))
		f.Increase(dead, wasm.Int(1))
		f.Increase(lifetime.Address, lifetime.Stride)
		wasmNextGroup(f, high, low)
	})
	return f
}

// wasmHalf takes one half of a group's marks. It gives the address of a row of the parameter "survivors" that
// begins with the lanes that are not marked, and how many bytes the others fill.
func wasmHalf(f *wasm.Function, marks wasm.Local, half int) (row wasm.Code, gap wasm.Local) {
	own := f.Let(wasm.I32, wasm.I32And.Of(wasm.I32ShrU.Of(marks, wasm.Int(4*half)), wasm.Int(0xf)))
	row = wasm.I32Add.Of(f.Parameter("survivors"), wasm.I32Mul.Of(own, wasm.Int(groupBytes)))
	return row, f.Let(wasm.I32, wasm.I32Mul.Of(wasm.I32Popcnt.Of(own), wasm.Int(4)))
}

func wasmCompact() *wasm.Function {
	f := wasm.NewFunction("compactGroups", "values *uint32, dead *uint64, survivors *uint32, groups int32", wasm.I32)
	first, dead := f.Parameter("values"), f.Parameter("dead")
	read, write := f.Let(wasm.I32, first), f.Let(wasm.I32, first)
	wasmEachGroup(f, func() {
		marks := f.Let(wasm.I32, wasm.I32Load8U.At(0).Of(dead))
		for half := range 2 {
			row, gap := wasmHalf(f, marks, half)
			kept := wasm.I8x16Swizzle.Of(wasm.V128Load.At(half*wasm.VectorBytes).Of(read), wasm.V128Load.At(0).Of(row))
			// All four lanes are stored; the spare ones fall on values that were already read.
			f.Do(wasm.V128Store.At(0).Of(write, kept))
			f.Increase(write, wasm.I32Sub.Of(wasm.Int(wasm.VectorBytes), gap))
		}
		f.Increase(dead, wasm.Int(1))
		wasmNextGroup(f, read)
	})
	f.Do(wasm.I32ShrU.Of(wasm.I32Sub.Of(write, first), wasm.Int(2)))
	return f
}

func wasmCompactToEnd() *wasm.Function {
	f := wasm.NewFunction("compactGroupsToEnd", "lastGroup *uint32, lastMarks *byte, survivors *uint32, groups int32")
	read, dead := f.Parameter("lastGroup"), f.Parameter("lastMarks")
	gaps := f.Let(wasm.I32, wasm.Int(0))
	wasmEachGroup(f, func() {
		marks := f.Let(wasm.I32, wasm.I32Load8U.At(0).Of(dead))
		for _, half := range []int{1, 0} {
			row, gap := wasmHalf(f, marks, half)
			// A row that is read early by one lane for each death ends with its survivors.
			kept := wasm.I8x16Swizzle.Of(wasm.V128Load.At(half*wasm.VectorBytes).Of(read), wasm.V128Load.At(0).Of(wasm.I32Sub.Of(row, gap)))
			// All four lanes are stored; the spare ones fall on values that were already read.
			f.Do(wasm.V128Store.At(half*wasm.VectorBytes).Of(wasm.I32Add.Of(read, gaps), kept))
			f.Increase(gaps, gap)
		}
		f.Increase(dead, wasm.Int(-1))
		f.Increase(read, wasm.Int(-groupBytes))
	})
	return f
}

func wasmMove() *wasm.Function {
	f := wasm.NewFunction("moveGroups", "position *float32, previous *float32, velocity *float32, acceleration *float32, accelerationStride int32, "+
		"damping *float32, dampingStride int32, groups int32, gravity float32, dt float32")
	position, previous, velocity := f.Parameter("position"), f.Parameter("previous"), f.Parameter("velocity")
	acceleration, damping := f.Stream("acceleration"), f.Stream("damping")
	gravity, dt := wasmSpread(f, "gravity"), wasmSpread(f, "dt")
	wasmEachGroup(f, func() {
		for _, offset := range []int{0, wasm.VectorBytes} {
			load, store := wasm.V128Load.At(offset), wasm.V128Store.At(offset)
			push := wasm.F32x4Mul.Of(wasm.F32x4Add.Of(gravity, acceleration.At(offset)), dt)
			v := f.Let(wasm.V128, wasm.F32x4Mul.Of(wasm.F32x4Add.Of(load.Of(velocity), push), damping.At(offset)))
			p := f.Let(wasm.V128, load.Of(position))
			f.Do(store.Of(velocity, v))
			f.Do(store.Of(previous, p))
			f.Do(store.Of(position, wasm.F32x4Add.Of(p, wasm.F32x4Mul.Of(v, dt))))
		}
		f.Increase(acceleration.Address, acceleration.Stride)
		f.Increase(damping.Address, damping.Stride)
		wasmNextGroup(f, position, previous, velocity)
	})
	return f
}
