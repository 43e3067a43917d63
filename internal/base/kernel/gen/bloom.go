package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

// bloom has the loops of internal/draw/bloom, which run over a row of pixels.
func bloom() {
	excess()
	halve()
	double()
	addLight()
}

func excess() {
	k := lanes.New("Excess", "gives the part of each colour that is brighter than a threshold. A channel counts as no less\nthan 0, NaN included, and no more than most.")
	into := [...]lanes.Floats{k.Floats("excessRed"), k.Floats("excessGreen"), k.Floats("excessBlue")}
	color := [...]lanes.F{k.Floats("red").Get(), k.Floats("green").Get(), k.Floats("blue").Get()}
	threshold, most := k.Float("threshold"), k.Float("most")
	for i := range color {
		color[i] = color[i].Max(k.F(0)).Min(most)
	}
	brightness := color[0].Max(color[1]).Max(color[2])
	share := brightness.Sub(threshold).Max(k.F(0)).Div(brightness.Max(k.F(1e-6)))
	for i := range into {
		into[i].Set(color[i].Mul(share))
	}
}

func halve() {
	tent := func(a, b, c, d lanes.F) lanes.F {
		k := a.Kernel()
		return a.Add(d).Mul(k.F(1.0 / 8)).Add(b.Add(c).Mul(k.F(3.0 / 8)))
	}
	k := lanes.New("HalveRows", "mixes four rows as 1 : 3 : 3 : 1.")
	k.Floats("values").Set(tent(k.Floats("a").Get(), k.Floats("b").Get(), k.Floats("c").Get(), k.Floats("d").Get()))

	k = lanes.New("HalveColumns", "mixes two pairs as 1 : 3 : 3 : 1.")
	values := k.Floats("values")
	a, b := k.Pairs("left").Get()
	c, d := k.Pairs("right").Get()
	values.Set(tent(a, b, c, d))
}

func double() {
	spline := func(near, middle, far lanes.F) lanes.F {
		k := near.Kernel()
		return near.Mul(k.F(5.0 / 16)).Add(middle.Mul(k.F(10.0 / 16))).Add(far.Mul(k.F(1.0 / 16)))
	}
	k := lanes.New("DoubleRows", "mixes three rows as 5 : 10 : 1, and multiplies by a weight.")
	k.Floats("values").Set(spline(k.Floats("near").Get(), k.Floats("middle").Get(), k.Floats("far").Get()).Mul(k.Float("weight")))

	k = lanes.New("DoubleColumns", "multiplies each pair by a weight, and adds three values: as 5 : 10 : 1 to its first, and as\n1 : 10 : 5 to its second.")
	pairs := k.Pairs("pairs")
	left, middle, right := k.Floats("left").Get(), k.Floats("middle").Get(), k.Floats("right").Get()
	weight := k.Float("weight")
	first, second := pairs.Get()
	pairs.Set(first.Mul(weight).Add(spline(left, middle, right)), second.Mul(weight).Add(spline(right, middle, left)))
}

func addLight() {
	k := lanes.New("AddLight", "adds light, in which white is 1, to packed colours. It stops at white and keeps their alpha.")
	pixels := k.Wholes("pixels")
	before := pixels.Get()
	after := before.And(k.U(0xff << 24))
	for i, name := range []string{"red", "green", "blue"} {
		light := clamp(k.Floats(name).Get()).Mul(k.F(255)).Add(k.F(0.5)).Whole()
		after = before.Right(8 * i).And(k.U(255)).Add(light).Min(k.U(255)).Left(8 * i).Or(after)
	}
	pixels.Set(after)
}
