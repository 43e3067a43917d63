package effect

import (
	"iter"

	"github.com/fxeditor/fxeditor/curves"
)

// A Material is the stack of layers that colours an emitter's pixels. A layer that is left out costs nothing.
type Material struct {
	Intensity         Number       `key:"intensity" default:"1" min:"0" max:"1000" slider:"0 8" help:"Multiplies the colour, past white. Light past white makes the effect's bloom glow."`
	IntensityOverLife curves.Curve `key:"intensityOverLife" label:"Intensity over life" min:"0" is:"seldom" help:"Multiplies the intensity as a particle ages."`
	AlphaFrom         Channel      `key:"alphaFrom" default:"alpha" choices:"alpha brightness red green blue" help:"The part of the texture that says how opaque it is. With brightness, a picture on black has no box round it."`
	Softness          Number       `key:"softness" min:"0" max:"1e6" unit:"u" zero:"hard" help:"Fades over this distance before the scene's depth or, where the game gives none, before the emitter's first two plane colliders."`
	Cutout            float64      `key:"cutout" default:"0.5" min:"0" max:"1" slider:"0 1" is:"seldom" when:"../blend=opaque" help:"An opaque particle has holes where its alpha is less than this."`
	UV                UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns the emitter's texture."`

	Flow        *Flow           `key:"flow" help:"Bends the coordinates of the texture and of the other layers, so that they waver."`
	Detail      *Detail         `key:"detail" help:"A second colour texture."`
	GradientMap curves.Gradient `key:"gradientMap" is:"single" help:"Replaces the colour by its brightness, from black at the left, before the tint. Stepped keys give cartoon bands."`
	Mask        *Mask           `key:"mask" help:"A texture that multiplies the opacity."`
	Erosion     *Erosion        `key:"erosion" help:"The texture that erosion eats by, lowest values first, and the lit edge that it leaves."`
	Fresnel     *Fresnel        `key:"fresnel" when:"../render.mode=mesh|ring" help:"Lights a mesh where it is seen edge on."`
	Displace    *Displace       `key:"displace" when:"../render.mode=mesh|ring" help:"Moves a mesh's vertices along their normals, by a texture."`
	Distortion  *Distortion     `key:"distortion" help:"Shifts what is already drawn, for heat haze and shock waves."`
}

// Textures gives the texture of each layer that is set, with its key within the emitter.
func (m *Material) Textures() iter.Seq2[string, Texture] {
	return func(yield func(string, Texture) bool) {
		_ = (m.Flow == nil || yield("material.flow.texture", m.Flow.Texture)) &&
			(m.Detail == nil || yield("material.detail.texture", m.Detail.Texture)) &&
			(m.Mask == nil || yield("material.mask.texture", m.Mask.Texture)) &&
			(m.Erosion == nil || yield("material.erosion.texture", m.Erosion.Texture)) &&
			(m.Displace == nil || yield("material.displace.texture", m.Displace.Texture)) &&
			(m.Distortion == nil || yield("material.distortion.texture", m.Distortion.Texture))
	}
}

// Coordinates gives the emitter's own UV and that of each layer that is set, with its key within the emitter.
func (m *Material) Coordinates() iter.Seq2[string, *UV] {
	return func(yield func(string, *UV) bool) {
		_ = yield("material.uv", &m.UV) &&
			(m.Flow == nil || yield("material.flow.uv", &m.Flow.UV)) &&
			(m.Detail == nil || yield("material.detail.uv", &m.Detail.UV)) &&
			(m.Mask == nil || yield("material.mask.uv", &m.Mask.UV)) &&
			(m.Erosion == nil || yield("material.erosion.uv", &m.Erosion.UV)) &&
			(m.Displace == nil || yield("material.displace.uv", &m.Displace.UV)) &&
			(m.Distortion == nil || yield("material.distortion.uv", &m.Distortion.UV))
	}
}

// UV says where a texture is read: at uv·tiling + offset + scroll·age.
type UV struct {
	Tiling         Tiling       `key:"tiling" help:"How many times the texture fits on the shape."`
	Scroll         Scroll       `key:"scroll" help:"Moves the place that is read, so the picture slides the other way. On a ribbon it goes by the emitter's time."`
	Offset         Offset       `key:"offset" is:"seldom" help:"Added to the place that is read. A range makes each particle differ."`
	OffsetOverLife OffsetCurves `key:"offsetOverLife" is:"seldom" help:"Adds to the offset as a particle ages."`
	Rotation       Number       `key:"rotation" unit:"°" is:"seldom" help:"Turns the picture about the shape's middle, anticlockwise."`
	Polar          bool         `key:"polar" is:"seldom" help:"Bend the texture round the shape's middle: x runs clockwise from the top, and y outwards."`
	Wrap           Wrap         `key:"wrap" default:"repeat" choices:"repeat clamp mirror" is:"seldom" help:"What lies beyond the texture's edges."`
}

