package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func drawing() {
	k := lanes.New("Life", "gives age over lifetime, from 0 to 1, as it was lag before now.")
	life := k.Floats("life")
	high := k.Floats("bornHigh")
	low := k.Floats("bornLow")
	lifetime := k.Input("lifetime")
	age := k.Float("nowHigh").Sub(high.Get()).Add(k.Float("nowLow").Sub(low.Get()))
	life.Set(clamp(age.Sub(k.Float("lag")).Div(lifetime)))

	k = lanes.New("Lerp", "gives the values that lie share of the way from one to another.")
	k.Floats("values").Set(lerp(k.Input("from"), k.Input("to"), k.Input("share")))

	k = lanes.New("Multiply", "gives a·b.")
	k.Floats("values").Set(k.Input("a").Mul(k.Input("b")))

	k = lanes.New("Clamp", "gives a·b held within 0 and 1, and 0 for NaN.")
	k.Floats("values").Set(clamp(k.Input("a").Mul(k.Input("b"))))

	k = lanes.New("Fill", "gives every particle one value.")
	k.Wholes("values").Set(k.Whole("value"))

	sample()
	tint()
	instances()
	follow()
}

func follow() {
	k := lanes.New("Follow", "takes each particle out of its own frame, holding values within most. A frame is seven pairs:\nits origin, its three axes, a scale for sizes and an angle to add.")
	position := declareColumns(k, "position")
	width, height, rotation := k.Floats("width"), k.Floats("height"), k.Floats("rotation")
	f := k.RowTable("frames", 7)(k.Wholes("indexes").Get())
	most := k.Float("most")
	bound := func(v lanes.F) lanes.F { return v.Min(most).Max(most.Neg()) }
	p := position.get()
	placed := vec(f[0:3]).add(vec(f[3:6]).scale(p[0]).add(vec(f[6:9]).scale(p[1])).add(vec(f[9:12]).scale(p[2])))
	position.set(vec{bound(placed[0]), bound(placed[1]), bound(placed[2])})
	width.Set(bound(width.Get().Mul(f[12])))
	height.Set(bound(height.Get().Mul(f[12])))
	rotation.Set(rotation.Get().Add(f[13]))
}

func sample() {
	k := lanes.New("Sample", "reads a curve that is held as a start and a rise for each of cells, and one more. Where the\nrise is NaN it marks the particle as bent, and gives its time, clamped, for the value.")
	values := k.Floats("values")
	times := k.Floats("times")
	bent := k.Marks("bent")
	pieces := k.PairTable("pieces")
	t := clamp(times.Get())
	place := t.Mul(k.Float("cells"))
	cell := place.Whole()
	start, rise := pieces(cell)
	isBent := rise.IsNaN()
	bent(isBent)
	values.Set(isBent.Pick(t, start.Add(rise.Mul(place.Sub(cell.Float())))))
}

func tint() {
	k := lanes.New("Tint", "multiplies packed colours by the nearest of a gradient's, which has cells and one more.")
	tints := k.Wholes("tints")
	times := k.Floats("times")
	colors := k.WholeTable("colors")
	own, shade := tints.Get(), colors(clamp(times.Get()).Mul(k.Float("cells")).Add(k.F(0.5)).Whole())
	tints.Set(multiplyColors(own, shade))
}

// multiplyColors works on two channels at a time, in the halves of a word.
func multiplyColors(a, b lanes.U) lanes.U {
	k := a.Kernel()
	alternate := k.U(0x00ff00ff)
	product := func(shift int) lanes.U {
		// (x + x/256)/256 of the product plus 128 is the product over 255, rounded.
		x := a.Right(shift).And(alternate).MulHalves(b.Right(shift).And(alternate)).Add(k.U(0x00800080))
		return x.Add(x.Right(8).And(alternate))
	}
	return product(0).Right(8).And(alternate).Or(product(8).And(k.U(0xff00ff00)))
}

// withOpacity multiplies a tint's alpha.
func withOpacity(tint lanes.U, opacity lanes.F) lanes.U {
	k := tint.Kernel()
	alpha := tint.Right(24).Float().Mul(opacity).Add(k.F(0.5)).Whole()
	return tint.And(k.U(0xffffff)).Or(alpha.Left(24))
}

func instances() {
	k := lanes.New("Instances", "interleaves columns as render.Instance has them, with the opacity in the tint's alpha.")
	write := k.Records("instances")
	var words [8]lanes.U
	for i, name := range []string{"x", "y", "z", "width", "height", "rotation"} {
		words[i] = k.Floats(name).Get().Bits()
	}
	opacity, tint := k.Floats("opacity").Get(), k.Wholes("tints").Get()
	words[6] = withOpacity(tint, opacity)
	words[7] = k.Shorts("frames").Get().Min(k.Whole("lastFrame"))
	write(words)
}
