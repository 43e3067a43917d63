package kernel

import (
	"math"
	"reflect"
	"slices"
)

// fitted wraps a kernel that has too many arguments to spell out. fit replaces those that must suit one another.
// NaNs in the records of its first argument are made one, since CPUs differ in which they pass on.
func fitted[K any](kernel K, fit func(arguments []reflect.Value)) K {
	inner := reflect.ValueOf(kernel)
	return reflect.MakeFunc(inner.Type(), func(arguments []reflect.Value) []reflect.Value {
		arguments = slices.Clone(arguments)
		if fit != nil {
			fit(arguments)
		}
		inner.Call(arguments)
		records := arguments[0]
		for i := 0; records.Type().Elem().Kind() == reflect.Array && i < records.Len(); i++ {
			for _, word := range records.Index(i).Seq2() {
				if value := math.Float32frombits(uint32(word.Uint())); math.IsNaN(float64(value)) {
					word.SetUint(math.MaxUint32)
				}
			}
		}
		return nil
	}).Interface().(K)
}

func testPairs(seed uint64, count int) reflect.Value {
	source := newSource(seed, 0.1)
	return reflect.ValueOf(several(count, func() Pair { return Pair{source.float(), source.float()} }))
}

func fitCurves(arguments []reflect.Value) {
	arguments[2] = testPairs(1, testCells+1)
	arguments[3] = testPairs(2, testCells+1)
	arguments[4] = reflect.ValueOf(float32(testCells))
	lives := arguments[5].Interface().([]float32)
	for i, life := range lives {
		lives[i] = lesser(greater(life, 0), 1)
	}
}

func fitCurvesAndColors(arguments []reflect.Value) {
	fitCurves(arguments)
	arguments[len(arguments)-2] = reflect.ValueOf(several(testCells+1, newSource(3, 0.2).whole))
	arguments[len(arguments)-1] = reflect.ValueOf(float32(testCells))
}

func fitTrails(arguments []reflect.Value) {
	arguments[4] = testPairs(4, 2*testCells)
	owners := arguments[5].Interface().([]uint32)
	for i := range owners {
		owners[i] &= 0xffff0000 | (testCells - 1)
	}
}
