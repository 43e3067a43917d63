package playback

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// controls are what a game has set. A restart keeps them all except stopped and early.
type controls struct {
	seed      int64
	transform engine.Transform
	values    []Value
	density   float64
	quality   int
	thinning  Thinning
	tint      color.NRGBA
	listening engine.EventKind
	stopped   bool
	flipped   bool
	// shifted is the sum of all shifts.
	shifted Offset
	early   earlyInputs
	// tween is nil unless a parameter places colliders.
	tween *colliderTween
}

// earlyInputs are those given before the prewarm. The prewarm is put off until the first Advance, so that the
// game can place the instance first, and these are applied after it.
type earlyInputs struct {
	triggers []string
	release  bool
}

func (e *earlyInputs) forget() { e.triggers, e.release = e.triggers[:0], false }

func (c *controls) copyFrom(other *controls) {
	values := append(c.values[:0], other.values...)
	triggers := append(c.early.triggers[:0], other.early.triggers...)
	tween := other.tween.copyInto(c.tween)
	*c = *other
	c.values = values
	c.early.triggers = triggers
	c.tween = tween
}

// Reset makes the instance as new: every control at its default, at time 0 with a seed.
func (in *Instance) Reset(seed int64) {
	early := in.early
	tween := in.tween
	in.controls = in.program.defaultControls(in.values)
	in.early = early
	in.tween = tween
	in.SetSeed(seed)
}

func (p *Program) defaultControls(room []Value) controls {
	return controls{seed: p.effect.Seed, values: defaultValues(p.effect, room), tint: white, density: 1, quality: highestQuality}
}

// SetSeed restarts the instance with another seed.
func (in *Instance) SetSeed(seed int64) {
	in.seed = seed
	in.noteInput()
	in.configure()
	in.Restart()
}

// Seed gives the seed in use.
func (in *Instance) Seed() int64 { return in.seed }

// configure hands the controls to the simulations.
func (in *Instance) configure() {
	in.placeGroups()
	for i := range in.emitters {
		e := &in.emitters[i]
		e.setOptions(in)
		e.sim.SetTint(e.tinted(in.tint))
		e.sim.SetDensity(in.densityOf(e.compiledEmitter))
		e.sim.SetMirrored(in.flipped)
	}
}

// noteInput drops the preview and the checkpoints, which an input makes wrong. Recorded inputs are exempt,
// since every replay gives them too.
func (in *Instance) noteInput() {
	in.previewed = false
	if in.extra != nil && in.extra.seeker.replaying {
		return
	}
	in.dependsOnInputs = in.dependsOnInputs || in.started
	in.dropCheckpoints()
}

// Transform gives where the instance was last put.
func (in *Instance) Transform() engine.Transform { return in.transform }

// Move puts the instance somewhere, to which it travels evenly through the next Advance.
// A transform that is not valid changes nothing.
func (in *Instance) Move(to engine.Transform) {
	if !to.Valid() || to == in.transform {
		return
	}
	in.noteInput()
	in.setTransform(to)
	if !in.started {
		in.snapToTransform()
	}
	in.emitters.setTransform(to)
}

// Teleport puts the instance somewhere at once, and spawns nothing on the way.
func (in *Instance) Teleport(to engine.Transform) {
	if to.Valid() {
		in.noteInput()
		in.setTransform(to)
		in.snapToTransform()
	}
}

func (in *Instance) snapToTransform() {
	in.movement = movement{from: in.transform}
	in.tween.forget()
	for i := range in.emitters {
		in.emitters[i].sim.Teleport(in.emitters[i].placedBy(in.transform))
	}
}

// SetEmitting stops or resumes births. Living particles finish, and their sub-emitters still go off.
func (in *Instance) SetEmitting(emitting bool) {
	if in.stopped != emitting {
		return
	}
	in.noteInput()
	in.stopped = !emitting
	for i := range in.emitters {
		in.emitters[i].sim.SetEmitting(in.emitters[i].emits(in.stopped))
	}
	if emitting {
		in.snapToTransform()
	}
}

// Kill stops births and removes every particle.
func (in *Instance) Kill() {
	in.SetEmitting(false)
	in.noteInput()
	for i := range in.emitters {
		in.emitters[i].sim.Clear()
	}
}

// Release lets the effect go on past its hold.
func (in *Instance) Release() {
	in.noteInput()
	in.dependsOnInputs = true
	in.early.release = !in.started
	in.emitters.release()
}

// Trigger fires the bursts that wait for a name, and reports whether there are any.
func (in *Instance) Trigger(name string) (known bool) {
	if !in.emitters.trigger(name) {
		return false
	}
	in.noteInput()
	if !in.started {
		in.early.triggers = append(in.early.triggers, name)
	}
	in.dependsOnInputs = true
	in.finishReported = in.finishReported && in.Finished()
	return true
}

// SetTint multiplies the colour of every particle.
func (in *Instance) SetTint(tint color.NRGBA) {
	if tint != in.tint {
		in.tint = tint
		in.dropCheckpoints()
		for i := range in.emitters {
			in.emitters[i].sim.SetTint(in.emitters[i].tinted(tint))
		}
	}
}

// SetDensity multiplies the number of births. A negative or non-finite density changes nothing.
func (in *Instance) SetDensity(density float64) {
	if exact.Usable(density) && density != in.density {
		in.density = density
		in.noteInput()
		in.shareBirths()
	}
}

// SetNumber sets a number parameter, held within its bounds, and reports whether there is one of
// that name. NaN changes nothing.
func (in *Instance) SetNumber(name string, number float64) bool {
	return in.set(name, effect.ParameterNumber, func(v *Value, index int) {
		if p := &in.program.effect.Parameters[index]; !math.IsNaN(number) {
			v.Number = min(max(number, p.Min), p.Max)
			v.shifted = Offset{}
		}
	})
}

// SetColor sets a colour parameter, and reports whether there is one of that name.
func (in *Instance) SetColor(name string, c color.NRGBA) bool {
	return in.set(name, effect.ParameterColor, func(v *Value, _ int) { v.Color = c })
}

// SetPoint sets a point parameter, and reports whether there is one of that name. A point that is
// not finite, or beyond what a file allows, changes nothing.
func (in *Instance) SetPoint(name string, point engine.Vec3) bool {
	return in.set(name, effect.ParameterPoint, func(v *Value, _ int) {
		if point.Length() <= decl.Largest {
			v.Point = point
			v.shifted = Offset{}
		}
	})
}

func (in *Instance) set(name string, kind effect.ParameterType, change func(v *Value, index int)) bool {
	index := in.program.effect.ParameterIndex(name)
	if index < 0 || in.program.effect.Parameters[index].Type != kind {
		return false
	}
	before := in.values[index]
	change(&in.values[index], index)
	if in.values[index] == before {
		return true
	}
	in.noteInput()
	if slices.Contains(in.program.groupBound, name) {
		in.regroup()
	}
	for i := range in.emitters {
		if e := &in.emitters[i]; slices.Contains(e.bound, name) || slices.Contains(e.groupBound, name) {
			mustSucceed(e.sim.SetOptions(in.options(e)))
		}
	}
	return true
}
