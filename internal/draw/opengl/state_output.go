//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// outputSwitches are those that the extra passes set.
var outputSwitches = [...]uint32{gl.SCISSOR_TEST, gl.DEPTH_TEST, gl.FRAMEBUFFER_SRGB, gl.SAMPLE_ALPHA_TO_COVERAGE}

// An outputState is where and how a game had OpenGL draw. Only the passes for solids, distortion and
// bloom change it, so other frames do not pay for saving it.
type outputState struct {
	drawFramebuffer, readFramebuffer int32
	viewport, scissor                [4]int32
	colorMask                        [4]bool
	// polygonMode is one value in a core context, and two in others.
	polygonMode                       [2]int32
	frontStencilMask, backStencilMask int32
	on                                [len(outputSwitches)]bool
	testsDepth, testsStencil          bool
}

func (o *outputState) save() {
	gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &o.drawFramebuffer)
	gl.GetIntegerv(gl.READ_FRAMEBUFFER_BINDING, &o.readFramebuffer)
	gl.GetIntegerv(gl.VIEWPORT, &o.viewport[0])
	gl.GetIntegerv(gl.SCISSOR_BOX, &o.scissor[0])
	gl.GetBooleani_v(gl.COLOR_WRITEMASK, 0, &o.colorMask[0])
	gl.GetIntegerv(gl.POLYGON_MODE, &o.polygonMode[0])
	gl.GetIntegerv(gl.STENCIL_WRITEMASK, &o.frontStencilMask)
	gl.GetIntegerv(gl.STENCIL_BACK_WRITEMASK, &o.backStencilMask)
	for i, name := range outputSwitches {
		o.on[i] = gl.IsEnabled(name)
	}
	o.testsDepth = gl.IsEnabled(gl.DEPTH_TEST)
	o.testsStencil = gl.IsEnabled(gl.STENCIL_TEST)
}

func (o *outputState) restore() {
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, uint32(o.drawFramebuffer))
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(o.readFramebuffer))
	gl.Viewport(o.viewport[0], o.viewport[1], o.viewport[2], o.viewport[3])
	gl.Scissor(o.scissor[0], o.scissor[1], o.scissor[2], o.scissor[3])
	gl.ColorMaski(0, o.colorMask[0], o.colorMask[1], o.colorMask[2], o.colorMask[3])
	gl.PolygonMode(gl.FRONT_AND_BACK, uint32(o.polygonMode[0]))
	gl.StencilMaskSeparate(gl.FRONT, uint32(o.frontStencilMask))
	gl.StencilMaskSeparate(gl.BACK, uint32(o.backStencilMask))
	for i, name := range outputSwitches {
		setSwitch(name, o.on[i])
	}
}

// cover returns to the game's framebuffer, to draw once on each pixel of a part of the picture. The game's
// scissor, stencil test and colour mask still apply.
func (o *outputState) cover(area image.Rectangle) {
	o.restore()
	setViewport(area.Add(viewportOf(o.viewport).Min))
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.SAMPLE_ALPHA_TO_COVERAGE)
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	gl.StencilMask(0)
}

func viewportOf(box [4]int32) image.Rectangle {
	return image.Rect(int(box[0]), int(box[1]), int(box[0]+box[2]), int(box[1]+box[3]))
}

func setViewport(area image.Rectangle) {
	gl.Viewport(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
}
