package godot

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// frictionFactor times the damping and the square of the speed is what friction takes each second.
	frictionFactor     = 0.05
	maxTrajectorySteps = 2048
)

// A trajectory is what decides the speed of the mean particle. Friction and the velocity limit depend on
// speed, and an effect's curves on age, so they are worked out along it.
type trajectory struct {
	launch
	push, brake, friction quantity
}

// A trajectoryStep is one step of a trajectory.
type trajectoryStep struct {
	// life is the share of the life at the step's middle.
	life float64
	// speed is that at its end, and drag the one that slows it as much as the friction does.
	speed, drag float64
}

func meanLifetime(e *effect.Emitter) float64 { return (e.Lifetime.Min + e.Lifetime.Max) / 2 }

func (c *motionConverter) simulate(f trajectory) (steps []trajectoryStep) {
	lifetime := meanLifetime(c.emitter)
	squared := c.pace * c.pace
	dt := max(float64(c.scene.draft.Effect.FixedTimeStep), lifetime/maxTrajectorySteps)
	// X lies along gravity, and Y across it.
	velocity := vector{f.downward, math.Sqrt(max(1-f.downward*f.downward, 0))}.scaled(f.speed)
	for i := range max(int(math.Round(lifetime/dt)), 1) {
		life := min((float64(i)+0.5)*dt/lifetime, 1)
		velocity[0] += c.gravity.length() * squared * dt
		speed := max(velocity.length()+(f.push.at(life)-f.brake.at(life))*squared*dt, 0)
		// Under dv/dt = −k·v², a step divides the speed by 1 + k·v·dt.
		divisor := 1 + frictionFactor*max(f.friction.at(life), 0)*speed*dt
		velocity = velocity.unit(vector{}).scaled(speed / divisor)
		steps = append(steps, trajectoryStep{life, speed / divisor, math.Log(divisor) / dt})
	}
	return steps
}

// overTrajectory gives a curve of the steps, with keys closest together at the start, where speed changes fastest.
func overTrajectory(steps []trajectoryStep, value func(trajectoryStep) float64) (curve curves.Curve) {
	last := len(steps) - 1
	for i := 0; ; i += 1 + min(i/4, last/pieces) {
		step := steps[min(i, last)]
		curve.Keys = append(curve.Keys, curves.Key{Time: tidy(step.life), Value: tidy(value(step))})
		if i >= last {
			return curve
		}
	}
}

func (c *motionConverter) friction(f trajectory) {
	if f.friction.isZero() {
		return
	}
	e := c.emitter
	steps := c.simulate(f)
	c.note(draft.Approximated, "damping", "as friction it goes with the square of the speed; a drag over life stands in, fitted to the mean particle")
	peak := 0.0
	for _, step := range steps {
		peak = max(peak, step.drag)
	}
	if tidy(peak) == 0 {
		return
	}
	e.Drag = constant(peak)
	e.DragOverLife = overTrajectory(steps, func(step trajectoryStep) float64 { return step.drag / peak })

	// Friction evens speeds out, and drag does not. A particle goes ln(1 + k·v·t)/k, so a narrower
	// range of speeds scatters particles as widely as Godot's does.
	middle := (e.Speed.Min + e.Speed.Max) / 2
	if x := frictionFactor * f.friction.middle() * mean(f.friction.curve) * math.Abs(middle) * meanLifetime(c.emitter); x > 1e-6 {
		half := (e.Speed.Max - middle) * x / (1 + x) / math.Log1p(x)
		e.Speed = between(middle-half, middle+half)
	}
}

// velocityLimit carries over the limit on how fast a particle moves. Godot leaves its stored velocity as it is.
func (c *motionConverter) velocityLimit(f trajectory) {
	const key = "velocity_limit_curve"
	e := c.emitter
	limit := c.process.curve(key)
	if limit.IsZero() {
		return
	}
	most := func(life float64) float64 { return math.Abs(limit.At(life)) * c.pace }
	if !varies(limit) && tidy(most(0)) > 0 {
		e.MaxSpeed = constant(most(0))
		c.note(draft.Approximated, key, "it caps the velocity itself, and not radial, orbital or directional motion")
		return
	}
	steps := c.simulate(f)
	if !slices.ContainsFunc(steps, func(step trajectoryStep) bool { return step.speed > 0 }) {
		e.MaxSpeed = effect.Constant(max(tidy(mean(limit)*c.pace), 0.001))
		c.note(draft.Approximated, key, "its mean holds for the whole life")
		return
	}
	e.SpeedOverLife = overTrajectory(steps, func(step trajectoryStep) float64 { return min(most(step.life)/max(step.speed, 1e-9), 1) })
	c.note(draft.Approximated, key, "a speed over life stands in, fitted to the mean particle")
}
