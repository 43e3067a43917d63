//go:build cgo

package preview

import (
	_ "embed" // for the shaders
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed line.vert
	lineVertexShader string
	//go:embed line.frag
	lineFragmentShader string
)

// A lineRenderer draws each line as a thin quad: core OpenGL's own lines are
// one pixel wide, and need not be smooth.
type lineRenderer struct {
	program               program
	worldToClip, halfSize int32 // uniforms
	instances             instanceBuffer
}

func newLineRenderer() (*lineRenderer, error) {
	p, err := linkProgram(lineVertexShader, lineFragmentShader)
	if err != nil {
		return nil, err
	}
	var line Line
	return &lineRenderer{
		program:     p,
		worldToClip: p.uniform("worldToClip"),
		halfSize:    p.uniform("halfSize"),
		instances: newInstanceBuffer(unsafe.Sizeof(line), []attribute{
			{3, gl.FLOAT, unsafe.Offsetof(line.From)},
			{3, gl.FLOAT, unsafe.Offsetof(line.To)},
			{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(line.FromColor)},
			{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(line.ToColor)},
			{1, gl.FLOAT, unsafe.Offsetof(line.Width)},
		}),
	}, nil
}

func (r *lineRenderer) draw(lines []Line, through *lens, size image.Point) {
	if len(lines) == 0 {
		return
	}
	gl.UseProgram(uint32(r.program))
	gl.UniformMatrix4fv(r.worldToClip, 1, false, &through.worldToClip[0])
	gl.Uniform2f(r.halfSize, float32(size.X)/2, float32(size.Y)/2)
	useBlend(render.Alpha)
	r.instances.bind()
	upload(gl.ARRAY_BUFFER, lines)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(lines)))
}
