package settingsform

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/forces"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A motionSummary says where an emitter's particles spawn, and how far and how long most of them travel.
type motionSummary struct {
	source [3]float64
	// reach is how far from the source they are found, and travel how far one of them moves. A wide
	// shape adds to the first only.
	reach, travel, life float64
	// stream is their usual velocity, on the axes along which they move together.
	stream [3]float64
}

func summariseMotion(samples []dump.Particle) motionSummary {
	if len(samples) == 0 {
		return motionSummary{reach: 1, travel: 1, life: 1}
	}
	var f motionSummary
	youngest := samples[:len(samples)/20+1]
	most := len(samples) * 9 / 10
	for _, p := range youngest {
		for axis, x := range p.Position {
			f.source[axis] += float64(x) / float64(len(youngest))
		}
	}
	distances := make([]float64, len(samples))
	for i, p := range samples {
		away := func(axis int) float64 { return float64(p.Position[axis]) - f.source[axis] }
		distances[i] = math.Hypot(math.Hypot(away(0), away(1)), away(2))
	}
	slices.Sort(distances)
	f.reach = distances[most]
	f.life = max(float64(samples[most].Age), 0.05)
	speed := 0.0
	for _, p := range samples {
		speed += math.Hypot(math.Hypot(float64(p.Velocity[0]), float64(p.Velocity[1])), float64(p.Velocity[2])) / float64(len(samples))
	}
	for axis := range f.stream {
		if v := medianVelocity(samples, axis); math.Abs(v) > speed/4 {
			f.stream[axis] = v
		}
	}
	f.travel = min(max(speed*f.life, f.reach/10), f.reach) // Particles that hang still must be seen to move.
	if f.reach < 1e-3 {                                    // They sit on one point, and a field has no direction at its centre.
		f.reach = max(float64(samples[most].Size[0]), 0.1)
		f.travel = f.reach
		f.source[0] -= f.reach / 2
	}
	return f
}

// medianVelocity uses the median, so that the few particles that have bounced do not count.
func medianVelocity(samples []dump.Particle, axis int) float64 {
	velocities := make([]float32, len(samples))
	for i, p := range samples {
		velocities[i] = p.Velocity[axis]
	}
	slices.Sort(velocities)
	return float64(velocities[len(samples)/2])
}

// fitForce sizes a force to move the particles by about half as far as they go without it, and wind by less.
// No fixed strength would do: near its centre a radial field is a hundred times its strength.
func fitForce(force *effect.Force, e *effect.Emitter, samples []dump.Particle) {
	f := summariseMotion(samples)
	rounded := func(x float64) effect.Number { return roundedLike(x, x) }
	// From rest, a push carries a particle about push·t²/(2 + drag·t).
	push := f.travel / 2 * (2 + e.Drag.Max*f.life) / (f.life * f.life)
	core := f.reach / 2
	// Which settings are sized follows from those that a new force of this type uses.
	fresh := decl.New[effect.Force]()
	fresh.Type = force.Type

	strength := push
	switch fresh.StrengthUnit() {
	case "/s":
		strength = 0.5 / f.life
	case "u²/s²":
		strength = push * core
	case "u³/s²":
		strength = push * core * core
	}
	if forces.Uses(&fresh, "frequency") {
		force.Frequency = rounded(1 / f.travel)
	}
	if forces.Uses(&fresh, "velocity") && fresh.StrengthUnit() == "/s" {
		force.Velocity = f.windVelocity(strength, e.Drag.Max)
	}
	if forces.Uses(&fresh, "minDistance") {
		force.MinDistance = rounded(core)
	}
	if forces.Uses(&fresh, "radius") {
		force.Radius = rounded(2 * f.reach)
	}
	if force.Strength.Param == "" {
		force.Strength = rounded(strength)
	}
	if fresh.Centred() && force.Position == (effect.Vector{}) {
		force.Position = effect.Vector{X: f.centre(0, e.Position.X), Y: f.centre(1, e.Position.Y), Z: f.centre(2, e.Position.Z)}
	}
}

// windVelocity gives a wind's velocity. Wind drags on every axis, so it goes along with the stream, or it would
// hold rain up in the air. Across that, it carries a particle a fifth of its travel.
func (f motionSummary) windVelocity(strength, drag float64) effect.Vector {
	across := f.travel / 5 * (2 + (drag+strength)*f.life) / (strength * f.life * f.life)
	v := f.stream
	if math.Abs(v[0]) > math.Hypot(v[1], v[2]) {
		v[1] += across // A push along the stream would hardly show.
	} else {
		v[0] += across
	}
	return effect.Vector{X: roundedLike(across, v[0]), Y: roundedLike(across, v[1]), Z: roundedLike(across, v[2])}
}

// centre gives one coordinate of a new force's centre: the emitter's, if particles spawn around it, or else
// that of their source.
func (f motionSummary) centre(axis int, emitter effect.Number) effect.Number {
	if math.Abs(f.source[axis]-emitter.Min) < f.reach/3 {
		return effect.Constant(emitter.Min)
	}
	return roundedLike(f.reach, f.source[axis])
}

// refitRetypedForce sizes a force afresh if the edit at path gave it another type, for each type
// has its own measure of strength.
func refitRetypedForce(w *workspace.Workspace, fx *effect.Effect, path decl.Path) *effect.Effect {
	at := path.Parent()
	force := decl.Get[effect.Force](fx, at)
	if path != at.Key("type") || force.Type == decl.Get[effect.Force](w.Effect(), at).Type {
		return fx
	}
	index, _ := document.EmitterIndex(path)
	without := decl.With(fx, at.Key("strength"), effect.Constant(0))
	fitForce(&force, &fx.Emitters[index], sampleParticles(w, without, index))
	return decl.With(fx, at, force)
}
