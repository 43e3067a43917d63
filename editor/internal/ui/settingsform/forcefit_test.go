package settingsform

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// disturbance is the farthest that a particle is from where it would have been, over the
// farthest that any would have gone from where it was first seen.
func disturbance(free, pushed []dump.Particle) float64 {
	apart := func(a, b [3]float32) float64 {
		return math.Hypot(math.Hypot(float64(a[0]-b[0]), float64(a[1]-b[1])), float64(a[2]-b[2]))
	}
	var moved, travel float64
	first := map[uint64][3]float32{}
	for i, p := range free {
		if _, known := first[p.ID]; !known {
			first[p.ID] = p.Position
		}
		moved = max(moved, apart(p.Position, pushed[i].Position))
		travel = max(travel, apart(p.Position, first[p.ID]))
	}
	return moved / travel
}

func TestNewForceIsSeenAndKeepsParticlesInView(t *testing.T) {
	for name, emitter := range map[string]string{
		"fire":      "rate: 40, shape: {type: cone, radius: 0.3, angle: 10}, speed: 1, gravity: {y: 2}",
		"explosion": "bursts: [{count: 60}], shape: {type: sphere, radius: 0.05}, speed: [4, 12], drag: 5, lifetime: 0.6",
		"tiny":      "rate: 40, speed: 0.1, shape: {direction: random}, lifetime: 0.3",
		"far snow":  "rate: 20, shape: {type: box, size: 20}, velocity: {y: -1}, lifetime: 6, position: {x: 50}",
		"wide rain": "rate: 90, shape: {type: box, size: {x: 60, y: 0, z: 0}}, velocity: {y: -10}, position: {y: 8}",
		"jet":       "rate: 40, velocity: {x: -300}, lifetime: 2",
	} {
		for _, script := range []string{"Turbulence", "Wind", "Radial", "Vortex", "Turbulence; forces[0].type; menu.Radial"} {
			r := newRig(t, tall, emitter)
			free := sampleParticles(r.w, r.w.Effect(), 0)
			r.do("forces.start; menu." + script)
			if got := disturbance(free, sampleParticles(r.w, r.w.Effect(), 0)); got < 0.15 || got > 1.2 {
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

// rainOf falls from 6 units up, in a cloud 10 wide, at a scale.
func rainOf(scale float64) string {
	return fmt.Sprintf("rate: 200, lifetime: 0.85, position: {y: %g}, velocity: {y: %g}, shape: {type: box, size: {x: %g, y: 0, z: 0}}", 6*scale, -10*scale, 10*scale)
}

func TestNewWindIsABreezeThatLetsRainFall(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, scale := range []float64{0.01, 1, 100} {
			r := newRig(t, tall, rainOf(scale))
			r.w.Document().Set("dimensions", dimensions)
			free := sampleParticles(r.w, r.w.Effect(), 0)
			r.do("forces.start; menu.Wind")
			blown := sampleParticles(r.w, r.w.Effect(), 0)
			was, is := free[len(free)-1].Position, blown[len(blown)-1].Position
			fall := 6*scale - float64(was[1])
			if runAsync, lift := float64(is[0]-was[0])/fall, float64(is[1]-was[1])/fall; runAsync < 0.1 || runAsync > 0.25 || math.Abs(lift) > 0.02 {
				t.Errorf("%dD, scale %g: blown aside by %.2f of the fall, and lifted by %.2f", dimensions, scale, runAsync, lift)
			}
		}
	}
}