// Tiling is how many copies of a texture cover a shape.
type Tiling struct {
	X float64 `key:"x" default:"1" min:"-1000" max:"1000" help:"Copies across. A negative number mirrors the picture."`
	Y float64 `key:"y" default:"1" min:"-1000" max:"1000" help:"Copies from top to bottom. A negative number mirrors the picture."`
}

// Scroll is a speed through a texture.
type Scroll struct {
	X Number `key:"x" min:"-1000" max:"1000" unit:"/s" help:"Widths of the texture each second. The picture slides left."`
	Y Number `key:"y" min:"-1000" max:"1000" unit:"/s" help:"Heights of the texture each second. The picture slides up."`
}

// Offset is a distance in a texture.
type Offset struct {
	X Number `key:"x" min:"-1000" max:"1000" help:"In widths of the texture."`
	Y Number `key:"y" min:"-1000" max:"1000" help:"In heights of the texture."`
}

// OffsetCurves are distances in a texture, over a particle's life.
type OffsetCurves struct {
	X curves.Curve `key:"x" min:"-1000" max:"1000" help:"Adds widths of the texture as a particle ages."`
	Y curves.Curve `key:"y" min:"-1000" max:"1000" help:"Adds heights of the texture as a particle ages."`
}

// Flow bends the other layers' coordinates.
type Flow struct {
	Texture          Texture      `key:"texture" default:"builtin:haze" help:"Its red and green, about their middle, say which way to bend."`
	Strength         Number       `key:"strength" default:"0.1" min:"-100" max:"100" slider:"0 0.5" help:"The farthest that it bends, as a share of the shape."`
	StrengthOverLife curves.Curve `key:"strengthOverLife" is:"seldom" help:"Multiplies the strength as a particle ages."`
	Channel          LayerChannel `key:"channel" default:"auto" choices:"auto alpha brightness red green blue" is:"seldom" help:"Auto uses red and green, or the alpha of a white picture. One channel bends along the diagonal."`
	UV               UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns this texture."`
}

// Detail is a second colour texture.
type Detail struct {
	Texture          Texture      `key:"texture" default:"builtin:cloud" help:"An image, relative to the effect's file, or builtin:NAME."`
	Blend            DetailBlend  `key:"blend" default:"multiply" choices:"multiply add mix" help:"How it meets the emitter's texture. It never shows where that is clear."`
	Strength         Number       `key:"strength" default:"1" min:"0" max:"1" slider:"0 1" help:"How much of it shows."`
	StrengthOverLife curves.Curve `key:"strengthOverLife" is:"seldom" help:"Multiplies the strength as a particle ages."`
	Channel          LayerChannel `key:"channel" default:"auto" choices:"auto alpha brightness red green blue" is:"seldom" help:"The part of it that says how opaque it is. Auto is its alpha."`
	UV               UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns this texture."`
}

// A Mask multiplies alpha.
type Mask struct {
	Texture          Texture      `key:"texture" default:"builtin:cloud" help:"The particle shows where this is high."`
	Strength         Number       `key:"strength" default:"1" min:"0" max:"1" slider:"0 1" help:"How much it hides."`
	StrengthOverLife curves.Curve `key:"strengthOverLife" is:"seldom" help:"Multiplies the strength as a particle ages."`
	Channel          LayerChannel `key:"channel" default:"auto" choices:"auto alpha brightness red green blue" is:"seldom" help:"The part of it to use. Auto is alpha, or brightness if it is all opaque."`
	UV               UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns this texture."`
}

// Erosion is what Render.ErosionOverLife eats by, and the edge that it leaves.
type Erosion struct {
	Texture       Texture      `key:"texture" default:"builtin:cloud" help:"Its lowest values are eaten first."`
	Amount        Number       `key:"amount" min:"0" max:"1" slider:"0 1" help:"How much is eaten from the start. The erosion curve adds to it."`
	EdgeWidth     float64      `key:"edgeWidth" min:"0" max:"1" slider:"0 0.5" zero:"no edge" help:"How much of what is about to be eaten is lit, in the texture's values."`
	EdgeColor     Color        `key:"edgeColor" label:"Edge colour" default:"'#ffffff'" when:"edgeWidth" help:"The colour of that edge. The tint does not change it."`
	EdgeIntensity Number       `key:"edgeIntensity" default:"1" min:"0" max:"1000" slider:"0 8" when:"edgeWidth" help:"Multiplies the edge's colour, past white."`
	Channel       LayerChannel `key:"channel" default:"auto" choices:"auto alpha brightness red green blue" is:"seldom" help:"The part of it to use. Auto is alpha, or brightness if it is all opaque."`
	UV            UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns this texture."`
}

