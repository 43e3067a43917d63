package godot

import (
	"regexp"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

var (
	shaderBlend = regexp.MustCompile(`render_mode[^;]*\bblend_(add|sub|mul|premul)`)
	// shaderPlacement finds the ways in which a shader can make a billboard.
	shaderPlacement = regexp.MustCompile(`\b(?:MODELVIEW_MATRIX|INV_VIEW_MATRIX|CAMERA_MATRIX|POSITION|skip_vertex_transform)\b|#include`)
)

// A shader is the little that can be told of a ShaderMaterial without running it.
type shader struct {
	blendMode int
	// mayBillboard is set unless its code is known to leave the mesh where it is.
	mayBillboard bool
}

// readShader reports a ShaderMaterial in one line, however many parameters and nodes it has.
func (n *particleNode) readShader(material *object) shader {
	n.note(draft.LeftOut, "material", "a custom shader draws these particles; they are drawn plainly")
	resource := material.resource("shader")
	code := resource.text("code")
	if resource != nil && resource.path != "" {
		code = string(n.scene.text(resource.path))
	}
	s := shader{blendMode: resource.choice("modes/blend", 0), mayBillboard: code == "" || shaderPlacement.MatchString(code)}
	if found := shaderBlend.FindStringSubmatch(code); found != nil {
		s.blendMode = map[string]int{"add": 1, "sub": 2, "mul": 3, "premul": 4}[found[1]]
	}
	material.skip("")
	resource.skip("")
	return s
}
