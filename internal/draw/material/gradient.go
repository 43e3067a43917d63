package material

import "github.com/fxeditor/fxeditor/render"

// OwnGradient gives the texels that stand in for those of a material's gradient map, or nil if there are
// none, or if the map has another size.
func OwnGradient(m *render.Material) *render.GradientTexels {
	texture := m.LayersOrPlain().GradientMap
	if m.GradientTexels == nil || texture == nil {
		return nil
	}
	if w, h := texture.Size(); 4*w != len(m.GradientTexels) || h != 1 {
		return nil
	}
	return m.GradientTexels
}
