//go:build cgo

package opengl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A program is a linked pair of shaders.
type program uint32

// linkProgram has transform feedback record the vertex shader's outputs, if any are named.
func linkProgram(vertexSource, fragmentSource string, outputs ...string) (program, error) {
	id := gl.CreateProgram()
	for _, stage := range []struct {
		kind   uint32
		source string
	}{{gl.VERTEX_SHADER, vertexSource}, {gl.FRAGMENT_SHADER, fragmentSource}} {
		shader, err := compileShader(stage.kind, stage.source)
		if err != nil {
			gl.DeleteProgram(id)
			return 0, err
		}
		gl.AttachShader(id, shader)
		gl.DeleteShader(shader) // It lasts for as long as it is attached.
	}
	if len(outputs) > 0 {
		names, free := gl.Strs(strings.SplitAfter(strings.Join(outputs, "\x00")+"\x00", "\x00")[:len(outputs)]...)
		defer free()
		gl.TransformFeedbackVaryings(id, int32(len(outputs)), names, gl.INTERLEAVED_ATTRIBS)
	}
	gl.LinkProgram(id)
	var linked int32
	gl.GetProgramiv(id, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		defer gl.DeleteProgram(id)
		return 0, fmt.Errorf("linking shaders: %s", infoLog(id, gl.GetProgramInfoLog))
	}
	return program(id), nil
}

func compileShader(kind uint32, source string) (uint32, error) {
	id := gl.CreateShader(kind)
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(id, 1, text, nil)
	gl.CompileShader(id)
	var compiled int32
	gl.GetShaderiv(id, gl.COMPILE_STATUS, &compiled)
	if compiled == gl.FALSE {
		defer gl.DeleteShader(id)
		return 0, fmt.Errorf("compiling a shader: %s", infoLog(id, gl.GetShaderInfoLog))
	}
	return id, nil
}

func infoLog(id uint32, read func(id uint32, capacity int32, length *int32, text *uint8)) string {
	text := make([]byte, 4096)
	var length int32
	read(id, int32(len(text)), &length, &text[0])
	return strings.TrimSpace(string(text[:length]))
}

func (p program) uniform(name string) int32 {
	return gl.GetUniformLocation(uint32(p), gl.Str(name+"\x00"))
}

// lastError gives the error that OpenGL has on record, if any, and clears it.
func lastError(doing string) error {
	switch code := gl.GetError(); code {
	case gl.NO_ERROR:
		return nil
	case gl.OUT_OF_MEMORY:
		return fmt.Errorf("%s: OpenGL is out of memory", doing)
	case gl.CONTEXT_LOST:
		return fmt.Errorf("%s: the OpenGL context was lost, as when the graphics driver restarts", doing)
	default:
		return fmt.Errorf("%s: OpenGL error %#04x", doing, code)
	}
}
