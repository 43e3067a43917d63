package engine

import "github.com/fxeditor/fxeditor/internal/exact"

// A Transform places an emitter. The zero value is the identity.
type Transform struct {
	Position    Vec3
	Orientation Orientation
}

// Point maps a point from the emitter's frame: turned, then moved.
func (t Transform) Point(local Vec3) Vec3 { return t.Position.Add(t.Direction(local)) }

// Direction maps a direction from the emitter's frame: only turned.
func (t Transform) Direction(local Vec3) Vec3 {
	axes := t.Orientation.unit().basis()
	return axes.apply(local)
}

func (t Transform) finite() bool {
	return t.Position.finite() && exact.Finite(t.Orientation.dot(t.Orientation))
}

// A frame is a Transform made ready for many particles.
type frame struct {
	origin Vec3
	axes   basis
}

var identity = frame{axes: unturned}

func (t Transform) frame() frame { return frame{t.Position, t.Orientation.unit().basis()} }

func (f *frame) point(local Vec3) Vec3 { return f.origin.Add(f.axes.apply(local)) }

// Transform gives where the emitter stands.
func (s *Simulation) Transform() Transform { return s.transform }

// SetTransform moves the emitter. A transform that is not finite changes nothing.
func (s *Simulation) SetTransform(t Transform) {
	if t.finite() {
		s.transform = t
		s.settle()
	}
}

// birthFrame maps the emitter's frame into simulation space.
func (s *Simulation) birthFrame() *frame {
	if s.options.Space == Local {
		return &identity
	}
	return &s.world
}
