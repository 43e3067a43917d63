package effekseer

import (
	"bytes"
	"image"
	"image/png"
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// A pictureKey says how a texture is altered: each channel is multiplied by a gain, and a bias added.
type pictureKey struct {
	source     draft.Picture
	suffix     string
	gain, bias [3]float64
	// flatten lays it on black first.
	flatten bool
	// harden makes opaque whatever is not wholly clear.
	harden bool
}

// texture keeps an image that a setting names. It has no name if there is none.
func (a *appearance) texture(setting, name string) draft.Picture {
	if name == "" {
		return draft.Picture{}
	}
	picture, found := a.c.draft.Find(name, strings.TrimSuffix(name, path.Ext(name))+".png")
	if !found {
		if setting == "ColorTexture" {
			a.note(draft.Missing, setting, "the texture %q was not found, or could not be read; a soft dot stands in", name)
			return draft.Picture{Name: effect.BuiltinPrefix + "dot"}
		}
		a.note(draft.Missing, setting, "the texture %q was not found, or could not be read", name)
	}
	return picture
}

// paint makes a small texture. Its outer pixels have the colours at 0 and 1.
func (c *conversion) paint(stem string, width, height int, at func(u, v float64) fit.RGBA) effect.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, at(float64(x)/float64(max(width-1, 1)), float64(y)/float64(max(height-1, 1))).NRGBA())
		}
	}
	return c.putPicture(stem, picture)
}

func (c *conversion) putPicture(stem string, picture image.Image) effect.Texture {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture) // A buffer takes all, and the picture has pixels.
	return effect.Texture(c.draft.Put(stem, ".png", file.Bytes()))
}

// altered makes a changed copy of a texture, or gives the texture itself if no more can be made.
func (a *appearance) altered(key pictureKey) effect.Texture {
	looks := &a.c.looks
	if made, known := looks.pictures[key]; known {
		return made.Name
	}
	name := string(key.source.Name)
	if looks.pixels += key.source.Width * key.source.Height; looks.pixels > limits.EffectPixels/4 {
		a.note(draft.Approximated, "Texture", "there are too many textures to adapt, so it is used as it is")
		return key.source.Name
	}
	texture, err := decode.Texture(a.c.draft.Files[name])
	if err != nil {
		return key.source.Name // It is a built-in that stands in.
	}
	from := texture.Image()
	to := image.NewNRGBA(from.Rect)
	for i := 0; i < len(from.Pix); i += 4 {
		alpha := from.Pix[i+3]
		if key.flatten {
			alpha = 255
		}
		to.Pix[i+3] = alpha
		if key.harden && alpha > 0 {
			to.Pix[i+3] = 255
		}
		for part, gain := range key.gain {
			straight := float64(from.Pix[i+part]) / float64(max(alpha, 1))
			to.Pix[i+part] = uint8(min(straight*gain+key.bias[part], 1)*255 + 0.5)
		}
	}
	if looks.pictures == nil {
		looks.pictures = map[pictureKey]draft.Picture{}
	}
	looks.pictures[key] = draft.Picture{Name: a.c.putPicture(strings.TrimSuffix(name, path.Ext(name))+"-"+key.suffix, to)}
	return looks.pictures[key].Name
}

func (c *conversion) translucent(picture draft.Picture) bool {
	if _, known := c.looks.translucent[picture.Name]; !known {
		if c.looks.translucent == nil {
			c.looks.translucent = map[effect.Texture]bool{}
		}
		c.looks.translucent[picture.Name] = c.draft.Translucent(picture)
	}
	return c.looks.translucent[picture.Name]
}
