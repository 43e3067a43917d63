package draft

import (
	"crypto/sha256"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Picture is a texture of the draft, with its size in pixels.
type Picture struct {
	Name          effect.Texture
	Width, Height int
}

// Find looks for an image under each of some paths from the source's folder, and then under its
// bare name there. If it finds one that decodes, it keeps it.
func (d *Draft) Find(paths ...string) (Picture, bool) {
	for _, bare := range []bool{false, true} {
		for _, name := range paths {
			name = strings.ReplaceAll(name, `\`, "/")
			if bare {
				name = path.Base(name)
			}
			if _, tried := d.pictures[name]; !tried {
				d.pictures[name] = d.readPicture(name)
			}
			if picture := d.pictures[name]; picture.Name != "" {
				return picture, true
			}
		}
	}
	return Picture{}, false
}

func (d *Draft) readPicture(name string) (picture Picture) {
	if data, ok := d.readAsset(name); ok {
		picture, _ = d.Keep(name, data) // Another path may lead to a better one.
	}
	return picture
}

// Keep puts an image beside the effect, under a plain form of its name, if it decodes.
func (d *Draft) Keep(name string, data []byte) (Picture, error) {
	content := sha256.Sum256(data)
	picture, known := d.kept[content]
	if !known {
		size, err := decode.TextureSize(data)
		if err != nil {
			return Picture{}, err
		}
		if !d.spent.spend(&d.spent.pixels, int64(size.X*size.Y), limits.EffectPixels, assets.ErrTooManyPixels) {
			return Picture{}, d.spent.refusal
		}
		if _, err := decode.Texture(data); err != nil {
			return Picture{}, err
		}
		picture = Picture{Width: size.X, Height: size.Y}
		d.kept[content] = picture
	}
	// The ending goes by content, as embedded images are often misnamed.
	picture.Name = effect.Texture(d.Put(assets.PlainStem(name), decode.ImageEnding(data), data))
	return picture, nil
}

// Translucent reports whether a picture of the draft has a pixel that is neither clear nor opaque.
func (d *Draft) Translucent(picture Picture) bool {
	texture, err := decode.Texture(d.Files[string(picture.Name)])
	if err != nil {
		return false
	}
	for pixel := range slices.Chunk(texture.Image().Pix, 4) {
		if pixel[3] > 0 && pixel[3] < math.MaxUint8 {
			return true
		}
	}
	return false
}

// StandIn reports a texture that could not be had, and gives the soft dot at a usual size.
func (d *Draft) StandIn(setting, name string) Picture {
	if name == "" {
		d.Note(Missing, setting, "no texture is named; a soft dot stands in")
	} else {
		d.Note(Missing, setting, "the texture %q was not found; a soft dot stands in", name)
	}
	return Picture{Width: 32, Height: 32}
}
