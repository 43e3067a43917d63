package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func moves() {
	moveAxes(lanes.New("MoveInSpace", "is Move for three axes. It marks the particles that Within then would not."), 3)
	moveAxes(lanes.New("MoveInPlane", "is MoveInSpace for two axes."), 2)
}

func moveAxes(k *lanes.Kernel, count int) {
	var positions, previous, velocities [3]lanes.Floats
	var pulls [3]lanes.F
	for axis, name := range axes[:count] {
		positions[axis], previous[axis], velocities[axis] = k.Floats("position"+name), k.Floats("previous"+name), k.Floats("velocity"+name)
		positions[axis].FetchAhead()
		previous[axis].FetchAhead()
		velocities[axis].FetchAhead()
		pulls[axis] = k.UsuallyConstant("acceleration" + name).Add(k.Float("gravity" + name))
	}
	damping, dt := k.UsuallyConstant("damping"), k.Float("dt")
	angle := k.Input("angle")
	// Every load comes before any store: the columns lie whole pages apart, so that the CPU takes them for one address.
	var from, to, velocity vec
	for axis := range count {
		from[axis] = positions[axis].Get()
		velocity[axis] = velocities[axis].Get().Add(pulls[axis].Mul(dt)).Mul(damping)
		to[axis] = from[axis].Add(velocity[axis].Mul(dt))
	}
	squares := to[0].Mul(to[0])
	for axis := range count {
		velocities[axis].Set(velocity[axis])
		previous[axis].Set(from[axis])
		positions[axis].Set(to[axis])
		if axis > 0 {
			squares = squares.Add(to[axis].Mul(to[axis]))
		}
	}
	beyond, limit := k.Marks("beyond"), k.Float("limit")
	beyond(squares.Add(angle.Mul(angle)).Min(limit).Equal(limit))
}
