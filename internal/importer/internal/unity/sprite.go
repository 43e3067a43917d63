package unity

import (
	"image"
	"image/draw"
	"math"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A sprite is a part of a texture, in pixels from its top left.
type sprite struct {
	texture effect.Texture
	rect    image.Rectangle
}

// sprites gives one texture with a frame for each of some references to sprites. It reports those that cannot be had.
func (c *conversion) sprites(s *system, setting string, refs []*serial.Node) (effect.Texture, effect.Frames, bool) {
	const most = 1024
	if len(refs) > most {
		c.note(s, draft.LeftOut, setting, "there are more than %d sprites", most)
		return "", effect.Frames{}, false
	}
	var found []sprite
	var frames effect.Frames
	oneTexture := true
	for _, node := range refs {
		ref := node.Ref()
		if ref.ID == 0 {
			continue
		}
		t, ok := c.texture(s, ref, alphaAsImported)
		if !ok || isBuiltin(ref) {
			return softDot, effect.Frames{}, false
		}
		rect := t.spriteRect(ref.ID)
		found = append(found, sprite{t.name, rect})
		frames.Regions = append(frames.Regions, effect.Region{X: rect.Min.X, Y: rect.Min.Y, Width: rect.Dx(), Height: rect.Dy()})
		oneTexture = oneTexture && t.name == found[0].texture
	}
	switch {
	case len(found) == 0:
		return "", effect.Frames{}, false
	case oneTexture:
		return found[0].texture, frames, true
	}
	return c.joinSprites(s, setting, found)
}

// spriteRect gives the sprite with an ID, or the whole of a texture that is not cut up.
func (t texture) spriteRect(id int64) image.Rectangle {
	const multiple = 2
	whole := image.Rectangle{Max: t.size}
	if t.settings.Get("spriteMode").Int() != multiple {
		return whole
	}
	name := subAssetName(t.settings, id)
	for _, entry := range t.settings.Get("spriteSheet.sprites").Items() {
		if entry.Get("internalID").Text() != strconv.FormatInt(id, 10) && (name == "" || entry.Get("name").Text() != name) {
			continue
		}
		x, bottom := entry.Get("rect.x").Int(), t.size.Y-entry.Get("rect.y").Int()
		if rect := image.Rect(x, bottom-entry.Get("rect.height").Int(), x+entry.Get("rect.width").Int(), bottom).Intersect(whole); !rect.Empty() {
			return rect
		}
	}
	return whole
}

// subAssetName gives the name that a .meta lists for the ID of a sprite or a mesh, or "".
func subAssetName(settings *serial.Node, id int64) string {
	key := strconv.FormatInt(id, 10)
	for _, entry := range settings.Get("internalIDToNameTable").Items() {
		if first := entry.Get("first").Items(); len(first) > 0 && first[0].Text() == key {
			return entry.Get("second").Text()
		}
	}
	return settings.Get("fileIDToRecycleName." + key).Text()
}

// joinSprites lays those of several textures out on one sheet.
func (c *conversion) joinSprites(s *system, setting string, sprites []sprite) (effect.Texture, effect.Frames, bool) {
	var cell image.Point
	for _, one := range sprites {
		cell = image.Pt(max(cell.X, one.rect.Dx()), max(cell.Y, one.rect.Dy()))
	}
	columns := int(math.Ceil(math.Sqrt(float64(len(sprites)))))
	size := image.Pt(columns*cell.X, (len(sprites)+columns-1)/columns*cell.Y)
	if max(size.X, size.Y) > limits.TextureSide {
		c.note(s, draft.LeftOut, setting, "the sprites do not fit on a sheet of %d pixels", limits.TextureSide)
		return "", effect.Frames{}, false
	}
	sheet := image.NewNRGBA(image.Rectangle{Max: size})
	decoded := map[effect.Texture]*image.NRGBA{}
	var frames effect.Frames
	for i, one := range sprites {
		if decoded[one.texture] == nil {
			decoded[one.texture], _ = straightPixels(c.draft.Files[string(one.texture)]) // It has been decoded before.
		}
		at := image.Pt(i%columns*cell.X, i/columns*cell.Y)
		draw.Draw(sheet, image.Rectangle{Min: at, Max: at.Add(one.rect.Size())}, decoded[one.texture], one.rect.Min, draw.Src)
		frames.Regions = append(frames.Regions, effect.Region{X: at.X, Y: at.Y, Width: one.rect.Dx(), Height: one.rect.Dy()})
	}
	kept, err := c.keepPixels(s.name+"-frames.png", sheet)
	return kept.Name, frames, err == nil
}
