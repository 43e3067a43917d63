package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func fields() {
	turbulence(false)
	turbulence(true)
	forceFrames()

	k := lanes.New("Vortex", "adds strength·unit(axis × r) / max(distance, least), for an axis of length 1.")
	pull, position := declareColumns(k, "pull"), declareColumns(k, "position")
	centre, axis := declareVec(k, "centre"), declareVec(k, "axis")
	round := axis.cross(position.get().sub(centre))
	distance := round.length()
	pull.add(round.unit(distance).scale(k.Float("strength").Div(distance.Max(k.Float("least")))))

	k = lanes.New("InverseSquare", "adds strength·unit(r) / max(distance, least)².")
	pull, position = declareColumns(k, "pull"), declareColumns(k, "position")
	out := position.get().sub(declareVec(k, "centre"))
	distance = out.length()
	strength, held := k.Float("strength"), distance.Max(k.Float("least"))
	pull.add(out.unit(distance).scale(strength.Div(held.Mul(held))))

	k = lanes.New("Wind", "adds strength·(wind − velocity), or as much of it as each particle's budget allows in a step of dt.")
	pull = declareColumns(k, "pull")
	velocity, budget := declareColumns(k, "velocity").get(), k.Floats("budget")
	wind, strength, dt := declareVec(k, "wind"), k.Float("strength"), k.Float("dt")
	wanted, left := strength.Mul(dt), budget.Get()
	budget.Set(left.Sub(wanted).Max(k.F(0)))
	pull.add(wind.sub(velocity).scale(left.Less(wanted).Pick(left.Div(dt), strength)))

	k = lanes.New("Damping", "gives exp(−(drag·max(factor, 0) + air)·dt).")
	damping := k.Floats("damping")
	drag := k.Input("drag")
	factor := k.Input("factor")
	damping.Set(exp(drag.Mul(factor.Max(k.F(0))).Add(k.Float("air")).Neg().Mul(k.Float("dt"))))

	k = lanes.New("Spin", "adds spin·factor·dt to angles.")
	angles := k.Floats("angles")
	angles.Set(angles.Get().Add(k.Input("spin").Mul(k.Input("factor")).Mul(k.Float("dt"))))

	k = lanes.New("Behind", "marks the positions that lie behind a plane.")
	position = declareColumns(k, "position")
	mark := k.Marks("behind")
	mark(position.get().sub(declareVec(k, "point")).dot(declareVec(k, "normal")).Less(k.F(0)))

	k = lanes.New("Recentre", "measures one axis of positions from an origin, and adds what rounding had left out of them.")
	place := k.Floats("position")
	place.Set(place.Get().Sub(k.Float("origin")).Add(k.Floats("residual").Get()))

	k = lanes.New("Uncentre", "undoes Recentre, for previous positions too, and keeps what rounding leaves out.")
	place, previous, residual, origin := k.Floats("position"), k.Floats("previous"), k.Floats("residual"), k.Float("origin")
	near := place.Get()
	rounded := near.Add(origin)
	place.Set(rounded)
	residual.Set(near.Sub(rounded.Sub(origin)))
	previous.Set(previous.Get().Add(origin))

	k = lanes.New("Beyond", "marks the positions whose squared distance from a point is above a limit.")
	position = declareColumns(k, "position")
	out = position.get().sub(declareVec(k, "point"))
	mark = k.Marks("beyond")
	mark(k.Float("limit").Less(out.dot(out)))

	k = lanes.New("Within", "marks the points, each with an angle, whose four squares add up to less than a limit. A NaN is\nnever within it.")
	point, angle := vec{k.Floats("x").Get(), k.Input("y"), k.Input("z")}, k.Input("angle")
	mark = k.Marks("within")
	mark(point.dot(point).Add(angle.Mul(angle)).Less(k.Float("limit")))
}

const potentialBits = 10

// Odd strides with no small relation between them, so that no two corners in sight share a hash.
var strides = [3]uint32{0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D}

// A cell is the lattice's corners round a point, X changing fastest, with smoothstep and its slope there.
type cell struct {
	corners     [8]lanes.U
	blend, rate vec
}

func turbulence(flat bool) {
	k := lanes.New(map[bool]string{false: "Curl", true: "FlatCurl"}[flat],
		"adds scale times the curl of smooth noise, in 3D or, if flat, in XY. The lattice's origin lies\nin a cell, and some way along it.")
	pull, position := declareColumns(k, "pull"), declareColumns(k, "position")
	first := k.Whole("key")
	frequency := k.Float("frequency")
	scale := k.Float("scale")
	var c cell
	for axis := range 3 {
		// Converting NaN, or a number that does not fit, gives different bits on different CPUs.
		const furthest = 1 << 30
		origin := k.Whole("cell" + axes[axis])
		place := position[axis].Get().Mul(frequency).Add(k.Float("along" + axes[axis])).Max(k.F(-furthest)).Min(k.F(furthest))
		whole := place.Floor()
		first = whole.Whole().Add(origin).Mul(k.U(strides[axis])).Add(first)
		x := place.Sub(whole)
		c.blend[axis], c.rate[axis] = x.Mul(x).Mul(k.F(3).Sub(x.Add(x))), x.Mul(k.F(1).Sub(x)).Mul(k.F(6))
	}
	for i := range uint32(len(c.corners)) {
		c.corners[i] = hash(first.Add(k.U((i&1)*strides[0] + (i>>1&1)*strides[1] + (i>>2)*strides[2])))
	}
	z := c.slope(2)
	if flat {
		pull[0].Set(pull[0].Get().Add(z[1].Mul(scale)))
		pull[1].Set(pull[1].Get().Sub(z[0].Mul(scale)))
		return
	}
	y, x := c.slope(1), c.slope(0)
	pull.add(vec{z[1].Sub(y[2]), x[2].Sub(z[0]), y[0].Sub(x[1])}.scale(scale))
}

// slope gives the gradient of one of the three potentials that each corner's hash holds.
func (c *cell) slope(potential int) vec {
	height := func(corner int) lanes.U {
		return c.corners[corner].Right(potential * potentialBits).And(c.blend[0].Kernel().U(1<<potentialBits - 1))
	}
	// Each of the four edges along X has a rise, and a value at the point's X.
	var rise, value [4]lanes.F
	for edge := range rise {
		low := height(2 * edge)
		rise[edge] = height(2*edge + 1).Sub(low).Float()
		value[edge] = low.Float().Add(rise[edge].Mul(c.blend[0]))
	}
	y, z := c.blend[1], c.blend[2]
	return vec{
		c.rate[0].Mul(lerp(lerp(rise[0], rise[1], y), lerp(rise[2], rise[3], y), z)),
		c.rate[1].Mul(lerp(value[1].Sub(value[0]), value[3].Sub(value[2]), z)),
		c.rate[2].Mul(lerp(value[2].Sub(value[0]), value[3].Sub(value[1]), y)),
	}
}
