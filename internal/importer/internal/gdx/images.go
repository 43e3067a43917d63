package gdx

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	maxImages    = 256
	maxSheetSide = 4096
	// gutter keeps the frames of a sheet from bleeding into each other.
	gutter = 2
)

// proportions say how large a frame is drawn, against the first image, whose height is aspect times its width.
type proportions struct{ width, height, aspect float64 }

// images gives the emitter its texture: the first image, or a sheet of them all.
func (c *conversion) images() proportions {
	pictures := c.findImages()
	if len(pictures) == 0 {
		return proportions{1, 1, 1}
	}
	first := pictures[0]
	drawn := proportions{1, 1, float64(first.Height) / float64(first.Width)}
	c.to.Texture = first.Name
	if len(pictures) == 1 {
		if c.from.premultiplied {
			c.keep(string(first.Name), c.pixels(first))
		}
		return drawn
	}
	cell, joined := c.join(pictures)
	switch {
	case !joined:
		c.note(draft.LeftOut, imageTitle, "all but the first: a sheet of them would be over %d pixels a side", maxSheetSide)
	case c.from.spriteMode == "random":
		c.to.StartFrame.Max = float64(len(pictures) - 1)
	default:
		for i := range pictures {
			c.to.FrameSequence = append(c.to.FrameSequence, i)
		}
		drawn.width, drawn.height = float64(cell.X)/float64(first.Width), float64(cell.Y)/float64(first.Height)
	}
	return drawn
}

// findImages looks beside the effect, as libGDX does: the folders in a file are those of its author's machine.
func (c *conversion) findImages() (pictures []draft.Picture) {
	names := c.from.images
	most := maxImages
	if c.from.spriteMode == "single" {
		most = 1
	}
	if len(names) == 0 {
		c.note(draft.Missing, imageTitle, "no image is named; a soft dot stands in")
	} else if len(names) > most {
		c.note(draft.LeftOut, imageTitle, "sprite mode %s shows only the first %d of %d", c.from.spriteMode, most, len(names))
		names = names[:most]
	}
	var missing []string
	for _, name := range names {
		name = path.Base(strings.ReplaceAll(name, `\`, "/"))
		if picture, ok := c.draft.Find(name, strings.TrimSuffix(name, path.Ext(name))+".png"); ok {
			pictures = append(pictures, picture)
		} else {
			missing = append(missing, name)
		}
	}
	for _, name := range missing {
		if len(pictures) == 0 {
			c.draft.StandIn(c.to.Name+": "+imageTitle, name)
		} else {
			c.note(draft.Missing, imageTitle, "the texture %q was not found; the others are shown without it", name)
		}
	}
	return pictures
}

// join makes a sheet the emitter's texture, and gives the size of its largest frame. An animation
// keeps its images at one scale, so each has a whole cell; a random one is stretched to the particle.
func (c *conversion) join(pictures []draft.Picture) (cell image.Point, ok bool) {
	for _, p := range pictures {
		cell = image.Pt(max(cell.X, p.Width), max(cell.Y, p.Height))
	}
	columns := int(math.Ceil(math.Sqrt(float64(len(pictures)))))
	rows := (len(pictures) + columns - 1) / columns
	pitch := cell.Add(image.Pt(gutter, gutter))
	if max(columns*pitch.X, rows*pitch.Y)-gutter > maxSheetSide {
		return cell, false
	}
	sheet := image.NewNRGBA(image.Rect(0, 0, columns*pitch.X-gutter, rows*pitch.Y-gutter))
	for i, p := range pictures {
		corner := image.Pt(i%columns*pitch.X, i/columns*pitch.Y)
		size := image.Pt(p.Width, p.Height)
		region := image.Rectangle{Max: cell}.Add(corner)
		place := image.Rectangle{Max: size}.Add(corner).Add(cell.Sub(size).Div(2))
		draw.Draw(sheet, place, c.pixels(p), image.Point{}, draw.Src)
		if c.from.spriteMode == "random" {
			region = place
			if !c.from.yScale.active && p.Width*pictures[0].Height != p.Height*pictures[0].Width {
				c.note(draft.Approximated, imageTitle, "all are drawn in the proportions of the first")
			}
		}
		c.to.Frames.Regions = append(c.to.Frames.Regions, effect.Region{X: region.Min.X, Y: region.Min.Y, Width: region.Dx(), Height: region.Dy()})
	}
	first := string(pictures[0].Name)
	c.keep(strings.TrimSuffix(first, path.Ext(first))+"-sheet.png", sheet)
	return cell, true
}

// pixels decodes a picture. One whose colours are already multiplied by its alpha is read as such.
func (c *conversion) pixels(p draft.Picture) image.Image {
	straight := image.NewNRGBA(image.Rect(0, 0, p.Width, p.Height))
	if decoded, _, err := image.Decode(bytes.NewReader(c.draft.Files[string(p.Name)])); err == nil {
		draw.Draw(straight, straight.Rect, decoded, decoded.Bounds().Min, draw.Src)
	}
	if !c.from.premultiplied {
		return straight
	}
	for pix := straight.Pix; len(pix) > 0; pix = pix[4:] {
		if max(pix[0], pix[1], pix[2]) > pix[3] {
			c.note(draft.Approximated, "premultipliedAlpha", "%s is not premultiplied, and is drawn as if the game had done that", p.Name)
			return straight
		}
	}
	return &image.RGBA{Pix: straight.Pix, Stride: straight.Stride, Rect: straight.Rect}
}

func (c *conversion) keep(name string, pixels image.Image) {
	var file bytes.Buffer
	err := png.Encode(&file, pixels)
	var kept draft.Picture
	if err == nil {
		kept, err = c.draft.Keep(name, file.Bytes())
	}
	c.to.Texture = kept.Name
	if err != nil {
		c.note(draft.Missing, imageTitle, "%s could not be made (%v); a soft dot stands in", name, err)
	}
}
