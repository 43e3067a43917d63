//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// switches are those that a Renderer sets.
var switches = [...]uint32{gl.BLEND, gl.CULL_FACE, gl.PRIMITIVE_RESTART}

// A hostState is what a game had set, of what every frame changes or needs to know. The other state
// files hold what only some frames change.
type hostState struct {
	program, vertexArray, arrayBuffer, textureBuffer   int32
	activeUnit, regions                                int32
	sourceColor, targetColor, sourceAlpha, targetAlpha int32
	colorEquation, alphaEquation                       int32
	writesDepth, frontFace                             int32
	viewport                                           [4]int32
	on                                                 [len(switches)]bool
}

func (h *hostState) save() {
	gl.GetIntegerv(gl.CURRENT_PROGRAM, &h.program)
	gl.GetIntegerv(gl.VERTEX_ARRAY_BINDING, &h.vertexArray)
	gl.GetIntegerv(gl.ARRAY_BUFFER_BINDING, &h.arrayBuffer)
	gl.GetIntegerv(gl.TEXTURE_BUFFER, &h.textureBuffer)

	gl.GetIntegerv(gl.ACTIVE_TEXTURE, &h.activeUnit)
	gl.ActiveTexture(gl.TEXTURE0 + glsl.Regions)
	gl.GetIntegerv(gl.TEXTURE_BINDING_BUFFER, &h.regions)

	gl.GetIntegerv(gl.BLEND_SRC_RGB, &h.sourceColor)
	gl.GetIntegerv(gl.BLEND_DST_RGB, &h.targetColor)
	gl.GetIntegerv(gl.BLEND_SRC_ALPHA, &h.sourceAlpha)
	gl.GetIntegerv(gl.BLEND_DST_ALPHA, &h.targetAlpha)
	gl.GetIntegerv(gl.BLEND_EQUATION_RGB, &h.colorEquation)
	gl.GetIntegerv(gl.BLEND_EQUATION_ALPHA, &h.alphaEquation)

	gl.GetIntegerv(gl.DEPTH_WRITEMASK, &h.writesDepth)
	gl.GetIntegerv(gl.FRONT_FACE, &h.frontFace)
	gl.GetIntegerv(gl.VIEWPORT, &h.viewport[0])
	for i, name := range switches {
		h.on[i] = gl.IsEnabled(name)
	}
}

func (h *hostState) restore() {
	// A program that was deleted while in use went when ours took its place.
	if !gl.IsProgram(uint32(h.program)) {
		h.program = 0
	}
	gl.UseProgram(uint32(h.program))
	gl.BindVertexArray(uint32(h.vertexArray))
	gl.BindBuffer(gl.ARRAY_BUFFER, uint32(h.arrayBuffer))
	gl.BindBuffer(gl.TEXTURE_BUFFER, uint32(h.textureBuffer))

	gl.ActiveTexture(gl.TEXTURE0 + glsl.Regions)
	gl.BindTexture(gl.TEXTURE_BUFFER, uint32(h.regions))
	gl.ActiveTexture(uint32(h.activeUnit))

	gl.BlendFuncSeparate(uint32(h.sourceColor), uint32(h.targetColor), uint32(h.sourceAlpha), uint32(h.targetAlpha))
	gl.BlendEquationSeparate(uint32(h.colorEquation), uint32(h.alphaEquation))
	gl.DepthMask(h.writesDepth != gl.FALSE)
	for i, name := range switches {
		setSwitch(name, h.on[i])
	}
}

func setSwitch(name uint32, on bool) {
	if on {
		gl.Enable(name)
	} else {
		gl.Disable(name)
	}
}

// integer allocates, so it is not for every frame.
func integer(name uint32) (value int32) {
	gl.GetIntegerv(name, &value)
	return value
}
