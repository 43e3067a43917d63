package glsl

import (
	_ "embed" // for the shader
	"fmt"
	"iter"
	"strings"

	"github.com/fxeditor/fxeditor/render"
)

//go:embed shaders/records.glsl
var recordsSource string

const (
	// TableWidth is the side of the largest texture that every driver has. A batch whose records do not
	// fit in one is drawn in parts.
	TableWidth = 1024
	// maxPassedRows is how many rows go from a vertex to its pixels, which fetch any others themselves.
	// OpenGL 3.3 passes at least 60 numbers, and sampling.glsl takes up to 23.
	maxPassedRows = 8
	// AllRows has every row.
	AllRows = render.RowSet(1<<render.RecordRowCount - 1)
)

// rowsGLSL declares rowOf, for the vertex or the fragment shader. For the first it also declares passRows.
func (v Variant) rowsGLSL(vertex bool) string {
	record, interpolation := "gl_InstanceID", "flat"
	if v.strip {
		record, interpolation = "(gl_VertexID >> 1)", "smooth"
	}
	var declarations, cases, passing strings.Builder
	var pixelRows render.RowSet
	if v.layered {
		pixelRows = v.layers.Rows() & v.varying
	}
	if pixelRows.Len() > maxPassedRows {
		fmt.Fprintf(&declarations, "%s PASSED float record;\n", interpolation)
		fmt.Fprintf(&passing, "\trecord = float(%s);\n", record)
	}
	for id := range render.RowCount {
		passed := pixelRows.Has(id) && pixelRows.Index(id) < maxPassedRows
		if passed {
			fmt.Fprintf(&declarations, "%s PASSED vec4 row%d;\n", interpolation, id)
			fmt.Fprintf(&passing, "\trow%d = rowOf(%d);\n", id, id)
		}
		switch index := v.varying.Index(id); {
		case vertex && v.varying.Has(id):
			fmt.Fprintf(&cases, "\tif (id == %d) return recordRow(%s, %d);\n", id, record, index)
		case passed:
			fmt.Fprintf(&cases, "\tif (id == %d) return row%d;\n", id, id)
		case pixelRows.Has(id) && v.strip:
			fmt.Fprintf(&cases, "\tif (id == %d) return rowBetween(record, %d);\n", id, index)
		case pixelRows.Has(id):
			fmt.Fprintf(&cases, "\tif (id == %d) return recordRow(int(record), %d);\n", id, index)
		}
	}
	text := fmt.Sprintf("#define RECORD_LENGTH %d\n%s%svec4 rowOf(int id) {\n%s\treturn sharedRows[id];\n}\n",
		v.varying.Len(), recordsSource, &declarations, &cases)
	if vertex {
		text += fmt.Sprintf("void passRows() {\n%s}\n", &passing)
	}
	return text
}

// RecordsPerDraw gives how many records of some rows fit in a table.
func RecordsPerDraw(varying render.RowSet) int {
	return TableWidth * TableWidth / varying.Len()
}

// HasRecords reports whether the variant reads the Records sampler.
func (v *Variant) HasRecords() bool { return v.varying != 0 }

// Parts yields the first record and the end of each draw that a batch takes. A record is an instance, or a
// pair of a strip's vertices. There is one draw, unless the records overflow a table.
func (v *Variant) Parts(batch *render.Batch) iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		records := len(batch.Instances)
		if v.strip {
			records = (max(len(batch.Strip2D), len(batch.Strip3D)) + 1) / 2
		}
		most := records
		if v.HasRecords() {
			most = RecordsPerDraw(v.varying)
		}
		for first := 0; ; {
			end := min(first+most, records)
			if !yield(first, end) || end == records {
				return
			}
			first = end
			if v.strip {
				first-- // The next part starts at the pair where this one ends.
			}
		}
	}
}

// AppendRecords lists the texels of the Records sampler, for the records from first to end.
func (v *Variant) AppendRecords(rows []render.Row, values *render.Values, first, end int) []render.Row {
	length := v.varying.Len()
	if v.varying == values.Varying && end*length <= len(values.Records) {
		return append(rows, values.Records[first*length:end*length]...)
	}
	for record := first; record < end; record++ {
		for id := range render.RecordRowCount {
			if v.varying.Has(id) {
				rows = append(rows, *values.Row(record, id))
			}
		}
	}
	return rows
}

// TableSize gives the size of the texture that holds a table of one or more texels.
func TableSize(texels int) (width, height int) {
	width = min(texels, TableWidth)
	return width, (texels + width - 1) / width
}
