package settingsform

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAHugeLateBurstIsSampledThinly(t *testing.T) {
	r := newRig(t, 400, "capacity: 1000000, lifetime: 2, speed: 1, bursts: [{time: 0.5, count: 1000000}]")
	if seen := len(sampleParticles(r.w, r.w.Effect(), 0)); seen < 1000 || seen > 100_000 {
		t.Errorf("%d particles were kept, want enough to judge by and no more", seen)
	}
}

func TestAPlaneUnderFallingParticlesLiesOnTheGround(t *testing.T) {
	for name, emitter := range map[string]string{
		"rain":          rainOf(1),
		"tiny rain":     rainOf(0.01),
		"vast rain":     rainOf(100),
		"local rain":    rainOf(1) + ", space: local, scale: 0.5",
		"driven snow":   "rate: 30, lifetime: 4, position: {y: 3}, velocity: {x: 5, y: -0.8}",
		"dying in air":  "rate: 30, position: {y: 9}, velocity: {y: -4}",
		"fountain":      "rate: 50, lifetime: 1.2, speed: 5, shape: {type: cone, angle: 15}, gravity: {y: -10}",
		"burst of rock": "bursts: [{count: 50}], position: {y: 1}, speed: 3, shape: {direction: random}, gravity: {y: -10}",
	} {
		for _, dimensions := range []int{2, 3} {
			for _, script := range []string{"Plane", "Sphere; colliders[0].type; menu.Plane"} {
				r := newRig(t, 2000, emitter)
				r.openGroups()
				r.w.Document().Set("dimensions", dimensions)
				r.update()
				r.do("colliders.start; menu." + script)
				if c := r.emitter().Colliders[0]; c.Position != (effect.Vector{}) || c.Normal != (effect.Vector{Y: effect.Constant(1)}) {
					t.Errorf("%s, %dD, %s: at %v, facing %v", name, dimensions, script, c.Position, c.Normal)
				}
			}
		}
	}
}

func TestARetypedColliderSuitsTheParticles(t *testing.T) {
	r := newRig(t, tall, rainOf(100))
	r.do("colliders.start; menu.Plane; colliders[0].type; menu.Sphere")
	// The rain falls 850 from a height of 600.
	if c := r.emitter().Colliders[0]; c.Radius.Min < 150 || c.Radius.Min > 250 || c.Position.Y.Min < 100 || c.Position.Y.Min > 250 {
		t.Errorf("the sphere is at %v, with a radius of %v", c.Position, c.Radius)
	}
	r.do("colliders[0].position.x=77; colliders[0].type; menu.Box")
	if c := r.emitter().Colliders[0]; c.Position.X.Min != 77 || c.Size.X.Min < 300 || c.Size.X.Min > 500 {
		t.Errorf("the box is at %v, with a size of %v", c.Position, c.Size)
	}
}
