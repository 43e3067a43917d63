package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

// plane mirrors the engine's meet and rebound, operation for operation, with every branch taken.
func plane() {
	k := lanes.New("Pressure", "gives how hard gravity and their own accelerations press particles against a plane.")
	pressure := k.Floats("pressure")
	own := each(func(i int) lanes.F { return k.Input("acceleration" + axes[i]) })
	pressure.Set(declareVec(k, "gravity").add(own).dot(declareVec(k, "normal")).Neg())

	k = lanes.New("Bounce", "bounces or slides the particles whose step of dt ended behind a plane. A speed of\nstillness counts as none.")
	position := declareColumns(k, "position")
	previous := declareColumns(k, "previous")
	velocity := declareColumns(k, "velocity")
	pressure = k.Floats("pressure")
	point := declareVec(k, "point")
	s := surface{declareVec(k, "normal"), k.Float("bounce"), k.Float("friction"), k.Float("stillness"), k.Float("dt")}

	from := previous.get()
	to := position.get()
	zero := k.F(0)
	start, end := from.sub(point).dot(s.normal), to.sub(point).dot(s.normal)
	crosses := zero.Less(start)
	share := crosses.Pick(start.Div(start.Sub(end)), zero)
	met := pick(crosses, from.add(to.sub(from).scale(share)), from)
	met = met.sub(s.normal.scale(met.sub(point).dot(s.normal)))
	rest := s.dt.Mul(k.F(1).Sub(share))

	after, travel := s.rebound(velocity.get(), pressure.Get(), rest)
	behind := end.Less(zero)
	velocity.set(pick(behind, after, velocity.get()))
	position.set(pick(behind, met.add(travel.add(vec{zero, zero, zero}).scale(rest)), position.get()))
}

type surface struct {
	normal                          vec
	bounce, friction, stillness, dt lanes.F
}

func (s surface) rebound(velocity vec, pressure, rest lanes.F) (after, travel vec) {
	k := rest.Kernel()
	zero, half := k.F(0), k.F(0.5)
	towards := velocity.dot(s.normal).Neg()
	along := velocity.add(s.normal.scale(towards))
	along = along.sub(s.normal.scale(along.dot(s.normal)))
	settling := zero.Max(pressure).Mul(s.dt).Mul(k.F(1.5)).Add(s.stillness)

	speed := along.length()
	kept := zero.Less(speed).Pick(zero.Max(speed.Sub(s.friction.Mul(towards))).Div(speed), k.F(1))
	strikes := settling.Less(towards)
	along = pick(towards.AtMost(zero), velocity, along.scale(strikes.Pick(k.F(1).Sub(s.friction), kept)))

	midway := s.dt.Mul(half)
	away := s.bounce.Mul(towards.Add(pressure.Mul(midway.Sub(rest))))
	bounces := strikes.And(settling.Less(away))
	lifted := func(time lanes.F) vec {
		return pick(bounces, along.add(s.normal.scale(away.Sub(pressure.Mul(time)))), along)
	}
	return lifted(rest.Sub(midway)), lifted(rest.Mul(half))
}

func pick(condition lanes.M, yes, no vec) vec {
	return each(func(i int) lanes.F { return condition.Pick(yes[i], no[i]) })
}
