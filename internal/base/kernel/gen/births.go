package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func births() {
	k := lanes.New("Draw", "gives each serial its own value from low to high, out of one series.")
	values, serials := k.Floats("values"), k.Wholes("serials")
	roll := newRNG(serials.Get()).sample(k.Whole("key"))
	values.Set(lerp(k.Float("low"), k.Float("high"), roll))
	cone()
	sphere()

	k = lanes.New("Launch", "turns one axis of directions into velocities: direction·speed + extra.")
	direction := k.Floats("direction")
	direction.Set(direction.Get().Mul(k.Input("speed")).Add(k.Input("extra")))

	k = lanes.New("Place", "maps vectors from a frame, given by its axes, and adds an offset.")
	vectors := declareColumns(k, "vector")
	scale, offset := k.Float("scale"), declareVec(k, "offset")
	x, y, z := declareVec(k, "right"), declareVec(k, "up"), declareVec(k, "back")
	v := vectors.get().scale(scale)
	vectors.set(x.scale(v[0]).add(y.scale(v[1])).add(z.scale(v[2])).add(offset))

	k = lanes.New("Add", "adds to values.")
	values = k.Floats("values")
	values.Set(values.Get().Add(k.Input("more")))
}

// around gives a direction in XZ, anticlockwise from +X as seen from above.
func around(turns lanes.F) (x, z lanes.F) {
	sin, cos := sinCos(turns)
	return cos, sin.Neg()
}

func cone() {
	k := lanes.New("Cone", "gives places and directions all through a 3D cone, of which turns are used.\nhalfSine is the sine of half its angle.")
	position, direction := declareColumns(k, "position"), declareColumns(k, "direction")
	d := newRNG(k.Wholes("serials").Get())
	side, out := d.sample(k.Whole("keyA")), d.sample(k.Whole("keyB"))
	radius := k.Float("radius")
	halfSine := k.Float("halfSine")
	turns := k.Float("turns")
	x, z := around(turns.Mul(side))
	reach := radius.Mul(out.Sqrt())
	position.set(vec{x.Mul(reach), k.F(0), z.Mul(reach)})
	drop := k.F(2).Mul(halfSine).Mul(halfSine).Mul(out)
	lean := drop.Mul(k.F(2).Sub(drop)).Max(k.F(0)).Sqrt()
	direction.set(vec{x.Mul(lean), k.F(1).Sub(drop), z.Mul(lean)})
}

func sphere() {
	k := lanes.New("Sphere", "gives places and directions all through a 3D sphere, down from its top by height radii.")
	position, direction := declareColumns(k, "position"), declareColumns(k, "direction")
	d := newRNG(k.Wholes("serials").Get())
	x, z := around(d.sample(k.Whole("keyA")))
	down := d.sample(k.Whole("keyB"))
	depth := d.sample(k.Whole("keyC")).Max(d.sample(k.Whole("keyD"))).Max(d.sample(k.Whole("keyE")))
	radius := k.Float("radius")
	y := k.F(1).Sub(k.Float("height").Mul(down))
	ring := k.F(1).Sub(y.Mul(y)).Max(k.F(0)).Sqrt()
	out := vec{x.Mul(ring), y, z.Mul(ring)}
	direction.set(out)
	position.set(out.scale(radius.Mul(depth)))
}
