package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// flattest is the least stretch that can be undone without overflow.
const flattest = 1e-9

var noStretch = Vec3{1, 1, 1}

// stretch gives what positions are multiplied by to be drawn. Forces and colliders meet particles
// there. Only SpaceLocal has any.
func (in *instance) stretch() Vec3 {
	if in.emitter.Space == SpaceLocal {
		return in.posed.stretch
	}
	return noStretch
}

// isStretched reports whether there was any stretch in the last step.
func (in *instance) isStretched() bool {
	return in.emitter.Space == SpaceLocal && (in.posed.stretch != noStretch || in.posedBefore.stretch != noStretch)
}

// unstretch undoes a stretch. An axis that is squashed flat takes its value from flat.
func unstretch(drawn, stretch, flat Vec3) Vec3 {
	point := flat.axes()
	values := drawn.axes()
	for axis, factor := range stretch.axes() {
		if exact.Abs(factor) > flattest {
			point[axis] = values[axis] / factor
		}
	}
	return Vec3{point[0], point[1], point[2]}
}

// unstretched undoes the stretch of a point, along the axes that are not squashed flat.
func (p *poseSample) unstretched(drawn Vec3) Vec3 { return unstretch(drawn, p.stretch, drawn) }

// pushStretch is what a push from outside is divided by, so that it is drawn at its own strength. It
// leaves out a curve that shrinks the emitter: dividing by that would fling particles as it grew back.
func (in *instance) pushStretch() Vec3 {
	if in.stretch() == noStretch {
		return noStretch
	}
	factors := in.posed.stretch.axes()
	own := in.lapPose.stretch.axes()
	for axis, factor := range factors {
		if exact.Abs(factor) < exact.Abs(own[axis]) {
			factors[axis] = own[axis]
		}
		if exact.Abs(factors[axis]) <= flattest {
			factors[axis] = 1
		}
	}
	return Vec3{factors[0], factors[1], factors[2]}
}

// stretchBefore gives the stretch as it was some time before the end of the step.
func (in *instance) stretchBefore(ago float32) Vec3 {
	if in.emitter.Space == SpaceWorld || in.posedBefore.stretch == in.posed.stretch || in.spans[len(in.spans)-1].opens {
		return in.stretch()
	}
	return in.posed.stretch.lerp(in.posedBefore.stretch, exact.Unit(ago/float32(in.clock.dt)))
}
