package render

import "math/bits"

// A Row is four of the numbers that [Layers] and shapes take from each particle.
type Row [4]float32

// A RowID names a [Row].
type RowID uint8

const (
	// RowMain to RowDistortion place a [Layer]: its offset in u and v, and the cosine and sine of its rotation.
	RowMain RowID = iota
	RowFlow
	RowDetail
	RowMask
	RowErosion
	RowDisplace
	RowDistortion
	// RowStrengths has the strengths of flow, detail, mask and erosion.
	RowStrengths
	// RowAmounts has the strengths of displacement and distortion, the intensity, and the softness in
	// world units, which is above 0.
	RowAmounts
	// RowEdge is the erosion's edge: red, green and blue, not premultiplied and perhaps past 1, and alpha.
	RowEdge
	// RowFresnel is the light that the rim adds, as red, green and blue, and the opacity from −1 to 1.
	RowFresnel
	// RowPlane1 and RowPlane2 are planes in the world: a point's height above one is (x, y, z, 1)·row.
	RowPlane1
	RowPlane2
	// RowShape has the size along Z in world units, for a batch that HasDepth, a ring's arc in turns, and
	// then 1 if the particle distorts and is mirrored. Last is where a ring's middle circle lies, from the inner
	// circle at 0 to the outer at 1.
	RowShape
	// RowRing has the radii of a ring's inner and outer circles, and then their heights.
	RowRing
	// RowInnerColor and RowOuterColor are those circles' colours, premultiplied.
	RowInnerColor
	RowOuterColor
	// RowCount is how many rows may be shared.
	RowCount
)

const (
	// RowMiddleColor is the colour of a ring's middle circle, premultiplied. It is never shared: a ring has
	// such a circle only if this row is Varying.
	RowMiddleColor = RowCount
	// RecordRowCount is how many rows a record may have.
	RecordRowCount = RowMiddleColor + 1
)

// Rows has each row that may be shared, by its [RowID].
type Rows [RowCount]Row

// DefaultRows gives rows that change nothing.
func DefaultRows() Rows {
	const farBelow = 1e30
	rows := Rows{
		RowAmounts: {0, 0, 1, 1}, RowPlane1: {3: farBelow}, RowPlane2: {3: farBelow},
		RowShape: {1, 1}, RowRing: {0, 0.5}, RowInnerColor: {1, 1, 1, 1}, RowOuterColor: {1, 1, 1, 1},
	}
	for id := RowMain; id <= RowDistortion; id++ {
		rows[id] = Row{0, 0, 1, 0}
	}
	return rows
}

var defaultRows = DefaultRows()

// A RowSet has bit n set if it holds the row whose [RowID] is n.
type RowSet uint32

// Has reports whether a row is in the set.
func (s RowSet) Has(id RowID) bool { return s>>id&1 != 0 }

// Len gives how many rows are in the set.
func (s RowSet) Len() int { return bits.OnesCount32(uint32(s)) }

func (s RowSet) first() RowID { return RowID(bits.TrailingZeros32(uint32(s))) }

// Index gives how many of the set's rows come before one.
func (s RowSet) Index(id RowID) int { return (s & (1<<id - 1)).Len() }

// Values are a batch's rows. Only those that differ between its particles are stored for each.
//
// There is a record for each instance. A strip has one for each pair of vertices, and its values are
// interpolated between them. The zero Values has the default rows for all.
type Values struct {
	// Shared has the rows that do not vary. Nil is [DefaultRows].
	Shared *Rows
	// Varying is the rows that each record has.
	Varying RowSet
	// Records has the varying rows of the first record, in the order of their ids, then those of the next.
	Records []Row
}

// Row gives one row of a record, or the shared row if Records is too short. It must not be changed.
func (v *Values) Row(record int, id RowID) *Row {
	if v.Varying.Has(id) {
		if at := record*v.Varying.Len() + v.Varying.Index(id); at < len(v.Records) {
			return &v.Records[at]
		}
	}
	if id >= RowCount {
		return &defaultRows[RowOuterColor]
	}
	if v.Shared != nil {
		return &v.Shared[id]
	}
	return &defaultRows[id]
}

// Load gives all the rows of a record.
func (v *Values) Load(into *Rows, record int) {
	*into = defaultRows
	if v.Shared != nil {
		*into = *v.Shared
	}
	for rest := v.Varying & (1<<RowCount - 1); rest != 0; rest &= rest - 1 {
		into[rest.first()] = *v.Row(record, rest.first())
	}
}
