package unity

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

const softDot effect.Texture = effect.BuiltinPrefix + "dot"

// A texture is a picture beside the effect, with what its .meta says of drawing it.
type texture struct {
	name effect.Texture
	size image.Point
	// settings are its TextureImporter's, or nil.
	settings *serial.Node
	// flipbook is the grid that Unity cuts it into, to make an array or a volume of it.
	flipbook effect.Frames
	opaque   bool
	// soft is set if more of it is translucent than opaque.
	soft bool
	// glows is set if it was premultiplied, and had light where it was clear.
	glows bool
	err   error
}

// An alphaUse is what a shader makes of a texture's alpha.
type alphaUse int

const (
	alphaAsImported alphaUse = iota
	alphaDropped
	alphaPremultiplied
)

type textureKey struct {
	guid    string
	alpha   alphaUse
	fade    luminanceFade
	recolor recoloring
	// gain, if set, multiplies the alpha.
	gain float64
}

// texture gives the one that a reference points at, and reports one that cannot be had.
func (c *conversion) texture(s *system, ref serial.Ref, alpha alphaUse) (texture, bool) {
	return c.textureFor(s, ref, textureKey{alpha: alpha}, "a soft dot stands in")
}

// textureFor is [conversion.texture] as a key repaints it. instead says what happens if it is missing.
func (c *conversion) textureFor(s *system, ref serial.Ref, key textureKey, instead string) (texture, bool) {
	if isBuiltin(ref) {
		if ref.ID != defaultParticleTexture && ref.ID != defaultSystemTexture {
			c.note(s, draft.Approximated, "the built-in texture "+strconv.FormatInt(ref.ID, 10), "a soft dot stands in")
		}
		return texture{name: softDot}, true
	}
	key.guid = ref.GUID
	t, known := c.textures[key]
	if !known {
		t = c.readTexture(s, key)
		c.textures[key] = t
	}
	switch name := "the texture " + c.project.nameOf(ref.GUID); {
	case t.err != nil:
		c.note(s, draft.Missing, name, "%v; %s", t.err, instead)
	case t.glows:
		c.note(s, draft.Approximated, name, "where it is brighter than its alpha it covers what lies behind, and does not only add light")
	}
	return t, t.err == nil
}

func (c *conversion) readTexture(s *system, key textureKey) texture {
	name := c.project.nameOf(key.guid)
	if ending := path.Ext(name); ending != "" && !slices.Contains(decode.ImageEndings, strings.ToLower(ending)) {
		return texture{err: errors.New("it is not " + decode.ImageFormats)}
	}
	data, err := c.project.read(key.guid)
	if err != nil {
		return texture{err: err}
	}
	kept, err := c.draft.Keep(name, data)
	if err != nil {
		return texture{err: err}
	}
	if !c.spendPixels(int64(kept.Width) * int64(kept.Height)) {
		return texture{err: c.project.refusal}
	}
	pixels, err := straightPixels(data)
	if err != nil {
		return texture{err: err}
	}
	t := texture{name: kept.Name, size: pixels.Rect.Size(), settings: c.importSettings(s, key.guid, "TextureImporter")}
	const flat = 1
	if t.settings.Get("textureShape").IntOr(flat) != flat {
		t.flipbook = effect.Frames{Columns: min(max(t.settings.Get("flipbookColumns").Int(), 1), kept.Width), Rows: min(max(t.settings.Get("flipbookRows").Int(), 1), kept.Height)}
	}
	if t.repaint(pixels, key) {
		suffix := "-alpha.png"
		if key.recolor.mode != colorMultiply {
			suffix = "-color.png"
		}
		kept, t.err = c.keepPixels(strings.TrimSuffix(name, path.Ext(name))+suffix, pixels)
		t.name = kept.Name
	}
	t.opaque = pixels.Opaque()
	return t
}

// mostPainted bounds the work on a texture that many materials repaint, which the draft counts only once.
const mostPainted = 4 * limits.EffectPixels

func (c *conversion) spendPixels(count int64) bool {
	c.painted += count
	if c.painted > mostPainted {
		c.project.refusal = assets.ErrTooManyPixels
	}
	return c.painted <= mostPainted
}

// importSettings gives those of a file's .meta, and reports one that cannot be read.
func (c *conversion) importSettings(s *system, guid, importer string) *serial.Node {
	settings, err := c.project.importSettings(guid, importer)
	if err != nil {
		c.note(s, draft.LeftOut, c.project.nameOf(guid)+".meta", "%v", err)
	}
	return settings
}

