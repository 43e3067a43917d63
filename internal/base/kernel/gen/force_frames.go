package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func forceFrames() {
	k := lanes.New("PlaceBack", "undoes Place, for axes of length 1 and at right angles.")
	into, from := declareColumns(k, "into"), declareColumns(k, "from")
	scale, offset := k.Float("scale"), declareVec(k, "offset")
	axes := [3]vec{declareVec(k, "right"), declareVec(k, "up"), declareVec(k, "back")}
	out := from.get().sub(offset)
	into.set(each(func(i int) lanes.F { return out.dot(axes[i]).Div(scale) }))

	k = lanes.New("Push", "adds weighted accelerations, from a frame given by its axes, and takes the same share of what\nwas spent of the wind budget there. It leaves alone a particle whose weight is not above 0.")
	pull, own := declareColumns(k, "pull"), declareColumns(k, "own")
	weight, scale := k.Input("weight"), k.Float("scale")
	x, y, z := declareVec(k, "right"), declareVec(k, "up"), declareVec(k, "back")
	budget, ownBudget := k.Floats("budget"), k.Floats("ownBudget")
	inside := k.F(0).Less(weight)
	v := own.get().scale(weight).scale(scale)
	before := pull.get()
	after := before.add(x.scale(v[0]).add(y.scale(v[1])).add(z.scale(v[2])))
	pull.set(each(func(i int) lanes.F { return inside.Pick(after[i], before[i]) }))
	left := budget.Get()
	budget.Set(inside.Pick(left.Sub(left.Sub(ownBudget.Get()).Mul(weight)), left))
}
