package pixi

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// maxSheetSide is in pixels.
const maxSheetSide = 4096

// texture gives the emitter its picture, and reports the size of a frame.
func (r *emitterConfig) texture(e *effect.Emitter) image.Point {
	pictures := r.pictures()
	if len(pictures) > 1 && slices.ContainsFunc(pictures, func(p draft.Picture) bool { return p.Name != "" }) {
		if cell, ok := r.pack(e, pictures); ok {
			r.art.animate(e)
			return cell
		}
		r.Note(draft.LeftOut, r.art.setting, "the textures do not fit a sheet of %d px; only the first is used", maxSheetSide)
	}
	e.Texture = pictures[0].Name
	return image.Pt(pictures[0].Width, pictures[0].Height)
}

// pictures gives at least one.
func (r *emitterConfig) pictures() (found []draft.Picture) {
	for _, name := range r.art.names {
		picture, ok := r.Find(name, name+".png", "images/"+name, "images/"+name+".png")
		if !ok {
			picture = r.StandIn(r.art.setting, name)
		}
		found = append(found, picture)
	}
	if len(found) > 0 {
		return found
	}
	// The game hands over the textures. The second name is that of the PixiJS editor's own.
	picture, ok := r.Find(r.Effect.Name+".png", "particle.png")
	if !ok {
		return []draft.Picture{r.StandIn("texture (the file names none)", r.Effect.Name+".png")}
	}
	r.Note(draft.Missing, "texture", "the file names none; %s, found beside it, stands in", picture.Name)
	return []draft.Picture{picture}
}

// pack centres each picture in a cell of a grid, so that all keep their own sizes at one scale.
func (r *emitterConfig) pack(e *effect.Emitter, pictures []draft.Picture) (cell image.Point, ok bool) {
	for _, p := range pictures {
		cell = image.Pt(max(cell.X, p.Width), max(cell.Y, p.Height))
	}
	columns := min(int(math.Ceil(math.Sqrt(float64(len(pictures)*cell.Y)/float64(cell.X)))), len(pictures))
	rows := (len(pictures) + columns - 1) / columns
	if max(columns*cell.X, rows*cell.Y) > maxSheetSide {
		return cell, false
	}
	sheet := image.NewNRGBA(image.Rect(0, 0, columns*cell.X, rows*cell.Y))
	for i, p := range pictures {
		corner := image.Pt(i%columns*cell.X+(cell.X-p.Width)/2, i/columns*cell.Y+(cell.Y-p.Height)/2)
		draw.Draw(sheet, image.Rect(0, 0, p.Width, p.Height).Add(corner), r.pixels(p), image.Point{}, draw.Src)
	}
	e.Texture = r.keep("frames", sheet)
	e.Frames = effect.Frames{Columns: columns, Rows: rows}
	return cell, true
}

// pixels gives a picture's content, or a soft dot for a stand-in.
func (r *emitterConfig) pixels(p draft.Picture) image.Image {
	if texture, err := decode.Texture(r.Files[string(p.Name)]); err == nil {
		return texture.Image()
	}
	dot := image.NewAlpha(image.Rect(0, 0, p.Width, p.Height))
	radius := float64(p.Width) / 2
	for y := range p.Height {
		for x := range p.Width {
			out := math.Hypot(float64(x)+0.5-radius, float64(y)+0.5-radius) / radius
			dot.SetAlpha(x, y, color.Alpha{A: uint8(255 * max(1-out, 0))})
		}
	}
	return dot
}

// keep puts a picture that was made here beside the effect.
func (r *emitterConfig) keep(purpose string, picture image.Image) effect.Texture {
	var data bytes.Buffer
	// Neither can fail: the picture is in memory, not empty, and no larger than a texture may be.
	_ = png.Encode(&data, picture)
	kept, _ := r.Keep(r.Effect.Name+"-"+purpose+".png", data.Bytes())
	return kept.Name
}
