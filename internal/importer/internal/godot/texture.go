package godot

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// paintedSide is the most pixels across a generated texture. It is still drawn at its own size.
const paintedSide = 256

// A sprite is a texture or a region of one, with the size that Godot draws it at. The zero sprite
// is no texture, and one with a size but no name is the soft dot.
type sprite struct {
	draft.Picture
	region effect.Region
	// filter is set if the texture itself picks one.
	filter textureFilter
}

func (o *object) sprite(key string) sprite {
	texture := o.resource(key)
	if texture == nil {
		return sprite{}
	}
	sprites := o.scene.sprites
	if _, known := sprites[texture]; !known {
		sprites[texture] = sprite{} // An atlas may name itself.
		sprites[texture] = texture.asSprite(o.label+": "+key, o.properties[key].file.version)
	}
	return sprites[texture]
}

func (o *object) asSprite(setting string, version int) sprite {
	d := o.scene.draft
	switch {
	case o.path != "":
		if picture, ok := d.Find(o.scene.places(o.path)...); ok {
			s := sprite{Picture: picture}
			if version == 3 {
				s.filter = o.scene.importedFilter(o.path)
			}
			return s
		}
		if !slices.ContainsFunc(o.scene.places(o.path), o.scene.source.Files.Has) {
			return sprite{Picture: d.StandIn(setting, o.path)}
		}
	case o.is("CanvasTexture"):
		s := o.sprite("diffuse_texture")
		s.filter = o.filter("texture_filter", canvasItemFilters)
		return s
	case o.is("AtlasTexture"):
		return o.atlas()
	case o.is("GradientTexture2D"):
		return o.painted(64, 64)
	case o.is("GradientTexture1D"):
		return o.painted(256, 1)
	case o.is("GradientTexture"):
		return o.painted(2048, 1)
	}
	o.skip("")
	d.Note(draft.Missing, setting, "the %s cannot be read; a soft dot stands in until it is saved as a PNG", o.title())
	return sprite{Picture: draft.Picture{Width: 32, Height: 32}}
}

// title names a resource by its class and any file.
func (o *object) title() string {
	if o.path == "" {
		return o.class
	}
	return fmt.Sprintf("%s %q", o.class, o.path)
}

func (o *object) atlas() sprite {
	s := o.sprite("atlas")
	r := o.numbers("region", 4)
	o.skip("flags", "filter_clip")
	if r == nil || r[2] < 1 || r[3] < 1 {
		return s
	}
	x, y := s.region.X+int(r[0]), s.region.Y+int(r[1])
	whole := image.Rect(0, 0, s.Width, s.Height).Add(image.Pt(s.region.X, s.region.Y))
	if part := image.Rect(x, y, x+int(r[2]), y+int(r[3])).Intersect(whole); s.Name != "" && !part.Empty() {
		s.region = effect.Region{X: part.Min.X, Y: part.Min.Y, Width: part.Dx(), Height: part.Dy()}
	}
	s.Width, s.Height = int(r[2]), int(r[3])
	return s
}

// painted draws a gradient texture.
func (o *object) painted(usualWidth, usualHeight float64) sprite {
	width, height := int(o.within("width", usualWidth, 1, 16384)), int(o.within("height", usualHeight, 1, 16384))
	colours := o.ramp("gradient")
	fill := o.choice("fill", 0)
	repeat := o.choice("repeat", 0)
	back := o.vector("fill_from", vector{}).scaled(-1)
	way := o.vector("fill_to", vector{1, 0}).plus(back)
	o.skip("use_hdr", "flags")
	picture := image.NewNRGBA(image.Rect(0, 0, min(width, paintedSide), min(height, paintedSide)))
	last := picture.Rect.Max.Sub(image.Pt(1, 1))
	for y := range last.Y + 1 {
		for x := range last.X + 1 {
			at := vector{float64(x) / float64(max(last.X, 1)), float64(y) / float64(max(last.Y, 1))}.plus(back)
			picture.SetNRGBA(x, y, colours.at(fillOffset(at, way, fill, repeat)).bytes())
		}
	}
	s := sprite{Picture: o.scene.keep("gradient", picture)}
	s.Width, s.Height = width, height
	return s
}

// fillOffset gives how far along its gradient a point lies, for a linear, radial or square fill.
func fillOffset(at, way vector, fill, repeat int) (offset float64) {
	switch {
	case way.length() < 1e-9:
	case fill == 1:
		offset = at.length() / way.length()
	case fill == 2:
		offset = max(math.Abs(at[0]), math.Abs(at[1])) / max(math.Abs(way[0]), math.Abs(way[1]))
	default:
		offset = at.dot(way) / way.dot(way)
	}
	switch repeat {
	case 1:
		return offset - math.Floor(offset)
	case 2:
		return math.Abs(math.Remainder(offset, 2))
	}
	return offset
}

// keep puts a generated image beside the effect.
func (s *scene) keep(stem string, picture image.Image) draft.Picture {
	var data bytes.Buffer
	_ = png.Encode(&data, picture)                     // An image with pixels encodes,
	kept, _ := s.draft.Keep(stem+".png", data.Bytes()) // and then decodes.
	return kept
}
