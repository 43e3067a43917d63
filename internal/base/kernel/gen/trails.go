package main

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
)

// These mirror package render's code for one band, operation for operation. They run over the points of
// many trails, laid end to end. A point's run is its distance from its tail, so a run of 0 begins a trail.

func trails() {
	headings()
	looks()
	mitres()
	overlaps()
	strip(lanes.New("Strip3D", "writes the two render.Vertex3D of each point, which lie an offset to either side of it."), 3)
	strip(lanes.New("Strip2D", "is Strip3D for render.Vertex2D."), 2)
}

func notANumber(k *lanes.Kernel) lanes.F { return k.U(0x7fc00000).AsFloat() }

// declareSight gives the vector from a point to the eye. With a perspective of 0, not 1, the eye is a direction.
func declareSight(k *lanes.Kernel, from vec) vec {
	return declareVec(k, "eye").sub(from.scale(k.Float("perspective")))
}

func headings() {
	k := lanes.New("Headings", "gives the direction at right angles to each segment and to the line of sight, or NaN if\nthere is none.")
	heading := declareColumns(k, "heading")
	from, to := declareColumns(k, "from").get(), declareColumns(k, "to").get()
	across := to.sub(from).cross(declareSight(k, from))
	square := across.dot(across)
	sound := k.F(1e-30).Less(square).And(square.AtMost(k.F(math.MaxFloat32)))
	heading.set(across.scale(sound.Pick(k.F(1).Div(square.Sqrt()), notANumber(k))))
}

func looks() {
	k := lanes.New("Looks", "gives each point its share of the way along from the head, and the rest of what its trail has. A\n"+
		"trail is two pairs: half its width, its length, its opacity and the bits of its tint. The low half of\nan owner is its index.")
	along, half, opacity, tint := k.Floats("along"), k.Floats("halves"), k.Floats("opacity"), k.Wholes("tints")
	trail := k.RowTable("trails", 2)(k.Wholes("owners").Get().And(k.U(0xffff)))
	along.Set(k.F(1).Sub(k.Floats("runs").Get().Div(trail[1])))
	half.Set(trail[0])
	opacity.Set(trail[2])
	tint.Set(trail[3].Bits())
}

func mitres() {
	k := lanes.New("Mitres", "gives the offset from each point to its edge, which is NaN where the cosine of the turn is below limit.")
	offset := declareColumns(k, "offset")
	half := k.Floats("halves").Get().Mul(k.Input("widths").Abs())
	zero, one := k.F(0), k.F(1)
	isTail, isHead := k.Floats("runs").Get().Equal(zero), k.Floats("nextRuns").Get().Equal(zero)
	before, after := declareColumns(k, "before").get(), declareColumns(k, "after").get()
	after = each(func(i int) lanes.F { return isHead.Pick(before[i], after[i]) })
	cos := before.dot(after)
	across := before.add(after).scale(k.Float("limit").AtMost(cos).Pick(one.Div(one.Add(cos)), notANumber(k)))
	offset.set(each(func(i int) lanes.F { return isTail.Pick(after[i], across[i]) }).scale(half))
}

func overlaps() {
	k := lanes.New("Overlaps", "marks the points, other than tails, at which an edge has run backwards since the last, or is NaN.")
	runs := k.Floats("runs")
	at, offset := declareColumns(k, "at").get(), declareColumns(k, "offset").get()
	last, lastOffset := declareColumns(k, "last").get(), declareColumns(k, "lastOffset").get()
	left, right := at.add(offset).sub(last.add(lastOffset)), at.sub(offset).sub(last.sub(lastOffset))
	forward := declareSight(k, at).cross(declareColumns(k, "before").get())
	zero := k.F(0)
	sound := zero.AtMost(left.dot(forward)).And(zero.AtMost(right.dot(forward)))
	k.Marks("overlapping")(zero.Less(sound.Pick(zero, runs.Get())))
}

func strip(k *lanes.Kernel, count int) {
	write := k.Arrays("vertices", 2*(count+3))
	var left, right []lanes.U
	for _, name := range axes[:count] {
		at, offset := k.Floats("at"+name).Get(), k.Floats("offset"+name).Get()
		left = append(left, at.Add(offset).Bits())
		right = append(right, at.Sub(offset).Bits())
	}
	u := k.Floats("u").Get().Sub(k.Float("shift")).Bits()
	tint := k.Wholes("tints").Get()
	// The factor is base + slope·fades, so that a straight fade needs no column of its own.
	opacity := k.Floats("opacity").Get()
	fades := k.Floats("fades").Get()
	factor := k.Float("base").Add(k.Float("slope").Mul(fades))
	level := clamp(opacity.Mul(factor)).Mul(k.F(255)).Add(k.F(0.5)).Whole()
	alpha := tint.Right(24).MulHalves(level).Add(k.U(128))
	tint = tint.And(k.U(0xffffff)).Or(alpha.Add(alpha.Right(8)).Right(8).Left(24))
	left = append(left, u, k.U(0), tint)
	write(append(append(left, right...), u, k.U(math.Float32bits(1)), tint)...)
}
