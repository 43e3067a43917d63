package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/model"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// The values of Billboard.
const (
	billboardPlain = iota
	billboardUpright
	billboardFixed
	billboardRotated
	billboardDirectional
)

func (a *appearance) billboard(kind int) {
	e, r := a.e, &a.e.Render
	switch kind {
	case billboardFixed:
		if r.Facing != effect.FacingVelocity {
			r.Facing = effect.FacingEmitter
		}
		return
	case billboardRotated:
		r.Facing = effect.FacingCamera
		// Only a turn about Z shows.
		if axis := r.SpinAxis; axis == (effect.Vector{}) || axis.Z != (effect.Number{}) {
			r.SpinAxis = effect.Vector{}
			a.dropTilt()
			return
		}
	case billboardUpright:
		if r.Facing != effect.FacingVelocity {
			r.Facing = effect.FacingAxis
		}
		return
	case billboardDirectional:
		r.Facing = effect.FacingVelocity
	default:
		r.Facing = effect.FacingCamera
	}
	a.dropTilt()
	r.SpinAxis = effect.Vector{}
	e.Rotation = effect.Number{}
	e.AngularVelocity = effect.Number{}
	e.EndRotation = nil
	e.RotationOverLife = curves.Curve{}
	e.SpinOverLife = curves.Curve{}
}

func (a *appearance) dropTilt() {
	r := &a.e.Render
	r.Tilt = effect.Vector{}
	r.TiltVelocity = effect.Vector{}
	r.TiltOverLife = effect.Tilts{}
}

func (a *appearance) sprite(sprite *tree.Element) {
	a.billboard(sprite.Int("Billboard", billboardPlain))
	a.tint = a.standardColor("ColorAll", sprite, "ColorAll")
	moved, colored := sprite.Int("Position", 0) == 1, sprite.Int("Color", 0) == 1
	quad := &model.Mesh{Triangles: [][3]int{{0, 1, 3}, {0, 3, 2}}}
	var colors [4]fit.RGBA
	for i, name := range [...]string{"LL", "LR", "UL", "UR"} {
		x, y := float64(i%2), float64(i/2)
		at := model.Vector{x - 0.5, y - 0.5}
		if place := sprite.At("Position_Fixed_" + name); moved {
			at = model.Vector{place.Float("X", at[0]), place.Float("Y", at[1])}
		}
		colors[i] = opaqueWhite
		if colored {
			colors[i] = fixedColor(sprite.At("Color_Fixed_"+name), opaqueWhite)
		}
		sprite.Skip("Position_Fixed_"+name, "Color_Fixed_"+name)
		quad.Vertices = append(quad.Vertices, model.Vertex{Position: at, Normal: model.Vector{2: 1}, UV: [2]float64{x, 1 - y}, Color: colors[i].NRGBA()})
	}
	if mixesOtherwise(colors[:]...) && a.canShade() {
		corners := colors
		a.shade(func(u, v float64) fit.RGBA {
			// Its two triangles meet from the lower left to the upper right.
			far, near, side := max(u, 1-v), min(u, 1-v), corners[1]
			if u < 1-v {
				side = corners[2]
			}
			return mixColors(corners[0], mixColors(side, corners[3], near/max(far, 1e-9)), far)
		})
		for i := range colors {
			colors[i] = opaqueWhite
			quad.Vertices[i].Color = model.White
		}
	}
	low, high := quad.Vertices[0].Position, quad.Vertices[3].Position
	width, height := high[0]-low[0], high[1]-low[1]
	isRectangle := quad.Vertices[1].Position == model.Vector{high[0], low[1]} && quad.Vertices[2].Position == model.Vector{low[0], high[1]}
	if !isRectangle || width <= 0 || height <= 0 || colors != [4]fit.RGBA{colors[0], colors[0], colors[0], colors[0]} {
		a.e.Render.Mode = effect.RenderMesh
		a.e.Render.Mesh = effect.Mesh(a.c.draft.Put("sprite", ".obj", quad.OBJ()))
		return
	}
	a.tint = a.tint.times(colors[0])
	a.e.Render.Pivot = effect.Vector{X: effect.Constant(-low[0]/width - 0.5), Y: effect.Constant(-low[1]/height - 0.5)}
	stretchSize(&a.e.Size, width, height)
	if a.e.EndSize != nil {
		a.e.EndSize = new(*a.e.EndSize)
		stretchSize(a.e.EndSize, width, height)
	}
}

func stretchSize(size *effect.Size, x, y float64) {
	if !size.PerAxis && math.Abs(x-y) > 1e-9 {
		size.PerAxis = true
		size.Y = size.X
	}
	size.X = effect.Number{Min: size.X.Min * x, Max: size.X.Max * x}
	size.Y = effect.Number{Min: size.Y.Min * y, Max: size.Y.Max * y}
}
