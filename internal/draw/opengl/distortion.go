//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// distort shifts the game's picture by those of the batches from first to end that distort.
func (r *Renderer) distort(d *drawing, first, end int) error {
	area := r.areaOf(d, glsl.ShiftPass, first, end)
	if area.Empty() || r.framebuffer.color == (format{}) {
		return nil
	}
	defer r.output.restore()
	shifts, err := r.drawAside(d, glsl.ShiftPass, first, end, area)
	if err != nil {
		return err
	}
	source, in, err := r.undistorted(d)
	if err != nil {
		return err
	}
	r.output.cover(area)
	if d.scene.Color == 0 {
		// What is decoded as it is read must be encoded again, and nothing else.
		setSwitch(gl.FRAMEBUFFER_SRGB, r.framebuffer.color.isSRGB())
	}
	gl.Disable(gl.BLEND)
	r.units.bind(glsl.Shifts, shifts.texture, r.samplers.get(glsl.Sampling{Nearest: true}))
	return r.runFilter(glsl.Distort, source, in)
}

// undistorted gives the game's colour texture or, without one, a copy of what is drawn. All of the
// viewport is copied, because summed shifts may reach any part.
func (r *Renderer) undistorted(d *drawing) (texture uint32, in glsl.FilterInput, err error) {
	if d.scene.Color != 0 {
		return d.scene.Color, d.DistortionInput(d.SceneArea, r.sizeOf(d.scene.Color), 1), nil
	}
	copied, err := r.copyViewport(colorCopyTarget, r.framebuffer.color)
	if err != nil {
		return 0, in, err
	}
	return copied.texture, d.DistortionInput(d.Viewport, d.Size, 1), nil
}

func (r *Renderer) sizeOf(texture uint32) image.Point {
	r.units.bind(glsl.Picture, texture, 0)
	answer := &r.framebuffer.answer
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_WIDTH, answer)
	width := int(*answer)
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_HEIGHT, answer)
	return image.Pt(width, int(*answer))
}
