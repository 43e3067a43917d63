//go:build cgo

package opengl

import (
	_ "embed" // for the shaders
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

var (
	//go:embed shaders/cover.vert
	coverSource string
	//go:embed shaders/filter.glsl
	filterSource string
)

// shiftsUnit is a filter's second texture. It uses no records, so it can have their unit.
const shiftsUnit = recordUnit

// A filter is a program that fills the viewport from a texture on pictureUnit.
type filter struct {
	program                     program
	within, toSource, arguments int32
}

// A filterInput is what a filter reads. See shaders/filter.glsl.
type filterInput struct {
	texture       uint32
	within        image.Rectangle
	scale, offset [2]float32
	// arguments mean what each filter's shader says.
	arguments [4]float32
}

func compileFilter(body string) (filter, error) {
	p, err := linkProgram(coverSource, "#version 330 core\n"+filterSource+body)
	if err != nil {
		return filter{}, err
	}
	gl.UseProgram(uint32(p))
	gl.Uniform1i(p.uniform("source"), pictureUnit)
	gl.Uniform1i(p.uniform("shifts"), shiftsUnit)
	return filter{p, p.uniform("within"), p.uniform("toSource"), p.uniform("arguments")}, nil
}

// runFilter compiles a filter when it is first needed.
func (r *Renderer) runFilter(body *string, in filterInput) error {
	f, found := r.filters[body]
	if !found {
		var err error
		if f, err = compileFilter(*body); err != nil {
			return err
		}
		r.filters[body] = f
	}
	gl.UseProgram(uint32(f.program))
	gl.Uniform4f(f.within, float32(in.within.Min.X), float32(in.within.Min.Y), float32(in.within.Max.X), float32(in.within.Max.Y))
	gl.Uniform4f(f.toSource, in.scale[0], in.scale[1], in.offset[0], in.offset[1])
	gl.Uniform4f(f.arguments, in.arguments[0], in.arguments[1], in.arguments[2], in.arguments[3])
	r.units.bind(pictureUnit, in.texture, r.samplers.get(sampling{}))
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	gl.BindVertexArray(r.noAttributes)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	return nil
}
