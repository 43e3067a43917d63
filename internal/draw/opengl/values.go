//go:build cgo

package opengl

import (
	_ "embed" // for the shader
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

//go:embed shaders/records.glsl
var recordsSource string

const (
	// recordsWidth is the side of the largest texture that every driver has. A batch whose records do not
	// fit in one is drawn in parts.
	recordsWidth = 1024
	// maxPassedRows is how many rows go from a vertex to its pixels, which fetch any others themselves.
	// OpenGL 3.3 passes at least 60 numbers, and sampling.glsl takes up to 23.
	maxPassedRows = 8
	allRows       = render.RowSet(1<<render.RowCount - 1)
)

// rowsGLSL declares rowOf, for the vertex or the fragment shader. For the first it also declares passRows.
func (v variant) rowsGLSL(vertex bool) string {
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

// recordsPerDraw gives how many records of some rows fit in the texture.
func recordsPerDraw(varying render.RowSet) int {
	return recordsWidth * recordsWidth / varying.Len()
}

// useRecords sends the records from first to end.
func (r *Renderer) useRecords(values *render.Values, varying render.RowSet, first, end int) {
	length := varying.Len()
	rows := r.recordRows[:0]
	if varying == values.Varying && end*length <= len(values.Records) {
		rows = append(rows, values.Records[first*length:end*length]...)
	} else {
		for record := first; record < end; record++ {
			for id := range render.RowCount {
				if varying.Has(id) {
					rows = append(rows, *values.Row(record, id))
				}
			}
		}
	}
	width := min(len(rows), recordsWidth)
	height := (len(rows) + width - 1) / width
	r.recordRows = slices.Grow(rows, width*height-len(rows))

	r.units.bind(recordUnit, r.recordTexture, r.samplers.get(sampling{nearest: true}))
	r.unpack.makePlain()
	defer r.unpack.restore()
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(width), int32(height), 0, gl.RGBA, gl.FLOAT, unsafe.Pointer(&r.recordRows[0]))
}
