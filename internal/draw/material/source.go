package material

import (
	_ "embed" // for the shaders
	"fmt"
	"strings"
)

var (
	//go:embed stages.glsl
	glsl string
	//go:embed layers.glsl
	layersGLSL string
	//go:embed displace.glsl
	displaceGLSL string
	//go:embed layers.kage
	layersKage string
)

// Kage declares the uniforms Settings and Conditions, and the functions mixFrames and pixelColor.
// It is to be appended to a Kage program.
//
//go:embed stages.kage
var Kage string

// GLSL declares the uniform array settings, and the functions particleTint, coloredTint, vertexTint,
// mixFrames and pixelColor. The conditions are constants, so stages that are off cost nothing.
func (v Variant) GLSL() string { return constants(glslConstant, conditionNames[:], v[:]) + glsl }

// GLSL declares the uniform array layerSettings and the function layeredColor, for a fragment shader.
func (v LayerVariant) GLSL() string {
	return constants(glslConstant, layerConditionNames[:], v[:]) + layersGLSL
}

// DisplaceGLSL declares the uniform array layerSettings and the function displacement, for a vertex shader.
func (v LayerVariant) DisplaceGLSL() string {
	return constants(glslConstant, layerConditionNames[:], v[:]) + displaceGLSL
}

// Kage declares the uniform LayerSettings and the function layeredColor. It is to be appended to a Kage program.
func (v LayerVariant) Kage() string {
	return constants("const %s = %t\n", layerConditionNames[:], v[:]) + layersKage
}

const glslConstant = "const bool %s = %t;\n"

func constants(format string, names []string, values []bool) string {
	var text strings.Builder
	for i, holds := range values {
		fmt.Fprintf(&text, format, names[i], holds)
	}
	return text.String()
}
