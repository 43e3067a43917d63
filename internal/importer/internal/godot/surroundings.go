package godot

import (
	"math"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// maxNeighbours is the most colliders or attractors that Godot gives one node.
const maxNeighbours = 32

// A fieldConverter adds forces and colliders: the node's turbulence, and the scene's solids and attractors.
type fieldConverter struct {
	*particleNode
	emitter *effect.Emitter
}

func (c *fieldConverter) turbulence() {
	p := c.process
	e := c.emitter
	defer p.skip("turbulence_")
	if !p.flag("turbulence_enabled", false) {
		return
	}
	// Godot turns a share of the velocity towards the noise, 30 times a second.
	share := (p.number("turbulence_influence_min", 0.1) + p.number("turbulence_influence_max", 0.1)) / 2
	share *= mean(p.curve("turbulence_influence_over_life")) * min(p.number("turbulence_noise_strength", 1), 2)
	speed := max(math.Abs(e.Speed.Min+e.Speed.Max)/2, c.gravity.length()*c.pace*c.pace*min(c.period/2, 0.3))
	f := decl.New[effect.Force]()
	f.Strength = constant(min(30*share, 3) * speed * c.pace)
	f.Frequency = constant(max(4-4*math.Pow(p.within("turbulence_noise_scale", 9, 0, 10)/10, 0.25), 0.01))
	if !c.flat {
		f.Frequency = constant(max(f.Frequency.Min, 0.5))
	}
	f.Scroll = p.vector("turbulence_noise_speed", vector{}).scaled(c.pace).setting()
	e.Forces = append(e.Forces, f)
	if !c.quantity("turbulence_initial_displacement", 0).isZero() {
		c.note(draft.LeftOut, "turbulence_initial_displacement", "particles are born within the emission shape")
	}
	c.note(draft.Approximated, "turbulence", "a turbulence force of like strength pushes the particles, where Godot steers them")
}

// surroundings carries over the colliders and attractors within the node's visibility box.
func (c *fieldConverter) surroundings() {
	p := c.process
	collides := p.choice("collision_mode", 0) != 0
	attracted := p.flag("attractor_interaction_enabled", true)
	for _, n := range c.scene.nodes {
		switch {
		case !c.gpu || c.flat:
		case collides && strings.HasPrefix(n.class, "GPUParticlesCollision") && len(c.emitter.Colliders) < maxNeighbours:
			c.neighbour(n, c.collider)
		case attracted && strings.HasPrefix(n.class, "GPUParticlesAttractor") && len(c.emitter.Forces) < maxNeighbours:
			c.neighbour(n, c.attractor)
		}
	}
	if collides && c.flat {
		c.note(draft.LeftOut, "collision_mode", "2D particles collide with light occluders, which are not read; add a collider")
	} else if collides && len(c.emitter.Colliders) == 0 {
		c.note(draft.LeftOut, "collision_mode", "the scene has no collision box or sphere near the node; add a collider")
	}
	p.skip("collision_")
	c.skip("collision_")
}

// A solid is the place of a collider or attractor. A sphere's size is its diameter.
type solid struct {
	round        bool
	centre, size vector
	turn         basis
}

func (c *fieldConverter) neighbour(n *node, add func(*node, solid)) {
	const allLayers = 1<<32 - 1
	if !n.visible() || n.bits("cull_mask", allLayers)&c.bits("layers", 1) == 0 {
		return
	}
	placed := n.placement(false)
	turn, scale := placed.basis.split()
	s := solid{strings.HasSuffix(n.class, "Sphere3D"), placed.origin, n.vector("size", n.vector("extents", vector{1, 1, 1}).scaled(2)).times(scale), turn}
	if s.round {
		s.size = scale.scaled(2 * math.Abs(n.number("radius", 1)))
	}
	box := []float64{-4, -4, -4, 8, 8, 8}
	copy(box, c.numbers("visibility_aabb", 6))
	apart := c.turn.undo(s.centre.plus(c.origin.scaled(-1)))
	for axis := range apart {
		reach := 0.0
		for side := range turn {
			reach += math.Abs(turn[side].dot(c.turn[axis])*s.size[side]) / 2
		}
		if math.Abs(apart[axis]-(box[axis]+box[axis+3]/2)*c.scale[axis]) > reach+math.Abs(box[axis+3]*c.scale[axis])/2 {
			return
		}
	}
	if !s.round && !strings.HasSuffix(n.class, "Box3D") {
		c.note(draft.LeftOut, n.name, "a %s has no counterpart", n.class)
		return
	}
	add(n, s)
}

func (c *fieldConverter) collider(_ *node, s solid) {
	p := c.process
	k := decl.New[effect.Collider]()
	k.Position = s.centre.setting()
	if s.round {
		k.Type = effect.ColliderSphere
		k.Radius = constant(s.size[1] / 2)
	} else {
		k.Type = effect.ColliderBox
		k.Size = s.size.extent()
		k.Orientation = s.turn.angles().setting()
	}
	k.Kill = p.choice("collision_mode", 0) == 2
	k.Bounce = constant(p.within("collision_bounce", 0, 0, 1))
	k.Friction = constant(p.within("collision_friction", 0, 0, 1))
	margin := c.within("collision_base_size", 0.01, 0, largest)
	if p.flag("collision_use_scale", false) {
		scale := c.quantity("scale", 1)
		margin *= math.Abs(scale.middle() * mean(scale.curve))
		if scale.isRandom() || varies(scale.curve) {
			c.note(draft.Approximated, "collision_use_scale", "every particle collides at the mean scale")
		}
	}
	k.Margin = constant(margin)
	c.emitter.Colliders = append(c.emitter.Colliders, k)
}

func (c *fieldConverter) attractor(n *node, s solid) {
	f := decl.New[effect.Force]()
	f.Type = effect.ForceRadial
	f.Falloff = effect.FalloffLinear
	f.Position = s.centre.setting()
	f.Radius = constant(max(s.size[0]/2, s.size[1]/2, s.size[2]/2, 0.001))
	f.Strength = constant(-n.number("strength", 1) * c.pace * c.pace)
	attenuation := n.number("attenuation", 1)
	if attenuation == 0 && s.round { // As strong everywhere inside it.
		volume := decl.New[effect.Volume]()
		volume.Position = f.Position
		volume.Radius = f.Radius
		volume.Core = 1
		f.Falloff = effect.FalloffConstant
		f.Volume = &volume
	}
	if !s.round || attenuation != 0 && attenuation != 1 || n.number("directionality", 0) != 0 {
		c.note(draft.Approximated, n.name, "it pulls towards its centre, fading evenly to the rim of a sphere")
	}
	c.emitter.Forces = append(c.emitter.Forces, f)
}
