// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

package material

import "github.com/fxeditor/fxeditor/render"

// LayerSettings are the numbers that the layered shaders take as a uniform array.
type LayerSettings [19]float32

// LayerSettingsOf gathers the settings of a material that is not plain.
func LayerSettingsOf(material *render.Material) LayerSettings {
	m := withLayers(material)
	return LayerSettings{
		float32(m.Layers.Flow.TilingU),
		float32(m.Layers.Flow.TilingV),
		float32(m.Layers.Main.TilingU),
		float32(m.Layers.Main.TilingV),
		float32(m.Layers.Detail.TilingU),
		float32(m.Layers.Detail.TilingV),
		float32(m.Layers.Mask.TilingU),
		float32(m.Layers.Mask.TilingV),
		float32(m.Layers.Erosion.TilingU),
		float32(m.Layers.Erosion.TilingV),
		float32(m.ErosionSoftness),
		float32(m.Layers.FresnelPower),
		float32(m.Layers.EdgeWidth),
		float32(m.Layers.Distortion.TilingU),
		float32(m.Layers.Distortion.TilingV),
		float32(m.Layers.DistortionOpacity),
		float32(m.Layers.Cutout),
		float32(m.Layers.Displace.TilingU),
		float32(m.Layers.Displace.TilingV),
	}
}

// A LayerVariant says which of the layered stages' conditions hold for a batch.
type LayerVariant [61]bool

var layerConditionNames = [...]string{
	"layersIfFlowTexture",
	"layersIfFlowPolar",
	"layersIfFlowRotates",
	"layersIfFlowChannelIs5",
	"layersIfFlowChannelIs0",
	"layersIfFlowChannelIs1",
	"layersIfFlowChannelIs4",
	"layersIfFlowChannelIs3",
	"layersIfMainPolar",
	"layersIfMainRotates",
	"layersIfAlphaFromIs0",
	"layersIfAlphaFromIs1",
	"layersIfAlphaFromIs4",
	"layersIfAlphaFromIs3",
	"layersIfDetailTexture",
	"layersIfDetailPolar",
	"layersIfDetailRotates",
	"layersIfDetailChannelIs0",
	"layersIfDetailChannelIs1",
	"layersIfDetailChannelIs4",
	"layersIfDetailChannelIs3",
	"layersIfDetailBlendIs0",
	"layersIfDetailBlendIs1",
	"layersIfDetailBlendIs2",
	"layersIfGradientMap",
	"layersIfMaskTexture",
	"layersIfMaskPolar",
	"layersIfMaskRotates",
	"layersIfMaskChannelIs0",
	"layersIfMaskChannelIs1",
	"layersIfMaskChannelIs4",
	"layersIfMaskChannelIs3",
	"layersIfErosionTexture",
	"layersIfErosionPolar",
	"layersIfErosionRotates",
	"layersIfErosionChannelIs0",
	"layersIfErosionChannelIs1",
	"layersIfErosionChannelIs4",
	"layersIfErosionChannelIs3",
	"layersIfErodes",
	"layersOnStrip",
	"layersOnMesh",
	"layersIfFresnelPower",
	"layersIfEdgeWidth",
	"layersIfSoft",
	"layersIfDistortionTexture",
	"layersIfDistortionPolar",
	"layersIfDistortionRotates",
	"layersIfDistortionChannelIs5",
	"layersIfDistortionChannelIs0",
	"layersIfDistortionChannelIs1",
	"layersIfDistortionChannelIs4",
	"layersIfDistortionChannelIs3",
	"layersIfBlendIs5",
	"layersIfDisplaceTexture",
	"layersIfDisplacePolar",
	"layersIfDisplaceRotates",
	"layersIfDisplaceChannelIs0",
	"layersIfDisplaceChannelIs1",
	"layersIfDisplaceChannelIs4",
	"layersIfDisplaceChannelIs3",
}

