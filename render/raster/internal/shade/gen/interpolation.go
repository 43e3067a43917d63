package main

import (
	"github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

// An interpolator evaluates a triangle's planes at a pixel.
type interpolator struct {
	triangle lanes.Struct
	x, y, w  lanes.F
}

func newInterpolator(k *lanes.Kernel, f lanes.Struct) interpolator {
	t := lanes.StructOf[columns.Triangle](k, "t")
	in := interpolator{triangle: t, x: f.Float("PixelX").Sub(t.Float("Left")), y: f.Float("PixelY").Sub(t.Float("Top"))}
	in.w = k.F(1).Div(in.linear(t, "InverseW."))
	return in
}

// linear evaluates the plane whose fields' paths have a prefix.
func (in interpolator) linear(s lanes.Struct, prefix string) lanes.F {
	return s.Float(prefix + "Across").Mul(in.x).Add(s.Float(prefix + "Down").Mul(in.y).Add(s.Float(prefix + "Origin")))
}

func (in interpolator) at(plane string) lanes.F { return in.linear(in.triangle, plane+".").Mul(in.w) }

func interpolation() {
	k, f := kernel("placeRow", "puts pixels side by side in a row, where the run's first would lie at (x, y).")
	f.SetFloat("PixelX", f.Float("Index").Add(k.Float("x")))
	f.SetFloat("PixelY", k.Float("y"))

	k, f = kernel("interpolate", "gives pixels of one triangle what the stages start from.")
	in := newInterpolator(k, f)
	for _, name := range []string{"U", "V"} {
		value := in.at(name)
		f.SetFloat(name, value)
		for i, way := range []string{".Across", ".Down"} {
			step := in.triangle.Float(name + way).Sub(value.Mul(in.triangle.Float("InverseW" + way))).Mul(in.w)
			f.SetFloat(item("Step"+name, i), step.Mul(step))
		}
	}
	for _, name := range []string{"Tint[0]", "Tint[1]", "Tint[2]", "Tint[3]", "Facing", "Depth"} {
		f.SetFloat(name, in.at(name))
	}
	f.SetFloat("SceneDistance", in.at("Heights[0]").Min(in.at("Heights[1]")))

	k, f = kernel("interpolateRow", "gives pixels of one triangle a row that varies across it.")
	in = newInterpolator(k, f)
	row, planes := lanes.StructOf[columns.Row](k, "row"), lanes.StructOf[columns.RowPlanes](k, "planes")
	for part := range 4 {
		row.SetFloat(item("Parts", part), in.linear(planes, item("Parts", part)+".").Mul(in.w))
	}
}
