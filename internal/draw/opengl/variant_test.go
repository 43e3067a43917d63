//go:build cgo

package opengl

import (
	"errors"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/material"
)

// A desktop driver compiles ES shaders too, if it has ARB_ES3_compatibility.
func TestTheMaterialStagesAreAlsoGLSLES(t *testing.T) {
	const header = "#version 300 es\nprecision highp float;\n"
	err := offscreen.do(func(*surface) error {
		empty, err := compileShader(gl.FRAGMENT_SHADER, header+"void main() {}")
		if err != nil {
			t.Log("this driver compiles no GLSL ES:", err)
			return errors.ErrUnsupported
		}
		gl.DeleteShader(empty)
		stages, err := compileShader(gl.FRAGMENT_SHADER, header+material.Variant{}.GLSL()+"void main() {}")
		gl.DeleteShader(stages)
		return err
	})
	if errors.Is(err, errors.ErrUnsupported) {
		t.SkipNow()
	}
	if err != nil {
		t.Error(err)
	}
}
