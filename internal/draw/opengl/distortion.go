//go:build cgo

package opengl

import (
	_ "embed" // for the shader
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

//go:embed shaders/distort.frag
var distortSource string

// distort shifts the game's picture by those of the batches from first to end that distort.
func (r *Renderer) distort(d *drawing, first, end int) error {
	area := r.areaOf(d, shiftPass, first, end)
	if area.Empty() || r.framebuffer.color == (format{}) {
		return nil
	}
	defer r.output.restore()
	shifts, err := r.drawAside(d, shiftPass, first, end, area)
	if err != nil {
		return err
	}
	in, err := r.undistorted(d)
	if err != nil {
		return err
	}
	corner := d.viewport.Min
	height := float32(d.view.size.Y)
	in.arguments = [4]float32{float32(corner.X), float32(corner.Y), height, height * d.view.upward}
	r.output.cover(area)
	if d.scene.Color == 0 {
		// What is decoded as it is read must be encoded again, and nothing else.
		setSwitch(gl.FRAMEBUFFER_SRGB, r.framebuffer.color.isSRGB())
	}
	gl.Disable(gl.BLEND)
	r.units.bind(shiftsUnit, shifts.texture, r.samplers.get(sampling{nearest: true}))
	return r.runFilter(&distortSource, in)
}

// undistorted gives the game's colour texture or, without one, a copy of what is drawn. All of the
// viewport is copied, because summed shifts may reach any part.
func (r *Renderer) undistorted(d *drawing) (filterInput, error) {
	viewport := d.viewport
	texture, covered, size := d.scene.Color, d.scene.Area, viewport.Size()
	if texture == 0 {
		copied, err := r.copyViewport(colorCopyTarget, r.framebuffer.color)
		if err != nil {
			return filterInput{}, err
		}
		texture, covered = copied.texture, viewport
	} else {
		size = r.sizeOf(texture)
	}
	toTexels := func(p image.Point) image.Point {
		p = p.Sub(covered.Min)
		return image.Pt(p.X*size.X/covered.Dx(), p.Y*size.Y/covered.Dy())
	}
	scale := [2]float32{float32(size.X) / float32(covered.Dx()), float32(size.Y) / float32(covered.Dy())}
	return filterInput{
		texture: texture, within: image.Rectangle{Min: toTexels(viewport.Min), Max: toTexels(viewport.Max)},
		scale: scale, offset: [2]float32{-float32(covered.Min.X) * scale[0], -float32(covered.Min.Y) * scale[1]},
	}, nil
}

func (r *Renderer) sizeOf(texture uint32) image.Point {
	r.units.bind(pictureUnit, texture, 0)
	answer := &r.framebuffer.answer
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_WIDTH, answer)
	width := int(*answer)
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_HEIGHT, answer)
	return image.Pt(width, int(*answer))
}
