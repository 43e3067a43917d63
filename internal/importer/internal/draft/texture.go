package draft

import (
	"bytes"
	"path"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/decode"
	"github.com/fxeditor/fxeditor/internal/effect"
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
			if name = strings.ReplaceAll(name, `\`, "/"); bare {
				name = path.Base(name)
			}
			if data, err := d.source.Files.ReadFile(name); err == nil {
				if picture, err := d.Keep(name, data); err == nil {
					return picture, true
				}
			}
		}
	}
	return Picture{}, false
}

// Keep puts an image beside the effect, under a plain form of its name, if it decodes.
func (d *Draft) Keep(name string, data []byte) (Picture, error) {
	texture, err := decode.Texture(data)
	if err != nil {
		return Picture{}, err
	}
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	stem, ending := plain(strings.TrimSuffix(name, path.Ext(name))), endingOf(data)
	name = stem + ending
	for n := 2; d.Files[name] != nil && !bytes.Equal(d.Files[name], data); n++ {
		name = stem + "-" + strconv.Itoa(n) + ending
	}
	d.Files[name] = data
	picture := Picture{Name: effect.Texture(name)}
	picture.Width, picture.Height = texture.Size()
	return picture, nil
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

// plain drops what some file system would refuse or read as a path.
func plain(stem string) string {
	stem = strings.Trim(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, strings.ToValidUTF8(stem, "-")), ". ")
	if stem == "" || len(stem) > 100 {
		return "texture"
	}
	return stem
}

// endingOf goes by content, as embedded images are often misnamed.
func endingOf(data []byte) string {
	switch data[0] {
	case 0x89:
		return ".png"
	case 0xff:
		return ".jpg"
	case 'R':
		return ".webp"
	}
	return ".tiff"
}
