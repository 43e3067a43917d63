package playback

import (
	"image"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

var (
	channels = map[effect.Channel]render.Channel{
		effect.ChannelAlpha: render.ChannelAlpha, effect.ChannelBrightness: render.ChannelBrightness,
		effect.ChannelRed: render.ChannelRed, effect.ChannelGreen: render.ChannelGreen, effect.ChannelBlue: render.ChannelBlue,
	}
	wraps        = map[effect.Wrap]render.Wrap{effect.WrapRepeat: render.WrapRepeat, effect.WrapClamp: render.WrapClamp, effect.WrapMirror: render.WrapMirror}
	detailBlends = map[effect.DetailBlend]render.DetailBlend{effect.DetailMultiply: render.DetailMultiply, effect.DetailAdd: render.DetailAdd, effect.DetailMix: render.DetailMix}
)

// isLayered reports whether an emitter needs more than a tinted texture.
func isLayered(e *effect.Emitter) bool {
	return e.Blend == effect.BlendOpaque || !decl.Equal(reflect.ValueOf(&e.Material).Elem(), decl.Of[effect.Material]().Default())
}

// A layerCompiler makes the layers for one shape of an emitter.
type layerCompiler struct {
	effect  *effect.Effect
	emitter *effect.Emitter
	files   *loader
	isMesh  bool
	// overruns says, for u and v, whether the shape's own coordinates leave 0 to 1.
	overruns [2]bool
}

// meshLayers gives the layers of quads, if mesh is nil, or else of meshes or rings.
func meshLayers(fx *effect.Effect, e *effect.Emitter, mesh *render.Mesh, files *loader) *render.Layers {
	c := layerCompiler{effect: fx, emitter: e, files: files, isMesh: mesh != nil, overruns: overrunsOf(mesh)}
	// The other formats' coordinates repeat. Those of an OBJ file stop at the edge unless it has a material.
	repeats := c.overruns != [2]bool{} && !strings.EqualFold(path.Ext(string(e.Render.Mesh)), ".obj")
	if !isLayered(e) && !repeats {
		return nil
	}
	return c.compile()
}

func bandLayers(fx *effect.Effect, e *effect.Emitter, files *loader) *render.Layers {
	if !isLayered(e) {
		return nil
	}
	c := layerCompiler{effect: fx, emitter: e, files: files, overruns: [2]bool{e.Render.TileLength > 0 || e.Render.Scroll != 0}}
	return c.compile()
}

func overrunsOf(mesh *render.Mesh) (overruns [2]bool) {
	const slack = 1e-3
	for i := 0; mesh != nil && i < len(mesh.Vertices); i++ {
		for axis, at := range mesh.Vertices[i].UV {
			overruns[axis] = overruns[axis] || at < -slack || at > 1+slack
		}
	}
	return overruns
}

func (c *layerCompiler) compile() *render.Layers {
	m := &c.emitter.Material
	l := &render.Layers{
		AlphaFrom: channels[m.AlphaFrom], GradientMap: gradientTexture(c.effect.Colored(m.GradientMap)),
		Soft: m.Softness != effect.Number{}, Cutout: float32(m.Cutout),
	}
	if f := m.Flow; f != nil {
		l.Flow = c.layer("flow", f.Texture, f.Channel, asDirection, &f.UV)
		c.overruns = [2]bool{true, true}
	}
	l.Main = c.placed(&m.UV)
	if d := m.Detail; d != nil {
		l.Detail = c.layer("detail", d.Texture, d.Channel, asColor, &d.UV)
		l.DetailBlend = detailBlends[d.Blend]
	}
	if k := m.Mask; k != nil {
		l.Mask = c.layer("mask", k.Texture, k.Channel, asValue, &k.UV)
	}
	if e := m.Erosion; e != nil {
		l.Erosion = c.layer("erosion", e.Texture, e.Channel, asValue, &e.UV)
		l.EdgeWidth = float32(e.EdgeWidth)
	}
	if d := m.Distortion; d != nil {
		l.Distortion = c.layer("distortion", d.Texture, d.Channel, asDirection, &d.UV)
		l.DistortionOpacity = float32(d.Opacity)
	}
	if d := m.Displace; d != nil && c.isMesh {
		l.Displace = c.layer("displace", d.Texture, d.Channel, asValue, &d.UV)
	}
	if f := m.Fresnel; f != nil && c.isMesh {
		l.FresnelPower = float32(f.Power)
	}
	return l
}

func (c *layerCompiler) layer(key string, name effect.Texture, channel effect.LayerChannel, auto func(*render.Texture) render.Channel, uv *effect.UV) render.Layer {
	l := c.placed(uv)
	l.Texture, _ = c.files.texture(name, "material."+key+".texture")
	l.Channel = channels[effect.Channel(channel)]
	if channel == effect.LayerAuto {
		l.Channel = auto(l.Texture)
	}
	if r := &c.emitter.Render; r.Mipmaps && r.Filter != effect.FilterNearest {
		l.MaxLevel = texels.MaxLevel(l.Texture.Image().Rect.Size(), nil)
	}
	return l
}

// placed gives a layer without its texture. An axis that never leaves the texture is clamped, or the
// far edge would bleed into the shape's outermost pixels.
func (c *layerCompiler) placed(uv *effect.UV) render.Layer {
	var none effect.Number
	l := render.Layer{TilingU: float32(uv.Tiling.X), TilingV: float32(uv.Tiling.Y), Rotates: uv.Rotation != none, Polar: uv.Polar}
	wrap := func(overruns bool, tiling float64, offset, scroll effect.Number, overLife curves.Curve) render.Wrap {
		if overruns || l.Rotates || l.Polar || tiling < 0 || tiling > 1 || offset != none || scroll != none || !overLife.IsZero() {
			return wraps[uv.Wrap]
		}
		return render.WrapClamp
	}
	l.WrapU = wrap(c.overruns[0], uv.Tiling.X, uv.Offset.X, uv.Scroll.X, uv.OffsetOverLife.X)
	l.WrapV = wrap(c.overruns[1], uv.Tiling.Y, uv.Offset.Y, uv.Scroll.Y, uv.OffsetOverLife.Y)
	return l
}

// These choose the channel that suits a texture, for each use of a layer.

func asColor(*render.Texture) render.Channel { return render.ChannelAlpha }

func asValue(t *render.Texture) render.Channel {
	if t.Opaque() {
		return render.ChannelBrightness
	}
	return render.ChannelAlpha
}

func asDirection(t *render.Texture) render.Channel {
	if t.Opaque() {
		return render.ChannelRedGreen
	}
	for pixel := range slices.Chunk(t.Image().Pix, 4) {
		if pixel[0] != pixel[3] || pixel[1] != pixel[3] {
			return render.ChannelRedGreen
		}
	}
	return render.ChannelAlpha
}

// gradientLevels gives a gradient map a texel for each brightness that a texture can hold.
const gradientLevels = 256

func gradientTexture(gradient curves.Gradient) *render.Texture {
	if gradient.IsZero() {
		return nil
	}
	row := image.NewNRGBA(image.Rect(0, 0, gradientLevels, 1))
	for x := range gradientLevels {
		row.SetNRGBA(x, 0, gradient.At(float64(x)/(gradientLevels-1)))
	}
	return render.NewTexture(row)
}
