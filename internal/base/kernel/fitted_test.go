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

// fitSeries leaves the last group of each column for what comes next.
func fitSeries(arguments []reflect.Value) {
	arguments[0] = arguments[0].Slice(0, max(arguments[0].Len()-lanes, 0))
}

func fitRuns(arguments []reflect.Value) {
	fitSeries(arguments)
	// A position is read with the number after it.
	heads, starts := arguments[2].Interface().([]uint32), arguments[3].Len()-3
	for i := 0; starts > 0 && i < len(heads); i++ {
		heads[i] %= uint32(starts)
	}
	for _, indexes := range arguments[:2] {
		for i := range indexes.Len() {
			indexes.Index(i).SetUint(indexes.Index(i).Uint() % testCells)
		}
	}
}

// fitStrips gives each lane a run of pairs of its own, which ends before its rows do.
func fitStrips(pairWords int) func([]reflect.Value) {
	return func(arguments []reflect.Value) {
		pairs := arguments[3].Len() / pairWords / lanes
		rows := arguments[0].Interface().([]uint32)
		if pairs == 0 {
			rows = nil
		}
		for i := range rows {
			rows[i] = uint32(i / lanes)
			if i < lanes {
				arguments[1].Index(i).SetUint(uint64(i * pairs))
				arguments[2].Index(i).SetUint(uint64((i+1)*pairs - 1))
			}
		}
		arguments[0] = reflect.ValueOf(rows)
		// CPUs differ in which NaN they pass on, and here it would be compared as a word.
		for _, argument := range arguments {
			if u, ok := reflect.TypeAssert[[]float32](argument); ok {
				for i := range u {
					u[i] = lesser(greater(u[i], -1e30), 1e30)
				}
			}
		}
	}
}
