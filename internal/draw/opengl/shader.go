//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// A shader is a variant's program, and those of the uniforms that it has.
type shader struct {
	program  program
	uniforms []locatedUniform
}

type locatedUniform struct {
	glsl.Uniform
	location int32
}

// compileVariant leaves the new program in use.
func compileVariant(v *glsl.Variant) (*shader, error) {
	p, err := linkProgram(v.Sources(glsl.Core))
	if err != nil {
		return nil, err
	}
	gl.UseProgram(uint32(p))
	for unit, name := range glsl.SamplerNames {
		gl.Uniform1i(p.uniform(name), int32(unit))
	}
	s := &shader{program: p}
	for _, u := range glsl.UniformLayout {
		if location := p.uniform(u.Name); location >= 0 {
			s.uniforms = append(s.uniforms, locatedUniform{u, location})
		}
	}
	return s, nil
}

func (s *shader) use(values *glsl.Uniforms) {
	gl.UseProgram(uint32(s.program))
	floats := values.Floats()
	for i := range s.uniforms {
		u := &s.uniforms[i]
		count, first := int32(u.Count), &floats[u.Offset]
		switch u.Components {
		case 1:
			gl.Uniform1fv(u.location, count, first)
		case 2:
			gl.Uniform2fv(u.location, count, first)
		case 3:
			gl.Uniform3fv(u.location, count, first)
		case 4:
			gl.Uniform4fv(u.location, count, first)
		case 9:
			gl.UniformMatrix3fv(u.location, count, false, first)
		case 16:
			gl.UniformMatrix4fv(u.location, count, false, first)
		}
	}
}
