package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

// sameDepth is the share by which two depths may differ and count as one, since each triangle rounds its own.
const sameDepth = 4e-6

func depth() {
	clearance := func(f lanes.Struct, limit lanes.F) lanes.F {
		own := f.Float("Depth")
		before := limit.Sub(own).Add(own.Abs().Mul(own.Kernel().F(sameDepth)))
		f.SetFloat("Clearance", before)
		return before
	}

	_, f := kernel("testScene", "finds each pixel's distance to the scene.")
	scene := f.Float("SceneDepth")
	f.SetFloat("SceneDistance", scene.Sub(f.Float("Depth")))
	clearance(f, scene)

	k, f := kernel("testSolids", "finds each pixel's clearance from the solids. Where its alpha is above least, it becomes the nearest solid.")
	solids, least := k.Span("solids"), k.Float("least")
	solids.Update(func(nearest lanes.F) lanes.F {
		seen := k.F(0).AtMost(clearance(f, nearest))
		return seen.And(least.Less(f.Float("Texel[3]"))).Pick(f.Float("Depth"), nearest)
	})

	k, f = kernel("hide", "takes the colour and the shift from each pixel that has no clearance.")
	hidden := f.Float("Clearance").Less(k.F(0))
	for _, name := range []string{"Texel[0]", "Texel[1]", "Texel[2]", "Texel[3]", "ShiftX", "ShiftY"} {
		f.SetFloat(name, hidden.Pick(k.F(0), f.Float(name)))
	}
}
