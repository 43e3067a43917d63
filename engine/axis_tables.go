package engine

import "github.com/fxeditor/fxeditor/curves"

// AxisTables are a curve for each of X, Y and Z. An axis without one is 0.
type AxisTables [3]*curves.Table

func (t *AxisTables) isSet() bool { return *t != AxisTables{} }

// at gives one particle's values at a share of its life.
func (t *AxisTables) at(ps *particles, c choice, slot int, life float32) Vec3 {
	var values [3]float32
	for axis, table := range t {
		if tableOf(table).Other() != nil {
			values[axis] = tableOf(table).MixAt(life, ps.state.rng.mix(c, axisSerial(ps.store.bits(serial, slot), axis)))
		} else if table != nil {
			values[axis] = table.At(life)
		}
	}
	return Vec3{values[0], values[1], values[2]}
}
