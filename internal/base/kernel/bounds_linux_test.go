package kernel

import (
	"maps"
	"os"
	"reflect"
	"runtime/debug"
	"syscall"
	"testing"
	"unsafe"
)

// atPageEnd copies a slice to where the next byte can be neither read nor written.
func atPageEnd(t *testing.T, slice reflect.Value) reflect.Value {
	page, size := os.Getpagesize(), slice.Len()*int(slice.Type().Elem().Size())
	end := (size/page + 1) * page
	memory, err := syscall.Mmap(-1, 0, end+page, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = syscall.Munmap(memory) })
	if err := syscall.Mprotect(memory[end:], syscall.PROT_NONE); err != nil {
		t.Fatal(err)
	}
	moved := reflect.SliceAt(slice.Type().Elem(), unsafe.Pointer(&memory[end-size]), slice.Len())
	reflect.Copy(moved, slice)
	return moved.Convert(slice.Type())
}

func TestNoKernelReachesPastItsColumns(t *testing.T) {
	kernels := maps.Clone(generated)
	kernels["Move"] = Move
	kernels["ReapAndCompact"] = func(dead Marks, bornHigh, bornLow []float32, lifetime Input, values []uint32) {
		Reap(dead, bornHigh, bornLow, lifetime, Split(1))
		Compact(values, dead)
		CompactToEnd(values, dead)
	}
	for name, kernel := range kernels {
		t.Run(name, func(t *testing.T) {
			defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
			function := reflect.ValueOf(kernel)
			for seed, count := range []int{8, 8, 15, 64, 72, 72} {
				source := newSource(uint64(seed), 0.05)
				var arguments []reflect.Value
				for kind := range function.Type().Ins() {
					argument := reflect.ValueOf(source.argument(t, kind, count))
					if in, ok := reflect.TypeAssert[Input](argument); ok && in.Values != nil {
						in.Values, _ = reflect.TypeAssert[[]float32](atPageEnd(t, reflect.ValueOf(in.Values)))
						argument = reflect.ValueOf(in)
					} else if kind.Kind() == reflect.Slice {
						argument = atPageEnd(t, argument)
					}
					arguments = append(arguments, argument)
				}
				function.Call(arguments)
			}
		})
	}
}