// LayerVariantOf gives the variant that draws a batch that is not plain: its strip, or else its instances.
func LayerVariantOf(batch *render.Batch, strip bool) LayerVariant {
	m := withLayers(&batch.Material)
	p := Particle{Strip: strip}
	onMesh := batch.Mesh != nil && !strip
	return LayerVariant{
		m.Layers.Flow.Texture != nil,
		m.Layers.Flow.Polar,
		m.Layers.Flow.Rotates,
		m.Layers.Flow.Channel == 5,
		m.Layers.Flow.Channel == 0,
		m.Layers.Flow.Channel == 1,
		m.Layers.Flow.Channel == 4,
		m.Layers.Flow.Channel == 3,
		m.Layers.Main.Polar,
		m.Layers.Main.Rotates,
		m.Layers.AlphaFrom == 0,
		m.Layers.AlphaFrom == 1,
		m.Layers.AlphaFrom == 4,
		m.Layers.AlphaFrom == 3,
		m.Layers.Detail.Texture != nil,
		m.Layers.Detail.Polar,
		m.Layers.Detail.Rotates,
		m.Layers.Detail.Channel == 0,
		m.Layers.Detail.Channel == 1,
		m.Layers.Detail.Channel == 4,
		m.Layers.Detail.Channel == 3,
		m.Layers.DetailBlend == 0,
		m.Layers.DetailBlend == 1,
		m.Layers.DetailBlend == 2,
		m.Layers.GradientMap != nil,
		m.Layers.Mask.Texture != nil,
		m.Layers.Mask.Polar,
		m.Layers.Mask.Rotates,
		m.Layers.Mask.Channel == 0,
		m.Layers.Mask.Channel == 1,
		m.Layers.Mask.Channel == 4,
		m.Layers.Mask.Channel == 3,
		m.Layers.Erosion.Texture != nil,
		m.Layers.Erosion.Polar,
		m.Layers.Erosion.Rotates,
		m.Layers.Erosion.Channel == 0,
		m.Layers.Erosion.Channel == 1,
		m.Layers.Erosion.Channel == 4,
		m.Layers.Erosion.Channel == 3,
		m.Erodes,
		p.Strip,
		onMesh,
		m.Layers.FresnelPower != 0,
		m.Layers.EdgeWidth != 0,
		m.Layers.Soft,
		m.Layers.Distortion.Texture != nil,
		m.Layers.Distortion.Polar,
		m.Layers.Distortion.Rotates,
		m.Layers.Distortion.Channel == 5,
		m.Layers.Distortion.Channel == 0,
		m.Layers.Distortion.Channel == 1,
		m.Layers.Distortion.Channel == 4,
		m.Layers.Distortion.Channel == 3,
		m.Blend == 5,
		m.Layers.Displace.Texture != nil,
		m.Layers.Displace.Polar,
		m.Layers.Displace.Rotates,
		m.Layers.Displace.Channel == 0,
		m.Layers.Displace.Channel == 1,
		m.Layers.Displace.Channel == 4,
		m.Layers.Displace.Channel == 3,
	}
}

// Rows gives those that the variant's layeredColor asks rowOf for.
func (v LayerVariant) Rows() (rows render.RowSet) {
	if v[0] {
		rows |= 0x2 // flow: place
	}
	if v[0] {
		rows |= 0x80 // flow: bend
	}
	rows |= 0x1 // main: place
	if v[14] {
		rows |= 0x4 // detail: place
	}
	if v[14] && v[21] {
		rows |= 0x80 // detail: multiply
	}
	if v[14] && v[22] {
		rows |= 0x80 // detail: add
	}
	if v[14] && v[23] {
		rows |= 0x80 // detail: mix
	}
	if v[25] {
		rows |= 0x8 // mask: place
	}
	if v[25] {
		rows |= 0x80 // mask: multiply
	}
	if v[32] {
		rows |= 0x10 // erosion: place
	}
	if v[39] || v[32] {
		rows |= 0x80 // erosion: threshold
	}
	if v[41] && v[42] {
		rows |= 0x400 // fresnel
	}
	rows |= 0x100 // intensity
	if (v[39] || v[32]) && v[43] {
		rows |= 0x200 // lit edge
	}
	if v[44] {
		rows |= 0x100 // soft
	}
	if v[45] {
		rows |= 0x40 // distortion: place
	}
	if v[45] {
		rows |= 0x2100 // distortion: shift
	}
	return rows
}
