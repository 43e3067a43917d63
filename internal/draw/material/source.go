package material

import (
	_ "embed" // for the shaders
	"fmt"
)

//go:embed stages.glsl
var glsl string

// Kage declares the uniforms Settings and Conditions, and the functions mixFrames and pixelColor.
// It is to be appended to a Kage program.
//
//go:embed stages.kage
var Kage string

// GLSL declares the uniform array settings, and the functions particleTint, vertexTint, mixFrames and
// pixelColor. The conditions are constants, so stages that are off cost nothing.
func (v Variant) GLSL() string {
	var constants string
	for i, holds := range v {
		constants += fmt.Sprintf("const bool %s = %t;\n", conditionNames[i], holds)
	}
	return constants + glsl
}
