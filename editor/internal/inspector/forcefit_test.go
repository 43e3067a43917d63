package inspector

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// disturbance is the farthest that a particle is from where it would have been, over the
// farthest that any would have been from the origin.
func disturbance(free, pushed []playback.ParticleDump) float64 {
	apart := func(a, b [3]float32) float64 {
		return math.Hypot(math.Hypot(float64(a[0]-b[0]), float64(a[1]-b[1])), float64(a[2]-b[2]))
	}
	var moved, reach float64
	for i, p := range free {
		moved, reach = max(moved, apart(p.Position, pushed[i].Position)), max(reach, apart(p.Position, free[0].Position))
	}
	return moved / reach
}

func TestNewForceIsSeenAndKeepsParticlesInView(t *testing.T) {
	for name, emitter := range map[string]string{
		"fire":      "rate: 40, shape: {type: cone, radius: 0.3, angle: 10}, speed: 1, gravity: {y: 2}",
		"explosion": "bursts: [{count: 60}], shape: {type: sphere, radius: 0.05}, speed: [4, 12], drag: 5, lifetime: 0.6",
		"tiny":      "rate: 40, speed: 0.1, shape: {direction: random}, lifetime: 0.3",
		"far snow":  "rate: 20, shape: {type: box, size: 20}, velocity: {y: -1}, lifetime: 6, position: {x: 50}",
	} {
		for _, script := range []string{"Turbulence", "Wind", "Radial", "Vortex", "Turbulence; forces[0].type; menu.Radial"} {
			r := newRig(t, tall, emitter)
			free := sightings(r.w, r.w.Effect(), 0)
			r.do("forces.start; menu." + script)
			if got := disturbance(free, sightings(r.w, r.w.Effect(), 0)); got < 0.15 || got > 1.2 {
				t.Errorf("%s, %s: moved by %.2f of their reach", name, script, got)
			}
		}
	}
}

func TestNewVortexStandsOnItsEmitter(t *testing.T) {
	r := newRig(t, tall, "rate: 9, speed: 3, shape: {type: cone, radius: 0.3}, position: {x: 0.45, y: 1.3}")
	r.do("forces.start; menu.Vortex")
	if got, want := r.emitter().Forces[0].Position, (effect.Vector{X: effect.Constant(0.45), Y: effect.Constant(1.3)}); got != want {
		t.Errorf("at %v, want %v", got, want)
	}
}
