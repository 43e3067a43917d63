package main

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
)

// These mirror package render's code for one band, operation for operation. Each lane has a trail, and each
// group is a row: one point of all eight, counted from the tail. The rows past a trail's head hold anything.

func trails() {
	runs()
	headings()
	edges()
	fade()
	strip(lanes.New("Strip3D", "writes the two render.Vertex3D of each point. A trail's begin at the pair that is its first, and\n"+
		"those past its head all fall on the pair at its end."), 3)
	strip(lanes.New("Strip2D", "is Strip3D for render.Vertex2D."), 2)
}

type series [3]lanes.Series

func declareSeries(k *lanes.Kernel, name string) series {
	return series{k.Series(name + "X"), k.Series(name + "Y"), k.Series(name + "Z")}
}

func (s series) get() vec  { return each(func(i int) lanes.F { return s[i].Get() }) }
func (s series) next() vec { return each(func(i int) lanes.F { return s[i].Next() }) }

func (s series) setNext(v vec) {
	for i := range s {
		s[i].SetNext(v[i])
	}
}

func notANumber(k *lanes.Kernel) lanes.F { return k.U(0x7fc00000).AsFloat() }

// declareSight gives the vector from a point to the eye. With a perspective of 0, not 1, the eye is a direction.
func declareSight(k *lanes.Kernel, from vec) vec {
	return declareVec(k, "eye").sub(from.scale(k.Float("perspective")))
}

func runs() {
	k := lanes.New("Runs", "gives the next point of each trail, which lies so many steps after its tail in positions but not after\n"+
		"its head, and that point's distance from the tail. The distance is NaN from the first gap that is within the noise:\n"+
		"least, and a share of the distance from the origin.")
	start := k.Wholes("steps").Get().Add(k.LaneWhole("tails")).Min(k.LaneWhole("heads"))
	to := vec(k.VectorTable("positions")(start))
	at, runs := declareSeries(k, "at"), k.Series("runs")
	gap := to.sub(at.get()).length()
	at.setNext(to)
	noise := k.LaneFloat("least").Add(to[0].Abs().Add(to[1].Abs()).Add(to[2].Abs()).Mul(k.F(2e-6))).Add(k.F(1e-12))
	runs.SetNext(runs.Get().Add(noise.Less(gap).Pick(gap, notANumber(k))))
	k.Prefetches("room", 1)
}

// declareRest gives how many points a trail has from this one on.
func declareRest(k *lanes.Kernel) lanes.F {
	row := k.Wholes("rows").Get()
	return k.LaneWhole("counts").Sub(row).Float()
}

func headings() {
	k := lanes.New("Headings", "gives, as the next heading, the direction at right angles to the line of sight and to the segment\n"+
		"after each point, or NaN if there is none. A head keeps the last. It also gives each point its share of the\nway along from the head, and its trail's tint.")
	rest := declareRest(k)
	at, heading := declareSeries(k, "at"), declareSeries(k, "heading")
	from := at.get()
	across := at.next().sub(from).cross(declareSight(k, from))
	square := across.dot(across)
	sound := k.F(1e-30).Less(square).And(square.AtMost(k.F(math.MaxFloat32)))
	after := across.scale(sound.Pick(k.F(1).Div(square.Sqrt()), notANumber(k)))
	isHead, before := rest.AtMost(k.F(1)), heading.get()
	heading.setNext(each(func(i int) lanes.F { return isHead.Pick(before[i], after[i]) }))
	k.Floats("along").Set(k.F(1).Sub(k.Floats("runs").Get().Div(k.LaneFloat("lengths"))))
	k.Wholes("tints").Set(k.LaneWhole("ownTints"))
	k.Prefetches("room", 2)
}

func edges() {
	k := lanes.New("Edges", "gives, as the next left and right, the mitred edges of each point. It marks the point as sharp if the\n"+
		"cosine of its turn is below limit, or an edge has run backwards since the last, or either is NaN.")
	rest := declareRest(k)
	heading := declareSeries(k, "heading")
	before, after := heading.get(), heading.next()
	cos, one := before.dot(after), k.F(1)
	half := k.LaneFloat("halves").Mul(k.Input("widths").Abs())
	offset := before.add(after).scale(one.Div(one.Add(cos))).scale(half)
	sound := k.Float("limit").AtMost(cos)
	at := declareColumns(k, "at").get()
	forward := declareSight(k, at).cross(before)
	zero := k.F(0)
	side := func(edge series, to vec) {
		sound = sound.And(zero.AtMost(to.sub(edge.get()).dot(forward)))
		edge.setNext(to)
	}
	side(declareSeries(k, "left"), at.add(offset))
	side(declareSeries(k, "right"), at.sub(offset))
	k.Marks("sharp")(zero.Less(sound.Pick(zero, rest)))
	k.Prefetches("room", 2)
}

// fade is no part of strip, whose many stores leave a CPU no room to work ahead on a long chain.
func fade() {
	k := lanes.New("Fade", "multiplies each tint's alpha by its trail's opacity and by base + slope·fades, so that a straight\n"+
		"fade needs no column of its own.")
	tints := k.Wholes("tints")
	tint, opacity, fades := tints.Get(), k.LaneFloat("opacities"), k.Floats("fades").Get()
	factor := k.Float("base").Add(k.Float("slope").Mul(fades))
	level := clamp(opacity.Mul(factor)).Mul(k.F(255)).Add(k.F(0.5)).Whole()
	alpha := tint.Right(24).MulHalves(level).Add(k.U(128))
	tints.Set(tint.And(k.U(0xffffff)).Or(alpha.Add(alpha.Right(8)).Right(8).Left(24)))
}

func strip(k *lanes.Kernel, count int) {
	pair := k.Wholes("rows").Get().Add(k.LaneWhole("firsts")).Min(k.LaneWhole("ends"))
	// A pair has 10 or 12 words. Every store waits for this, and shifts are quicker than a product.
	index := pair.Left(3).Add(pair.Left(count - 1))
	write := k.Scatter("vertices")
	var left, right []lanes.U
	for _, name := range axes[:count] {
		left = append(left, k.Floats("left"+name).Get().Bits())
		right = append(right, k.Floats("right"+name).Get().Bits())
	}
	u := k.Floats("u").Get().Sub(k.Float("shift")).Bits()
	tint := k.Wholes("tints").Get()
	left = append(left, u, k.U(0), tint)
	write(index, append(append(left, right...), u, k.U(math.Float32bits(1)), tint)...)
	k.Prefetches("room", 2)
}
