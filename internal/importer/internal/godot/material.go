package godot

import (
	"regexp"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// The billboard modes of a 3D material.
const (
	noBillboard = iota
	_
	uprightBillboard
	particleBillboard
)

// A surface is what a node's material and texture say of its look.
type surface struct {
	material *object
	sprite   sprite
	colour   colour
	// animated is set if the material cuts the texture into frames.
	animated  bool
	billboard int
	// A 3D material shows the particles' colour, scale and alpha only if it is told to.
	ignoresColour, ignoresScale, opaque bool
	lit                                 bool
}

func (c *conversion) canvasSurface() surface {
	owner := c.node
	for owner.flag("use_parent_material", false) && owner.parent != nil {
		owner = owner.parent
	}
	s := surface{material: owner.settings("material"), sprite: c.sprite("texture"), colour: c.modulation().times(c.colour("self_modulate"))}
	s.animated = s.material.flag("particles_animation", false)
	s.material.skip("light_mode")
	c.blend(s.material)
	for n := c.node; n != nil; n = n.parent {
		if filter := n.choice("texture_filter", 0); filter != 0 {
			c.filter(filter%2 == 1)
			break
		}
	}
	return s
}

func (c *conversion) filter(nearest bool) {
	if nearest {
		c.emitter.Render.Filter = "nearest"
	}
}

func (c *conversion) spatialSurface(mesh *object) surface {
	owner, key := c.object, "material_override"
	if _, overridden := c.get(key); !overridden {
		owner, key = mesh, "material"
	}
	mesh.skip("material")
	_, named := owner.get(key)
	m := owner.settings(key)
	s := surface{material: m, colour: m.colour("albedo_color"), sprite: m.sprite("albedo_texture")}
	c.blend(m)
	if m.is("ShaderMaterial") || m == nil && (named || mesh == nil || mesh.path != "") {
		// With nothing to go by, every setting of the particles shows.
		if s.lit = m == nil; mesh == nil || mesh.is("QuadMesh") {
			s.billboard, s.sprite.Width = particleBillboard, 1
		}
		return s
	}
	s.billboard = m.choice("params_billboard_mode|billboard_mode", noBillboard)
	s.animated = s.billboard == particleBillboard
	s.ignoresScale = !m.flag("params_billboard_keep_scale|billboard_keep_scale", false) && s.billboard != noBillboard && (c.version == 4 || !s.animated)
	s.ignoresColour = !m.flag("vertex_color_use_as_albedo", false)
	transparent := m.flag("flags_transparent|transparency", false)
	s.opaque = !m.flag("params_use_alpha_scissor", false) && !transparent && c.emitter.Blend == "alpha"
	if s.lit = m.flag("shading_mode", !m.flag("flags_unshaded", false)); s.lit {
		c.note(draft.Approximated, "material", "particles are not lit by the scene")
	}
	if m.flag("emission_enabled", false) {
		glow, energy := m.vector("emission", vector{}), m.number("emission_energy|emission_energy_multiplier", 1)
		for i := range glow {
			s.colour[i] += glow[i] * energy
		}
		c.note(draft.Approximated, "emission", "it is added to the colour")
	}
	c.filter(m.choice("texture_filter", 3)%2 == 0)
	m.skip("vertex_color_is_srgb", "use_particle_trails", "params_cull_mode", "cull_mode", "disable_receive_shadows", "flags_do_not_receive_shadows")
	return s
}

var shaderBlend = regexp.MustCompile(`render_mode[^;]*\bblend_(add|sub|mul|premul)`)

func (c *conversion) blend(material *object) {
	mode := material.choice("params_blend_mode|blend_mode", 0)
	if material.is("ShaderMaterial") {
		c.note(draft.LeftOut, "material", "a custom shader draws these particles; they are drawn plainly")
		if found := shaderBlend.FindStringSubmatch(c.shaderCode(material)); found != nil {
			mode = map[string]int{"add": 1, "sub": 2, "mul": 3, "premul": 4}[found[1]]
		}
	}
	switch mode {
	case 0:
	case 1:
		c.emitter.Blend = "additive"
	case 2:
		c.note(draft.Approximated, "blend_mode", "multiply stands for subtract")
		fallthrough
	case 3:
		c.emitter.Blend = "multiply"
	default:
		c.note(draft.Approximated, "blend_mode", "alpha stands for premultiplied alpha")
	}
}

func (c *conversion) shaderCode(material *object) string {
	shader := material.resource("shader")
	material.skip("")
	if shader != nil && shader.path != "" {
		return string(c.scene.text(shader.path))
	}
	return shader.text("code")
}
