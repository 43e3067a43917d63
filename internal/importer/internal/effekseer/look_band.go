package effekseer

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// trackColors are those at a track's ends, from left to right, and then those halfway along it.
var trackColors = [...]string{"Left", "Center", "Right", "LeftMiddle", "CenterMiddle", "RightMiddle"}

// band sets what ribbons and tracks share.
func (a *appearance) band(group *tree.Element) {
	r := &a.e.Render
	r.Mode = effect.RenderRibbon
	r.Smoothing = min(max(group.Int("SplineDivision", 1)-1, 0), 16)
	tiles := a.drawing.At("TextureUVType")
	switch kind := tiles.Int("Type", 0); {
	case a.picture.Name == "":
	case kind == 2:
		r.TileLength = tiles.Float("TileLength", 1)
	case kind == 1:
		a.note(draft.Approximated, "TextureUVType", "the texture is stretched over the band, and not repeated for each particle")
	}
}

func (a *appearance) ribbon(group *tree.Element) {
	a.band(group)
	a.tint = a.selectedColor(group, "ColorAll", opaqueWhite)
	if group.Int("Color", 0) == 1 {
		left, right := fixedColor(group.At("Color_Fixed_L"), opaqueWhite), fixedColor(group.At("Color_Fixed_R"), opaqueWhite)
		if left == right {
			a.tint = a.tint.times(left)
		} else {
			a.shade(func(u, _ float64) fit.RGBA { return mixColors(left, right, u) })
		}
	}
	left, right := -0.5, 0.5
	if group.Int("Position", 0) == 1 {
		left, right = group.Float("Position_Fixed_L", left), group.Float("Position_Fixed_R", right)
	}
	group.Skip("Color_Fixed_L", "Color_Fixed_R", "Position_Fixed_L", "Position_Fixed_R")
	a.e.Render.Width = max(math.Abs(right-left), 0.001)
	if !group.Bool("ViewpointDependent", false) {
		a.flatRibbon(left, right)
	} else if left != -right {
		a.note(draft.Approximated, "Ribbon/Position", "a ribbon that faces the camera is centred on its particles")
	}
}

// flatRibbon lays a ribbon along its particles' X. One with render.axis starts at the particle, so they
// move to its right edge.
func (a *appearance) flatRibbon(left, right float64) {
	e, r := a.e, &a.e.Render
	middle := func(n effect.Number) float64 { return (n.Min + n.Max) / 2 }
	sinZ, cosZ := math.Sincos(middle(e.Rotation) * math.Pi / 180)
	sinX, cosX := math.Sincos(middle(r.Tilt.X) * math.Pi / 180)
	sinY, cosY := math.Sincos(middle(r.Tilt.Y) * math.Pi / 180)
	x := [3]float64{cosZ*cosY + sinZ*sinX*sinY, sinZ * cosX, sinZ*sinX*cosY - cosZ*sinY}
	if e.Rotation.Min != e.Rotation.Max || e.AngularVelocity != (effect.Number{}) || r.TiltVelocity != (effect.Vector{}) || !e.RotationOverLife.IsZero() {
		a.note(draft.Approximated, "Ribbon", "its width does not turn with each particle")
	}
	shift := right * middle(e.Size.X) * e.SizeOverLife.X.At(0.5)
	axis := [3]*effect.Number{&r.Axis.X, &r.Axis.Y, &r.Axis.Z}
	for i, place := range [3]*effect.Number{&e.Position.X, &e.Position.Y, &e.Position.Z} {
		*axis[i] = effect.Constant(x[i] * math.Copysign(1, left-right))
		if len(a.n.children) == 0 {
			*place = effect.Number{Min: place.Min + x[i]*shift, Max: place.Max + x[i]*shift}
		}
	}
}

func (a *appearance) track(group *tree.Element) {
	a.band(group)
	var widths [3]float64
	// The first size is that of the oldest particle, at the tail.
	for i, name := range [...]string{"TrackSizeBack", "TrackSizeMiddle", "TrackSizeFor"} {
		group.Skip(name) // Its only kind is fixed.
		widths[i] = group.Float(name+"_Fixed", 1)
	}
	if width := widths[0]; widths == [3]float64{width, width, width} && width > 0 {
		a.e.Render.Width = width
	} else {
		a.e.Render.WidthOverLength = curves.Even(curves.Linear, widths[:]...)
	}
	var colors [len(trackColors)]colorRange
	for i, name := range trackColors {
		colors[i] = a.standardColor("TrailColor"+name, group, "Color"+name)
	}
	shades := factorColors(colors[:]...)
	if !shades.exact {
		a.note(draft.Approximated, "Track/Color", "its six colours change together")
	}
	a.tint = shades.tint
	if slices.ContainsFunc(shades.shares, func(c fit.RGBA) bool { return c != opaqueWhite }) {
		a.shade(func(u, v float64) fit.RGBA {
			return mixColors(acrossThree(shades.shares[3:], u), acrossThree(shades.shares[:3], u), math.Abs(2*v-1))
		})
	}
}
