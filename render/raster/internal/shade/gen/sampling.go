package main

import (
	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

// Sampling is two kernels, since in one the loads would wait for the arithmetic. Where the texels round
// each place are neighbours in memory they are loaded in pairs, which is quicker than gathering them.
func sampling() {
	locate("locatePairs", "finds the left texels round each place, at level 0.", false, false)
	locate("locatePairsByLevel", "finds the left texels round each place, at the pixel's level.", false, true)
	locate("locateCorners", "finds all four texels round each place, at level 0.", true, false)
	locate("locateCornersByLevel", "finds all four texels round each place, at the pixel's level.", true, true)

	k, f := kernel("filterPairs", "mixes the left texels and their neighbours into Sampled.")
	pairs := k.NeighbourTable("texels")
	a, b := pairs(f.Whole("Corners[0]"))
	c, d := pairs(f.Whole("Corners[2]"))
	filter(f, a, b, c, d)

	k, f = kernel("filterCorners", "mixes the four texels into Sampled.")
	table := k.WholeTable("texels")
	corner := func(i int) lanes.U { return table(f.Whole(item("Corners", i))) }
	filter(f, corner(0), corner(1), corner(2), corner(3))

	k, f = kernel("filterRow", "reads a row of texels into Sampled, from the position first at a Value of 0 to last at 1.")
	pairs = k.NeighbourTable("texels")
	first, last := k.Float("first"), k.Float("last")
	position := clamp(f.Float("Value").Mul(last.Sub(first)).Add(first), first, last).Mul(k.F(256)).Add(k.F(0.5)).Whole()
	a, b = pairs(position.Right(8))
	setSampled(f, mixAcross(a, b, inBothHalves(position.And(k.U(255)))))

	_, f = kernel("keepSampled", "copies Sampled to Texel.")
	for i := range 4 {
		f.SetFloat(item("Texel", i), f.Float(item("Sampled", i)))
	}

	k, f = kernel("mixFrames", "moves Texel some share of the way to Sampled.")
	share := k.Float("share")
	for i := range 4 {
		from := f.Float(item("Texel", i))
		f.SetFloat(item("Texel", i), f.Float(item("Sampled", i)).Sub(from).Mul(share).Add(from))
	}
}

func locate(name, doc string, corners, byLevel bool) {
	k, f := kernel(name, doc)
	s := lanes.StructOf[columns.Sampler](k, "s")
	float := func(table string) lanes.F { return s.Float(item(table, 0)) }
	whole := func(table string) lanes.U { return s.Whole(item(table, 0)) }
	if byLevel {
		level := chooseLevel(k, f, s).Sixteenth()
		float = func(table string) lanes.F { return s.FloatAt(table, level) }
		whole = func(table string) lanes.U { return s.WholeAt(table, level) }
	}

	// texels gives the two that a place lies between, on one axis.
	texels := func(axis string, weight int) (before, after lanes.U) {
		place := f.Float("Place" + axis)
		place = place.Sub(place.Mul(s.Float(axis + ".PerPeriod")).Floor().Mul(s.Float(axis + ".Period")))
		place = place.Min(s.Float(axis + ".Fold").Sub(place))
		first, last, slack := float(axis+".First"), float(axis+".Last"), s.Float(axis+".Slack")
		position := clamp(place.Mul(float(axis+".Scale")).Add(float(axis+".Bias")), first.Sub(slack), last.Add(slack))
		fixed := position.Mul(k.F(256)).Add(s.Float("Round")).Whole().And(s.Whole("Keep"))
		f.SetWhole(item("Weights", weight), fixed.And(k.U(255)))
		before = fixed.Right(8)
		if !corners {
			return before, after
		}
		across := func(texel lanes.F) lanes.U {
			return texel.Less(first).Pick(last, last.Less(texel).Pick(first, texel)).Whole()
		}
		return across(before.Float()), across(before.Float().Add(k.F(1)))
	}
	left, right := texels("U", 0)
	top, bottom := texels("V", 1)
	start, stride := whole("Start"), whole("Stride")
	upper := top.Mul(stride).Add(start)
	lower := upper.Add(stride)
	if corners {
		lower = bottom.Mul(stride).Add(start)
		f.SetWhole("Corners[1]", upper.Add(right))
		f.SetWhole("Corners[3]", lower.Add(right))
	}
	f.SetWhole("Corners[0]", upper.Add(left))
	f.SetWhole("Corners[2]", lower.Add(left))
}

// chooseLevel gives round(log2 s), where a pixel spans s texels. That goes up by one where s² passes 2, 8,
// 32 and so on, which its exponent shows.
func chooseLevel(k *lanes.Kernel, f, s lanes.Struct) lanes.U {
	squared := func(way int) lanes.F {
		return f.Float(item("StepU", way)).Mul(s.Float("U.Density")).Add(f.Float(item("StepV", way)).Mul(s.Float("V.Density")))
	}
	exponent := squared(0).Max(squared(1)).Max(k.F(1)).Bits().Right(23)
	return exponent.Sub(k.U(126)).Right(1).Min(s.Whole("LastLevel"))
}

// A wideTexel has sixteen bits for each channel, in 256ths of a byte: red and blue, then green and alpha.
type wideTexel [2]lanes.U

func inBothHalves(x lanes.U) lanes.U { return x.Or(x.Left(16)) }

func mixAcross(left, right, weight lanes.U) (mixed wideTexel) {
	k := left.Kernel()
	bytes, rest := k.U(0x00ff00ff), k.U(0x01000100).Sub(weight)
	for i := range mixed {
		mixed[i] = left.Right(8 * i).And(bytes).MulHalves(rest).Add(right.Right(8 * i).And(bytes).MulHalves(weight))
	}
	return mixed
}

func filter(f lanes.Struct, a, b, c, d lanes.U) {
	across, down := inBothHalves(f.Whole("Weights[0]")), inBothHalves(f.Whole("Weights[1]")).Left(8)
	mixed, lower := mixAcross(a, b, across), mixAcross(c, d, across)
	for i, upper := range mixed {
		mixed[i] = upper.Sub(upper.MulHalvesHigh(down)).Add(lower[i].MulHalvesHigh(down))
	}
	setSampled(f, mixed)
}

func setSampled(f lanes.Struct, texel wideTexel) {
	k := texel[0].Kernel()
	for i, two := range texel {
		f.SetFloat(item("Sampled", i), two.And(k.U(0xffff)).Float().Mul(k.F(1.0/(255*256))))
		f.SetFloat(item("Sampled", i+2), two.Right(16).Float().Mul(k.F(1.0/(255*256))))
	}
}
