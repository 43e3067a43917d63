package render

// Layers are the stages of a [Material] beyond one tinted texture. They hold what all of an emitter's
// particles share; what may differ between particles is in the batch's [Values], and is named Row… here.
// They must not change once drawn.
//
// A pixel has a place uv on its shape, from the top left. Every colour is premultiplied, and saturate(x)
// is clamp(x, 0, 1). In this order, with each stage left out that is not set:
//
//  1. Flow: uv += strength·[Layer] as a vector. The flow layer itself is read at the unbent uv.
//  2. The material's own texture is read through Main, within the frame's region, and mixed with the next frame.
//  3. AlphaFrom: with ChannelBrightness, alpha becomes the brightness. With red, green or blue, the colour
//     is multiplied by that channel's value, and alpha becomes that value.
//  4. Detail: the layer's colour d, after its own Channel has acted as AlphaFrom does, meets the texel t
//     by DetailBlend.
//  5. GradientMap: its colour g at the texel's brightness replaces the texel t by g·t.a. Texel n of its
//     w lies at a brightness of n/(w − 1), and texels are mixed linearly.
//  6. Mask: the texel is multiplied by 1 + strength·(value − 1).
//  7. Erosion. The threshold e is that of [Material], if it Erodes, plus the layer's strength. With no
//     Erosion layer, Material's own rule applies, and the value is the texel's alpha. With one, and
//     where e > 0, the texel is multiplied by saturate((value − e) / min(ErosionSoftness, e)).
//  8. The texel is multiplied by the tint: the premultiplied colour of the instance or strip's vertex, a
//     mesh's or ring's vertex colour, and Shading. The result is c.
//  9. Fresnel, on meshes: f = (1 − |n·v|)^FresnelPower, where n·v is interpolated from the vertices, n is
//     the unit normal in the world and v the unit direction to the camera. RowFresnel's colour times f·c.a
//     is added. Then, for its opacity o, c is multiplied by 1 + o·(f − 1) if o ≥ 0, and else by 1 + o·f.
//  10. Red, green and blue are multiplied by the intensity. They may pass 1.
//  11. The lit edge, where e > 0 and EdgeWidth > 0: red, green and blue go towards RowEdge's colour times
//     c.a, by a share of RowEdge's alpha times saturate(2 − 2·(value − e) / min(EdgeWidth, e)).
//  12. Soft: c is multiplied by saturate(distance / softness). The distance is how much farther the
//     scene's depth lies along the camera's axis or, if the renderer was given no depth, the least height
//     above the planes of RowPlane1 and RowPlane2.
//  13. Distortion: the pixel's shift is c.a·strength·[Layer] as a vector, in heights of the picture, right
//     and up, or left and up if RowShape says that it is mirrored. Then c is multiplied by DistortionOpacity.
//     The shifts of a batch's pixels are summed, and
//     before the batch's own colour is blended, each pixel p of the picture takes the colour that lay at
//     p − shift, read linearly and clamped to the picture.
//  14. What is below 0 becomes 0, and alpha stops at 1. Alpha is multiplied by 1 − Glow, and c is blended.
//
// Before all that, Displace moves each vertex of a mesh along its normal by strength·value, in the mesh's
// own space. It reads level 0.
type Layers struct {
	// Main says where the material's own texture is read. Its Texture and Channel are unused. On a strip
	// that Repeats, a WrapU of WrapClamp counts as WrapRepeat.
	Main Layer
	// AlphaFrom is the part of that texture which says how opaque it is.
	AlphaFrom Channel
	// A layer without a Texture is off.
	Flow, Detail, Mask, Erosion, Displace, Distortion Layer
	// DetailBlend is how the detail meets the texel.
	DetailBlend DetailBlend
	// GradientMap is one row of texels, from no brightness to full. Nil is off.
	GradientMap *Texture
	// EdgeWidth is how far above the threshold the erosion's edge is lit.
	EdgeWidth float32
	// FresnelPower is higher for a thinner rim. Zero is off.
	FresnelPower float32
	// Soft fades what nears the scene's depth.
	Soft bool
	// DistortionOpacity is how much of its own colour a material that distorts still draws.
	DistortionOpacity float32
	// Cutout is the least alpha that BlendOpaque draws.
	Cutout float32
}

// A Layer is a texture, and where a pixel reads it. From the pixel's uv, with the layer's row (offset u,
// offset v, cos, sin):
//
//  1. Rotation: q = uv − ½ becomes (q.u·cos − q.v·sin, q.u·sin + q.v·cos), which turns the picture
//     anticlockwise. Then ½ is added again, unless the layer is Polar.
//  2. Polar: u is the angle of q in turns, from 0 to 1 clockwise from the top, and v is 2·|q|.
//  3. The place is that times Tiling, plus the offset, wrapped.
//
// It is sampled as the material's own texture is, by Nearest and by levels up to its own MaxLevel. The
// level is chosen as though the place were uv·Tiling, with no flow, rotation or polar mapping.
//
// As a vector, a layer with ChannelRedGreen is (2·red − alpha, 2·green − alpha), each moved 1/255 towards
// 0 so that mid grey is no shift. With any other channel, both parts are 2·value − 1, moved likewise.
type Layer struct {
	// Texture is nil if the layer is off.
	Texture *Texture
	// Channel is the part of the texture that is the layer's value.
	Channel Channel
	// MaxLevel is as in a [Material]. Main uses the material's.
	MaxLevel int
	// Tiling is how many times the texture fits across the shape, and down it.
	TilingU, TilingV float32
	// WrapU and WrapV say what lies beyond the texture's edges, or for Main those of the frame's region.
	WrapU, WrapV Wrap
	// Rotates is set if the layer's row may hold an angle other than 0.
	Rotates bool
	// Polar bends the texture round the shape's centre.
	Polar bool
}

// A Channel is a part of a premultiplied colour.
type Channel uint8

const (
	// ChannelAlpha is the opacity.
	ChannelAlpha Channel = iota
	// ChannelBrightness is the greatest of red, green and blue.
	ChannelBrightness
	// ChannelRed, ChannelGreen and ChannelBlue are one of those.
	ChannelRed
	ChannelGreen
	ChannelBlue
	// ChannelRedGreen is a direction, for flow and distortion. As one value it is red.
	ChannelRedGreen
)

// Wrap says what lies beyond a texture's edge.
type Wrap uint8

const (
	// WrapClamp repeats the edge's texels.
	WrapClamp Wrap = iota
	// WrapRepeat tiles the texture, and mixes texels across the seam.
	WrapRepeat
	// WrapMirror tiles it with every other copy mirrored.
	WrapMirror
)

// DetailBlend says how a detail's colour d meets the texel t, at a strength s.
type DetailBlend uint8

const (
	// DetailMultiply gives t·(1 + s·(d − 1)), in all four channels.
	DetailMultiply DetailBlend = iota
	// DetailAdd adds s·d·t.a to red, green and blue.
	DetailAdd
	// DetailMix makes red, green and blue t·(1 − s·d.a) + s·d·t.a.
	DetailMix
)

// plainLayers change nothing.
var plainLayers = Layers{Main: Layer{TilingU: 1, TilingV: 1}, Cutout: 0.5}

// LayersOrPlain gives the material's Layers or, if it has none, layers that change nothing.
func (m *Material) LayersOrPlain() *Layers {
	if m.Layers == nil {
		return &plainLayers
	}
	return m.Layers
}
