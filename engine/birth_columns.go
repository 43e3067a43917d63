package engine

import (
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// fewBirths is how many are quicker placed one by one than by columns.
const fewBirths = 8

// hasKernel reports whether a 3D shape can be sampled by columns, with the bits that sample gives.
func (s *Shape) hasKernel() bool {
	if s.Edge || s.Even || s.Aim != AimNatural || s.Spread.high > 0 || s.Radius.varies() {
		return false
	}
	return s.Kind == ShapePoint || s.Kind == ShapeSphere || s.Kind == ShapeHemisphere || s.Kind == ShapeCone && !s.Angle.varies() && !s.Arc.varies()
}

// hasKernel reports whether placeColumns can place the emitter's newborns.
func (s *spawner) hasKernel(c *spawnFrame) bool {
	o := s.state.emitter
	return o.Dimensions == 3 && c.stretch == noStretch && o.Shape.hasKernel() && s.state.rng.source == nil
}

// placeColumns is placeEach for many births from an emitter at rest, a block of them at a time.
func (s *spawner) placeColumns(c *spawnFrame, from int) {
	store := s.store
	o := s.state.emitter
	random := &s.state.rng
	for ; from < store.length; from += blockSize {
		to := min(from+blockSize, store.length)
		var p, v [3][]float32
		for axis := range attribute(3) {
			p[axis], v[axis] = store.floats(positionX + axis)[from:to], store.floats(velocityX + axis)[from:to]
		}
		serials := store.own(serial)[from:to]
		shape := &o.Shape
		switch shape.Kind {
		case ShapePoint:
			for axis, direction := range up.axes() {
				clear(p[axis])
				fill(v[axis], direction)
			}
		case ShapeCone:
			kernel.Cone(p[0], p[1], p[2], v[0], v[1], v[2], serials, random.key(choosePlaceA), random.key(choosePlaceB),
				shape.Radius.low, shape.halfSine, shape.Arc.low/exact.Turn)
		default:
			height := float32(2)
			if shape.Kind == ShapeHemisphere {
				height = 1
			}
			kernel.Sphere(p[0], p[1], p[2], v[0], v[1], v[2], serials, random.key(choosePlaceA), random.key(choosePlaceB),
				random.key(choosePlaceC), random.key(choosePlaceD), random.key(choosePlaceE), shape.Radius.low, height)
		}
		speeds := s.sampleInput(scratchDamping, serials, o.Speed, chooseSpeed)
		for axis := range v {
			kernel.Launch(v[axis], speeds, s.sampleInput(scratchFactors, serials, o.Velocity[axis], chooseVelocityX+choice(axis)))
		}
		if c.axes != unturned || c.scale != 1 {
			c.placeColumns(v, Vec3{})
			c.placeColumns(p, c.origin)
			continue
		}
		for axis, offset := range c.origin.axes() {
			kernel.Add(p[axis], kernel.Input{Constant: offset})
		}
	}
}

func (f *frame) placeColumns(v [3][]float32, offset Vec3) {
	x, y, z := f.axes[0], f.axes[1], f.axes[2]
	kernel.Place(v[0], v[1], v[2], f.scale, offset.X, offset.Y, offset.Z, x.X, x.Y, x.Z, y.X, y.Y, y.Z, z.X, z.Y, z.Z)
}

// sampleInput samples from a range for each serial, into one of the working columns.
func (s *spawner) sampleInput(scratch int, serials []uint32, r Range, c choice) kernel.Input {
	if !r.varies() {
		return kernel.Input{Constant: r.low}
	}
	values := s.sim.workspace().integrator.scratch.block(scratch, len(serials))
	kernel.Draw(values, serials, s.state.rng.key(c), r.low, r.high)
	return kernel.Input{Values: values}
}
