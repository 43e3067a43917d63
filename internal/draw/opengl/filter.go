//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// A filter is a program that fills the viewport from a texture.
type filter struct {
	program                     program
	within, toSource, arguments int32
}

func compileFilter(which glsl.Filter) (filter, error) {
	p, err := linkProgram(which.Sources(glsl.Core))
	if err != nil {
		return filter{}, err
	}
	gl.UseProgram(uint32(p))
	for unit, name := range glsl.FilterSamplerNames {
		gl.Uniform1i(p.uniform(name), int32(unit))
	}
	return filter{p, p.uniform("within"), p.uniform("toSource"), p.uniform("arguments")}, nil
}

// runFilter compiles a filter when it is first needed.
func (r *Renderer) runFilter(which glsl.Filter, source uint32, in glsl.FilterInput) error {
	f, found := r.filters[which]
	if !found {
		var err error
		if f, err = compileFilter(which); err != nil {
			return err
		}
		r.filters[which] = f
	}
	gl.UseProgram(uint32(f.program))
	set := func(location int32, v [4]float32) { gl.Uniform4f(location, v[0], v[1], v[2], v[3]) }
	set(f.within, in.Within)
	set(f.toSource, in.ToSource)
	set(f.arguments, in.Arguments)
	r.units.bind(glsl.Source, source, r.samplers.get(glsl.Sampling{}))
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	gl.BindVertexArray(r.noAttributes)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
	return nil
}
