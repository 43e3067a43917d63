//go:build cgo

package opengl

import (
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// useRecords sends the records from first to end.
func (r *Renderer) useRecords(values *render.Values, v *glsl.Variant, first, end int) {
	rows := v.AppendRecords(r.recordRows[:0], values, first, end)
	width, height := glsl.TableSize(len(rows))
	r.recordRows = slices.Grow(rows, width*height-len(rows))

	r.units.bind(glsl.Records, r.recordTexture, r.samplers.get(glsl.Sampling{Nearest: true}))
	r.unpack.makePlain()
	defer r.unpack.restore()
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(width), int32(height), 0, gl.RGBA, gl.FLOAT, unsafe.Pointer(&r.recordRows[0]))
}
