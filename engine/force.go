package engine

import (
	"fmt"
	"reflect"

	"github.com/fxeditor/fxeditor/engine/gpudata"
)

// A Field gives accelerations, from particles' positions and velocities before a step.
// One Field may serve many simulations, so it must not change itself.
type Field interface {
	// Accelerate adds to the block's accelerations.
	Accelerate(b *Block)
}

// A builtinField is a Field of this package, which is safe to run on workers. The build fails if one
// lacks these methods.
type builtinField interface {
	Field
	validate(check *validator)
	// self gives the receiver, which tells the field from a caller's type that embeds it.
	self() Field
}

// A gpuField is a builtinField that has a twin in the step's shader.
type gpuField interface {
	builtinField
	// appendGPU adds the field as it stands at the block's time. placed has its anchor and volume.
	appendGPU(forces []gpudata.Force, placed gpudata.Force, b Block) []gpudata.Force
}

// builtin gives the force's field as an F, unless it is of a caller's type.
func builtin[F builtinField](f *Force) (F, bool) {
	field, ok := f.Field.(F)
	return field, ok && field.self() == f.Field
}

// A FieldFunc is a Field that gives one particle's acceleration at a time.
type FieldFunc func(position, velocity Vec3, time float64) Vec3

// Accelerate implements Field.
func (f FieldFunc) Accelerate(b *Block) {
	for i := range b.Len() {
		b.Accelerate(i, f(b.Position(i), b.Velocity(i), b.Time))
	}
}

// A Force is a Field at work.
type Force struct {
	Field  Field
	Anchor Anchor
	// Volume, if set, confines the field.
	Volume Volume
}

func (f *Force) validate(check *validator) {
	set := isSet(reflect.ValueOf(f.Field))
	check.require(set, "a force's Field", "set")
	check.require(f.Anchor <= AnchorSite, "a force's Anchor", "one of the anchors")
	if own, ok := f.Field.(builtinField); ok && set {
		own.validate(check)
	}
	f.Volume.validate(check)
}

type forcesOptions struct {
	// Forces are live.
	Forces []Force
}

var forcesBehaviour = behaviour{
	order: 80,
	validate: func(o *Options, check *validator) {
		for i := range o.Forces {
			o.Forces[i].validate(check)
		}
	},
	cpuOnly:     cpuOnlyForces,
	gpuPriority: 10,
	enabled:     func(o *Options) bool { return len(o.Forces) > 0 },
	accelerate:  applyForces,
	writes:      writesNothing,
}

func cpuOnlyForces(o *Options) string {
	var uploaded []gpudata.Force
	for i := range o.Forces {
		field, ok := builtin[gpuField](&o.Forces[i])
		if !ok {
			return "this kind of force"
		}
		uploaded = field.appendGPU(uploaded, gpudata.Force{}, Block{})
	}
	if len(uploaded) > gpudata.MaxForces {
		return fmt.Sprintf("more than %d forces and octaves", gpudata.MaxForces)
	}
	return ""
}

// hasCallersField reports whether a force runs code from outside this package.
func (e *emitter) hasCallersField() bool {
	for i := range e.Forces {
		if _, ok := builtin[builtinField](&e.Forces[i]); !ok {
			return true
		}
	}
	return false
}

func applyForces(m *integrator, b *Block) {
	o := m.state.emitter
	for i := range o.Forces {
		applyForce(m, &o.Forces[i], b)
		for _, k := range b.killSpheres {
			b.placedKillSpheres = append(b.placedKillSpheres, placedKillSphere{k, &o.Forces[i]})
		}
		b.killSpheres = b.killSpheres[:0]
	}
}

// isSet reports whether an interface holds something, and that is not a nil pointer or function.
func isSet(v reflect.Value) bool {
	if kind := v.Kind(); kind == reflect.Pointer || kind == reflect.Func {
		return !v.IsNil()
	}
	return v.IsValid()
}

// AccelerationAt gives what the Forces do to a particle at rest at a point, in a step of dt at a time.
// Both are in world space.
func (s *Simulation) AccelerationAt(point Vec3, time float64, dt float32) Vec3 {
	if s.borrowed == nil {
		defer s.returnWorkspace()
	}
	return s.state.across(accelerationAt(&s.workspace().integrator, s.state.across(point), time, dt))
}

func accelerationAt(m *integrator, point Vec3, time float64, dt float32) Vec3 {
	if m.blocks == nil {
		m.blocks = new([2]Block)
	}
	local := m.state.emitter.Space == SpaceLocal
	if local {
		point = m.state.posed.unstretched(m.state.world.pointBack(point))
	}
	b := &m.blocks[0]
	b.begin(1, time, dt, m.state.emitter.Dimensions == 2)
	b.followers = false
	b.sited = false
	point = b.flatten(point)
	b.windBudget[0] = 1
	values := [9]float32{point.X, point.Y, point.Z}
	for i, column := range b.columns() {
		*column = values[i : i+1]
	}
	for i := range m.state.emitter.Forces {
		applyForce(m, &m.state.emitter.Forces[i], b)
	}
	push := b.flatten(Vec3{b.AX[0], b.AY[0], b.AZ[0]})
	if local {
		push = m.state.world.vector(push.times(m.state.posed.stretch))
	}
	return push
}
