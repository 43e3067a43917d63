package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func quads() {
	quad(lanes.New("Quads", "does the work of Lerp, Sample, Multiply, Clamp and Instances in one pass, with their bits. lives\n"+
		"must be from 0 to 1, and tints and frames hold words. It marks a particle at which either curve is bent,\n"+
		"or whose life is at most newborn, and leaves its size and alpha to the caller."), false)
	quad(lanes.New("TintedQuads", "is Quads with the work of Tint."), true)
}

func quad(k *lanes.Kernel, tinted bool) {
	write, bent := k.Records("instances"), k.Marks("bent")
	sizes, opacities := k.PairTable("sizeCurve"), k.PairTable("opacityCurve")
	cells := k.Float("cells")

	// Life has a pass of its own: here its division would hold up all that follows.
	life := k.Floats("lives").Get()
	isNewborn := life.AtMost(k.Float("newborn"))
	place := life.Mul(cells)
	cell := place.Whole()
	within := place.Sub(cell.Float())

	// Positions come between the index and its use, so that the tables' loads need not wait.
	var words [8]lanes.U
	previous, position, share := declareColumns(k, "previous"), declareColumns(k, "position"), k.Float("share")
	for axis := range position {
		words[axis] = lerp(previous[axis].Get(), position[axis].Get(), share).Bits()
	}
	start, sizeRise := sizes(cell)
	size := start.Add(sizeRise.Mul(within))
	start, opacityRise := opacities(cell)
	fade := start.Add(opacityRise.Mul(within))
	bent(isNewborn.Or(sizeRise.Add(opacityRise).IsNaN()))

	words[3] = k.UsuallyConstant("width").Mul(size).Bits()
	words[4] = k.UsuallyConstant("height").Mul(size).Bits()
	words[5] = lerp(k.UsuallyConstant("previousRotation"), k.UsuallyConstant("rotation"), k.Float("rotationShare")).Bits()
	opacity := clamp(k.UsuallyConstant("opacity").Mul(fade))
	tint := k.UsuallyConstant("tints").Bits()
	words[7] = k.UsuallyConstant("frames").Bits().And(k.U(0xffff)).Min(k.Whole("lastFrame"))
	if tinted {
		colors := k.WholeTable("colors")
		tint = multiplyColors(tint, colors(life.Mul(k.Float("colorCells")).Add(k.F(0.5)).Whole()))
	}
	words[6] = withOpacity(tint, opacity)
	write(words)
}