// straightPixels decodes an image, and keeps the colour of what is clear.
func straightPixels(data []byte) (*image.NRGBA, error) {
	picture, err := decode.Image(data)
	if err != nil {
		return nil, err
	}
	if straight, ok := picture.(*image.NRGBA); ok {
		return straight, nil
	}
	straight := image.NewNRGBA(picture.Bounds())
	draw.Draw(straight, straight.Rect, picture, straight.Rect.Min, draw.Src)
	return straight, nil
}

// repaint gives pixels the colour and alpha that Unity draws them with, and reports whether any has changed.
func (t *texture) repaint(pixels *image.NRGBA, key textureKey) (changed bool) {
	use, fade := key.alpha, key.fade
	softness := 0
	const none, fromInput, fromGrey, rounding = 0, 1, 2, 8
	source := fromInput
	if t.settings.Get("grayScaleToAlpha").Bool() {
		source = fromGrey
	}
	source = t.settings.Get("alphaUsage").IntOr(source)
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		before := [4]uint8(pixel)
		switch {
		case use == alphaDropped || source == none:
			pixel[3] = 255
		case source == fromGrey:
			pixel[3] = uint8((int(pixel[0]) + int(pixel[1]) + int(pixel[2])) / 3)
		}
		if fade != (luminanceFade{}) {
			pixel[3] = uint8(math.Round(float64(pixel[3]) * fade.of(color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2]})))
		}
		if key.recolor.mode != colorMultiply {
			c := key.recolor.of(fractions(color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2]})).NRGBA()
			copy(pixel, []uint8{c.R, c.G, c.B})
		}
		if key.gain > 0 {
			pixel[3] = uint8(min(math.Round(float64(pixel[3])*key.gain), 255))
		}
		if pixel[3] == 255 {
			softness--
		} else if pixel[3] > 0 {
			softness++
		}
		if use == alphaPremultiplied {
			cover := slices.Max(pixel)
			t.glows = t.glows || cover-pixel[3] > rounding
			for i := range 3 {
				pixel[i] = uint8(int(pixel[i]) * 255 / max(int(cover), 1))
			}
			pixel[3] = cover
		}
		changed = changed || before != [4]uint8(pixel)
	}
	t.soft = softness > 0
	return changed
}

func (c *conversion) keepPixels(name string, pixels image.Image) (draft.Picture, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, pixels); err != nil {
		return draft.Picture{}, err
	}
	return c.draft.Keep(name, file.Bytes())
}

// whiteTexture is what a shader draws with none.
func (c *conversion) whiteTexture() effect.Texture {
	const side = 4
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	kept, _ := c.keepPixels("white.png", pixels) // It fails only past a limit, which the draft reports.
	return kept.Name
}

func (t texture) applyFilter(r *effect.Render) {
	const point = 0
	if t.settings.Get("textureSettings.filterMode").IntOr(-1) == point {
		r.Filter = effect.FilterNearest
	} else if t.settings.Get("mipmaps.enableMipMap").IntOr(1) == 0 {
		r.Mipmaps = false
	}
}

// applyWrap sets what lies past the texture's edges, if the coordinates can get there.
func (t texture) applyWrap(uv *effect.UV, onMesh bool) {
	const clamp, mirror, mirrorOnce = 1, 2, 3
	still := uv.Tiling == effect.Tiling{X: 1, Y: 1} && uv.Offset == effect.Offset{} && uv.Scroll == effect.Scroll{} &&
		uv.OffsetOverLife.X.IsZero() && uv.OffsetOverLife.Y.IsZero()
	if still && !onMesh || uv.Wrap != effect.WrapRepeat {
		return
	}
	sampler := t.settings.Get("textureSettings")
	axis := "wrapU"
	if uv.Tiling.X == 1 && uv.Offset.X == (effect.Number{}) && uv.Scroll.X == (effect.Number{}) && uv.OffsetOverLife.X.IsZero() {
		axis = "wrapV"
	}
	switch sampler.Get(axis).IntOr(sampler.Get("wrapMode").Int()) {
	case clamp:
		uv.Wrap = effect.WrapClamp
	case mirror, mirrorOnce:
		uv.Wrap = effect.WrapMirror
	}
}
