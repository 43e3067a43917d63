package material

import "github.com/fxeditor/fxeditor/render"

// IsPlain reports whether pixelColor can draw a material. Any other needs layeredColor.
func IsPlain(m *render.Material) bool { return m.Layers == nil && m.Blend != render.BlendOpaque }

// IsSolid reports whether a material hides the DepthTested pixels that are drawn behind it later.
func IsSolid(m *render.Material) bool { return m.Blend == render.BlendOpaque && m.DepthTested }

// Distorts reports whether a material shifts what is already drawn.
func Distorts(m *render.Material) bool { return m.Layers != nil && m.Layers.Distortion.Texture != nil }

// PixelLayers are those that sampleLayer may be asked for by layeredColor.
var PixelLayers = [...]render.RowID{render.RowFlow, render.RowDetail, render.RowMask, render.RowErosion, render.RowDistortion}

// LayerOf gives the layer that a row places, from RowMain to RowDistortion. It is off if its Texture is
// nil. Main has the material's Texture and MaxLevel, and repeats along a strip that Repeats.
func LayerOf(m *render.Material, id render.RowID, strip bool) render.Layer {
	l := m.LayersOrPlain()
	layer := *[...]*render.Layer{
		render.RowMain: &l.Main, render.RowFlow: &l.Flow, render.RowDetail: &l.Detail, render.RowMask: &l.Mask,
		render.RowErosion: &l.Erosion, render.RowDisplace: &l.Displace, render.RowDistortion: &l.Distortion,
	}[id]
	if id == render.RowMain {
		layer.Texture, layer.MaxLevel = m.Texture, m.MaxLevel
		if strip && m.Repeats && layer.WrapU == render.WrapClamp {
			layer.WrapU = render.WrapRepeat
		}
	}
	return layer
}

// withLayers gives a copy of a material whose Layers are not nil.
func withLayers(m *render.Material) render.Material {
	copied := *m
	copied.Layers = m.LayersOrPlain()
	return copied
}
