//go:build cgo

package opengl

import (
	_ "embed" // for the shaders
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed shaders/line.vert
	lineVertexShader string
	//go:embed shaders/line.frag
	lineFragmentShader string
)

// A lineRenderer draws each line as a thin quad: core OpenGL's own lines are
// one pixel wide, and need not be smooth.
type lineRenderer struct {
	program               program
	worldToClip, halfSize int32 // uniforms
	instances             stream
}

func newLineRenderer() (*lineRenderer, error) {
	p, err := linkProgram(lineVertexShader, lineFragmentShader)
	if err != nil {
		return nil, err
	}
	var line scenery.Line
	return &lineRenderer{
		program:     p,
		worldToClip: p.uniform("worldToClip"),
		halfSize:    p.uniform("halfSize"),
		instances: newStream(layout{stride: unsafe.Sizeof(line), perInstance: true, attributes: []attribute{
			{3, gl.FLOAT, unsafe.Offsetof(line.From)},
			{3, gl.FLOAT, unsafe.Offsetof(line.To)},
			{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(line.FromColor)},
			{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(line.ToColor)},
			{1, gl.FLOAT, unsafe.Offsetof(line.Width)},
		}}),
	}, nil
}

func (r *lineRenderer) draw(lines []scenery.Line, view *glsl.Camera) {
	if len(lines) == 0 {
		return
	}
	gl.UseProgram(uint32(r.program))
	gl.UniformMatrix4fv(r.worldToClip, 1, false, &view.WorldToClip[0])
	gl.Uniform2f(r.halfSize, view.HalfSize[0], view.HalfSize[1])
	useBlend(render.BlendAlpha)
	fill(r.instances, lines)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(lines)))
}
