package engine

import "github.com/fxeditor/fxeditor/curves"

// AxisTables are a curve for each of X, Y and Z. An axis without one is 0.
type AxisTables [3]*curves.Table

func (t *AxisTables) isSet() bool { return *t != AxisTables{} }

func (t *AxisTables) at(life float32) Vec3 {
	var values [3]float32
	for axis, table := range t {
		if table != nil {
			values[axis] = table.At(life)
		}
	}
	return Vec3{values[0], values[1], values[2]}
}