// Fresnel lights a mesh's rim.
type Fresnel struct {
	Power            float64      `key:"power" default:"3" min:"0.01" max:"32" slider:"0.5 8" help:"Higher makes the rim thinner."`
	Color            Color        `key:"color" label:"Colour" default:"'#ffffff'" help:"The light that is added at the rim. The tint does not change it."`
	Strength         Number       `key:"strength" default:"1" min:"0" max:"1000" slider:"0 8" help:"Multiplies that light, past white."`
	StrengthOverLife curves.Curve `key:"strengthOverLife" is:"seldom" help:"Multiplies the strength as a particle ages."`
	Opacity          Number       `key:"opacity" min:"-1" max:"1" slider:"-1 1" help:"At 1 the middle, seen face on, is clear. At -1 the rim is."`
}

// Displace moves a mesh's vertices.
type Displace struct {
	Texture          Texture      `key:"texture" default:"builtin:cloud" help:"Vertices move most where this is high."`
	Strength         Number       `key:"strength" default:"0.2" min:"-100" max:"100" slider:"0 1" help:"The farthest that they move, in sizes of the particle."`
	StrengthOverLife curves.Curve `key:"strengthOverLife" is:"seldom" help:"Multiplies the strength as a particle ages."`
	Channel          LayerChannel `key:"channel" default:"auto" choices:"auto alpha brightness red green blue" is:"seldom" help:"The part of it to use. Auto is alpha, or brightness if it is all opaque."`
	UV               UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns this texture."`
}

// Distortion shifts what is already drawn.
type Distortion struct {
	Texture          Texture      `key:"texture" default:"builtin:haze" help:"Red above its middle shifts the picture right, and green up, wherever the particle is opaque."`
	Strength         Number       `key:"strength" default:"0.02" min:"-1" max:"1" slider:"0 0.1" help:"The farthest shift, as a share of the picture's height."`
	StrengthOverLife curves.Curve `key:"strengthOverLife" is:"seldom" help:"Multiplies the strength as a particle ages."`
	Opacity          float64      `key:"opacity" label:"Own colour" min:"0" max:"1" slider:"0 1" help:"How much of the particle's own colour is drawn too. At 0 it only distorts."`
	Channel          LayerChannel `key:"channel" default:"auto" choices:"auto alpha brightness red green blue" is:"seldom" help:"Auto uses red and green, or the alpha of a white picture. One channel shifts along the diagonal."`
	UV               UV           `key:"uv" label:"Coordinates" help:"Tiles, scrolls and turns this texture."`
}

// Bloom is the glow round an effect's brightest light.
type Bloom struct {
	Threshold Number `key:"threshold" default:"1" min:"0" max:"1000" slider:"0 4" is:"single" help:"Light brighter than this glows. White is 1: pass it with a material's intensity, or with added light."`
	Strength  Number `key:"strength" default:"0.6" min:"0" max:"100" slider:"0 3" is:"single" help:"How much of that light is spread."`
	Radius    Number `key:"radius" default:"0.5" min:"0" max:"1e6" unit:"u" is:"single" help:"About how far the glow reaches. It grows and shrinks with the effect."`
}

// A Channel is a part of a texture's colour.
type Channel string

// The values of Channel.
const (
	ChannelAlpha      Channel = "alpha"
	ChannelBrightness Channel = "brightness"
	ChannelRed        Channel = "red"
	ChannelGreen      Channel = "green"
	ChannelBlue       Channel = "blue"
)

// A LayerChannel is a Channel, or the one that suits the layer's texture.
type LayerChannel string

// The values of LayerChannel.
const (
	LayerAuto       LayerChannel = "auto"
	LayerAlpha      LayerChannel = "alpha"
	LayerBrightness LayerChannel = "brightness"
	LayerRed        LayerChannel = "red"
	LayerGreen      LayerChannel = "green"
	LayerBlue       LayerChannel = "blue"
)

// Wrap says what lies beyond a texture's edges.
type Wrap string

// The values of Wrap.
const (
	WrapRepeat Wrap = "repeat"
	WrapClamp  Wrap = "clamp"
	WrapMirror Wrap = "mirror"
)

// A DetailBlend says how a detail meets the emitter's texture.
type DetailBlend string

// The values of DetailBlend.
const (
	DetailMultiply DetailBlend = "multiply"
	DetailAdd      DetailBlend = "add"
	DetailMix      DetailBlend = "mix"
)
