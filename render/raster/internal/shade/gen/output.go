package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func output() {
	pack("packTexel", "Texel")
	pack("packSampled", "Sampled")

	k, f := kernel("unpack", "makes Texel the Packed bytes, each times its own scale.")
	packed := f.Whole("Packed")
	for i, name := range []string{"red", "green", "blue", "alpha"} {
		f.SetFloat(item("Texel", i), packed.Right(8*i).And(k.U(255)).Float().Mul(k.Float(name)))
	}

	blendLight("coverLight", func(s, d, kept lanes.F) lanes.F { return s.Add(d.Mul(kept)) })
	blendLight("addLight", func(s, d, _ lanes.F) lanes.F { return s.Add(d) })
	blendLight("subtractLight", func(s, d, _ lanes.F) lanes.F { return d.Sub(s) })
	blendLight("multiplyLight", func(s, d, kept lanes.F) lanes.F { return s.Min(s.Kernel().F(1)).Add(kept).Mul(d) })

	k, f = kernel("addShifts", "adds the pixels' shifts to sums of them.")
	k.Span("right").Update(f.Float("ShiftX").Add)
	k.Span("up").Update(f.Float("ShiftY").Add)

	k, f = kernel("placeShifted", "finds where each pixel's colour lay, in a picture of some height.")
	height := k.Float("height")
	f.SetFloat("PlaceU", f.Float("PixelX").Sub(f.Float("ShiftX").Mul(height)))
	f.SetFloat("PlaceV", f.Float("PixelY").Add(f.Float("ShiftY").Mul(height)))
}

func pack(name, color string) {
	k, f := kernel(name, "stops "+color+" at white, and rounds it to the bytes of Packed.")
	channel := func(i int) lanes.U {
		return clamp(f.Float(item(color, i)), k.F(0), k.F(1)).Mul(k.F(255)).Add(k.F(0.5)).Whole().Left(8 * i)
	}
	f.SetWhole("Packed", channel(0).Or(channel(1)).Or(channel(2)).Or(channel(3)))
}

// blendLight takes a function of the source, the destination, and 1 less the source's alpha.
func blendLight(name string, blend func(s, d, kept lanes.F) lanes.F) {
	k, f := kernel(name, "blends Texel into a picture that has no limit at white.")
	kept := k.F(1).Sub(f.Float("Texel[3]"))
	for i, plane := range []string{"red", "green", "blue"} {
		k.Span(plane).Update(func(d lanes.F) lanes.F { return blend(f.Float(item("Texel", i)), d, kept) })
	}
}
