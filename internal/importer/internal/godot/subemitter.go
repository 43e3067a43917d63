package godot

import (
	"math"
	"path"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// subEmitterModes are the values of sub_emitter_mode: our event, and the key of Godot's count.
var subEmitterModes = []struct {
	event effect.ParticleEvent
	count string
}{
	{},
	{effect.OnPath, ""},
	{effect.OnDeath, "sub_emitter_amount_at_end"},
	{effect.OnCollision, "sub_emitter_amount_at_collision"},
	{effect.OnBirth, "sub_emitter_amount_at_start"},
}

func (n *particleNode) subEmitterMode() int {
	return int(n.process.within("sub_emitter_mode", 0, 0, float64(len(subEmitterModes)-1)))
}

func (n *particleNode) keepsVelocity() bool {
	return n.process.flag("sub_emitter_keep_velocity", false)
}

// findSubEmitters pairs parents with children. That comes first, as a child uses few of its own settings.
func findSubEmitters(all []*conversion) {
	byPath := map[string]*conversion{}
	for _, c := range all {
		byPath[c.path] = c
	}
	for _, c := range all {
		if c.gpu4() {
			c.findSubEmitter(byPath)
		}
	}
}

func (c *conversion) findSubEmitter(byPath map[string]*conversion) {
	name := c.text("sub_emitter")
	c.process.skip("sub_emitter_") // Each mode uses only its own count.
	if c.subEmitterMode() == 0 {
		if name != "" {
			c.note(draft.LeftOut, "sub_emitter", "sub_emitter_mode is disabled; the node that it names emits by itself")
		}
		return
	}
	child := byPath[path.Join(c.path, name)]
	last := child
	for last != nil && last != c {
		last = last.child
	}
	if child == nil || !child.gpu || last == c {
		c.note(draft.LeftOut, "sub_emitter", "it names no other GPU particle node, or leads back to this one")
		return
	}
	c.child = child
	if child.parent == nil {
		child.becomeChildOf(c.particleNode)
	} else if child.parent.keepsVelocity() != c.keepsVelocity() {
		c.note(draft.Approximated, "sub_emitter_keep_velocity", "whether the sub-emitter uses its own velocity follows %s, which shares it", child.parent.label)
	}
}

func (n *particleNode) becomeChildOf(parent *particleNode) {
	n.parent = parent
	n.cycle.driven = true
	n.skip("emitting")
	if n.local {
		n.local = false
		n.note(draft.Changed, "local_coords", "a sub-emitter's particles stay where their parents leave them")
	}
	if n.cycle.preprocess > 0 {
		n.note(draft.LeftOut, "preprocess", "a sub-emitter has no births of its own")
	}
	n.reportHidden()
}

func (c *conversion) linkSubEmitter() {
	child := c.child
	p := c.process
	if child == nil {
		return
	}
	mode := subEmitterModes[c.subEmitterMode()]
	sub := decl.New[effect.SubEmitter]()
	sub.Emitter = effect.EmitterName(child.emitter.Name)
	sub.Event = mode.event
	sub.Probability = constant(child.cycle.ratio)
	if mode.count == "" {
		sub.Rate = constant(p.within("sub_emitter_frequency", 4, 0, 1000) * c.pace)
	} else {
		sub.Count = effect.Constant(math.Floor(p.within(mode.count, 1, 0, 1000)))
	}
	if c.keepsVelocity() {
		// The child takes the velocity as though it were its own: through its transform, and at its pace.
		sub.InheritVelocity = constant(child.scale[1] * child.pace / c.pace)
		if child.turn.angles().length() > 0.01 || !child.scale.isEven(c.flat) || child.handedness() < 0 {
			c.note(draft.Approximated, "sub_emitter_keep_velocity", "the sub-emitter's transform scales the velocity evenly, and does not turn it")
		}
	}
	c.emitter.SubEmitters = append(c.emitter.SubEmitters, sub)
}
