package still

import (
	"image/color"

	"github.com/fxeditor/fxeditor/render"
)

// Distorts reports whether a material shifts what is already drawn.
func Distorts(m *render.Material) bool { return m.LayersOrPlain().Distortion.Texture != nil }

// OnlyDistorts reports whether it does so, and draws no colour of its own.
func OnlyDistorts(m *render.Material) bool { return Distorts(m) && m.Layers.DistortionOpacity == 0 }

// Darkens reports whether a blend can only take light away.
func Darkens(blend render.Blend) bool {
	return blend == render.BlendMultiply || blend == render.BlendSubtract
}

// Brightest gives the most that a particle's colour can be for each unit of its opacity, where white is 1.
// record is the particle's place in the batch's Values.
func Brightest(b *render.Batch, record int, tint color.NRGBA) float32 {
	brightest := float32(max(tint.R, tint.G, tint.B)) / 255
	l := b.Layers
	if l == nil {
		return brightest
	}
	greatest := func(id render.RowID) float32 {
		row := b.Values.Row(record, id)
		return max(row[0], row[1], row[2])
	}
	if l.Detail.Texture != nil && l.DetailBlend == render.DetailAdd {
		brightest = float32(brightest * (1 + b.Values.Row(record, render.RowStrengths)[1]))
	}
	if l.FresnelPower > 0 {
		brightest += greatest(render.RowFresnel)
	}
	brightest *= b.Values.Row(record, render.RowAmounts)[2]
	if l.EdgeWidth > 0 {
		brightest = max(brightest, greatest(render.RowEdge))
	}
	return brightest
}

// MayGlow reports whether a batch's light may pass a bloom's threshold, by itself or by piling up.
func MayGlow(b *render.Batch, bloom render.Bloom) bool {
	if !bloom.IsOn() || Darkens(b.Blend) || OnlyDistorts(&b.Material) {
		return false
	}
	if b.Blend == render.BlendAdditive || b.Blend == render.BlendScreen {
		return true
	}
	for i := range b.Instances {
		if b.Instances[i].Glow > 0 {
			return true
		}
	}
	return BrightestOf(b) > bloom.Threshold
}

// BrightestOf gives the greatest [Brightest] of a batch's particles.
func BrightestOf(b *render.Batch) (most float32) {
	for i := range b.Instances {
		most = max(most, Brightest(b, i, b.Instances[i].Color))
	}
	for i := range b.Strip2D {
		most = max(most, Brightest(b, i/2, b.Strip2D[i].Color))
	}
	for i := range b.Strip3D {
		most = max(most, Brightest(b, i/2, b.Strip3D[i].Color))
	}
	return most
}

// DepthOf gives an instance's size along its Z axis.
func DepthOf(b *render.Batch, i int) float32 {
	if b.HasDepth {
		return b.Values.Row(i, render.RowShape)[0]
	}
	return max(b.Instances[i].Size[0], -b.Instances[i].Size[0])
}

// HasArea reports whether an instance is more than a line or a point.
func HasArea(b *render.Batch, i int) bool {
	if b.Ring {
		circles := b.Values.Row(i, render.RowRing)
		if b.Values.Row(i, render.RowShape)[1] == 0 || circles[0] == circles[1] && (circles[2] == circles[3] || circles[0] == 0) {
			return false
		}
	}
	wide, high := b.Instances[i].Size[0] != 0, b.Instances[i].Size[1] != 0
	return wide && high || b.HasDepth && DepthOf(b, i) != 0 && (wide || high)
}
