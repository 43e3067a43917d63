package godot

import (
	"cmp"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// The billboard modes of a 3D material.
const (
	noBillboard = iota
	_
	uprightBillboard
	particleBillboard
)

// A surface is what a node's material and texture say of its appearance.
type surface struct {
	material *object
	sprite   sprite
	colour   colour
	// animated is set if the material cuts the texture into frames.
	animated  bool
	billboard int
	// custom is set if the material is a shader or unknown, and the billboard mode so only a guess.
	custom bool
	// A 3D material shows the particles' colour, scale and alpha only if it is told to.
	ignoresColour, ignoresScale, opaque bool
	lit                                 bool
}

func (c *appearanceConverter) canvasSurface() surface {
	owner := c.node
	for owner.flag("use_parent_material", false) && owner.parent != nil {
		owner = owner.parent
	}
	s := surface{material: owner.settings("material"), sprite: c.sprite("texture"), colour: c.modulation().times(c.colour("self_modulate"))}
	s.animated = s.material.flag("particles_animation", false)
	s.material.skip("light_mode")
	c.blend(s.material)
	c.setFilter(c.canvasFilter(s.sprite))
	return s
}

func (c *appearanceConverter) spatialSurface(mesh *object) surface {
	owner := c.object
	key := "material_override"
	if _, overridden := c.get(key); !overridden {
		owner = mesh
		key = "material"
	}
	mesh.skip("material")
	_, named := owner.get(key)
	m := owner.settings(key)
	s := surface{material: m, colour: m.colour("albedo_color"), sprite: m.sprite("albedo_texture")}
	mayBillboard := c.blend(m)
	if m.is("ShaderMaterial") || m == nil && (named || mesh == nil || mesh.path != "") {
		// With nothing to go by, every setting of the particles shows.
		s.custom = true
		s.lit = m == nil
		if mesh == nil || mesh.is("QuadMesh") {
			s.sprite.Width = 1
			if mayBillboard {
				s.billboard = particleBillboard
			}
		}
		return s
	}
	s.billboard = m.choice("params_billboard_mode|billboard_mode", noBillboard)
	s.animated = s.billboard == particleBillboard
	s.ignoresScale = !m.flag("params_billboard_keep_scale|billboard_keep_scale", false) && s.billboard != noBillboard && (c.version == 4 || !s.animated)
	s.ignoresColour = !m.flag("vertex_color_use_as_albedo", false)
	transparent := m.flag("flags_transparent|transparency", false)
	cutOut := m.flag("params_use_alpha_scissor", false)
	if c.version == 4 {
		mode := m.choice("transparency", 0)
		cutOut = mode == 2 || mode == 3
	}
	if cutOut {
		c.note(draft.Approximated, "transparency", "alpha is blended, not cut at a threshold")
	}
	s.opaque = !cutOut && !transparent && c.emitter.Blend == effect.BlendAlpha
	s.lit = m.flag("shading_mode", !m.flag("flags_unshaded", false))
	if s.lit {
		c.note(draft.Approximated, "material", "particles are not lit by the scene")
	}
	if m.flag("emission_enabled", false) {
		glow := m.vector("emission", vector{})
		energy := m.number("emission_energy|emission_energy_multiplier", 1)
		for i := range glow {
			s.colour[i] += glow[i] * energy
		}
		c.note(draft.Approximated, "emission", "it is added to the colour")
	}
	c.setFilter(cmp.Or(m.filter("texture_filter", materialFilters), s.sprite.filter))
	m.skip("vertex_color_is_srgb", "use_particle_trails", "params_cull_mode", "cull_mode", "disable_receive_shadows", "flags_do_not_receive_shadows")
	return s
}

// blend carries over the blend mode, and reports whether the material may be a billboard.
func (c *appearanceConverter) blend(material *object) (mayBillboard bool) {
	drawn := shader{blendMode: material.choice("params_blend_mode|blend_mode", 0), mayBillboard: true}
	if material.is("ShaderMaterial") {
		drawn = c.readShader(material)
	}
	switch drawn.blendMode {
	case 0:
	case 1:
		c.emitter.Blend = effect.BlendAdditive
	case 2:
		c.note(draft.Approximated, "blend_mode", "multiply stands for subtract")
		fallthrough
	case 3:
		c.emitter.Blend = effect.BlendMultiply
	default:
		c.note(draft.Approximated, "blend_mode", "alpha stands for premultiplied alpha")
	}
	return drawn.mayBillboard
}
