package projectpanel

import (
	"context"
	"image"
	"path/filepath"
	"slices"

	"golang.org/x/image/draw"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	// Pictures are large enough for a tile at 200% scale.
	pictureWidth, pictureHeight = 225, 225 * pictureShape
	// mostKept bounds the pictures that are kept out of view, to about 30 MB.
	mostKept = 240
)

// A Thumbnailer draws effects.
type Thumbnailer interface {
	// DrawThumbnail is for a background goroutine. It gives nil if nothing can be drawn, or if ctx ends.
	DrawThumbnail(ctx context.Context, fx *effect.Effect, files *assets.Set, width, height int) *image.RGBA
	PlayThumbnail(fx *effect.Effect, files *assets.Set, width, height int, show func(*image.RGBA)) (stop func())
}

// thumbnails draws the pictures of the files in view, one at a time, so that scrolling past a file costs nothing.
type thumbnails struct {
	background, post func(func())
	changed          func()
	thumbnailer      Thumbnailer

	// stills has nil for a file that cannot be drawn. drawn has its keys, oldest first.
	stills        map[*projectindex.File]*image.RGBA
	drawn, wanted []*projectindex.File
	drawing       *projectindex.File
	cancel        context.CancelFunc

	playing *projectindex.File
	frame   *image.RGBA
	stop    func()
}

func (t *thumbnails) pictureOf(f *projectindex.File) *image.RGBA {
	if f == t.playing && t.frame != nil {
		return t.frame
	}
	return t.stills[f]
}

func (t *thumbnails) want(files []*projectindex.File) {
	t.wanted = files
	if t.drawing != nil && !slices.Contains(files, t.drawing) {
		t.cancel()
	}
	next := slices.IndexFunc(files, func(f *projectindex.File) bool {
		_, known := t.stills[f]
		return !known
	})
	if next < 0 || t.drawing != nil || t.thumbnailer == nil {
		return
	}
	f, thumbnailer := files[next], t.thumbnailer
	ctx, cancel := context.WithCancel(context.Background())
	t.drawing, t.cancel = f, cancel
	t.background(func() {
		var still *image.RGBA
		defer t.post(func() { // Also after a panic, or no other would be drawn.
			if still != nil || ctx.Err() == nil {
				t.keep(f, still)
			}
			cancel()
			t.drawing = nil
			t.changed()
		})
		still = drawStill(ctx, thumbnailer, f)
	})
}

func (t *thumbnails) keep(f *projectindex.File, still *image.RGBA) {
	// Each save of a file is a new File. An earlier one that is still wanted stays, or it would be drawn again.
	t.drawn = slices.DeleteFunc(t.drawn, func(old *projectindex.File) bool {
		outdated := old.Path == f.Path && !slices.Contains(t.wanted, old)
		if outdated {
			delete(t.stills, old)
		}
		return outdated
	})
	t.stills[f] = still
	t.drawn = append(t.drawn, f)
	if len(t.drawn) > mostKept+len(t.wanted) {
		oldest := slices.IndexFunc(t.drawn, func(f *projectindex.File) bool { return !slices.Contains(t.wanted, f) })
		delete(t.stills, t.drawn[oldest])
		t.drawn = slices.Delete(t.drawn, oldest, oldest+1)
	}
}

// play plays one effect's thumbnail, or none for nil.
func (t *thumbnails) play(f *projectindex.File) {
	if f == t.playing || t.thumbnailer == nil {
		return
	}
	if t.stop != nil {
		t.stop()
	}
	t.playing, t.frame, t.stop = f, nil, nil
	if f == nil {
		return
	}
	t.background(func() {
		opened, err := ondisk.Open(f.Path)
		t.post(func() {
			if err == nil && t.playing == f && t.stop == nil {
				t.stop = t.thumbnailer.PlayThumbnail(opened.File.Effect, opened.Assets, pictureWidth, pictureHeight, func(frame *image.RGBA) {
					t.frame = frame
					t.changed()
				})
			}
		})
	})
}

// meshStand shows one mesh, lit and seen from a corner.
const meshStand = `emitters:
  - {name: mesh, rate: 0, bursts: [{time: 0, count: 1}], lifetime: 1, speed: 0, size: 1, blend: opaque, texture: "builtin:square", tint: "#b8bcc8",
     render: {mode: mesh, shading: 0.8, order: depth, tilt: {x: 20, y: 35}}}`

func drawStill(ctx context.Context, thumbnailer Thumbnailer, f *projectindex.File) *image.RGBA {
	folder, name := assets.Disk(filepath.Dir(f.Path)), filepath.Base(f.Path)
	switch f.Kind {
	case projectindex.Texture:
		if texture, err := folder.Texture(effect.Texture(name)); err == nil {
			return fitted(texture.Image())
		}
	case projectindex.Palette:
		if colors, err := folder.Palette(effect.PaletteFile(name)); err == nil {
			return stripesOf(colors)
		}
	case projectindex.Mesh:
		stand, err := effect.Parse("", []byte(meshStand))
		if _, unreadable := folder.Mesh(effect.Mesh(name)); err == nil && unreadable == nil {
			fx := decl.With(stand.Effect, effect.EmitterPath(0).Key("render.mesh"), effect.Mesh(name))
			return thumbnailer.DrawThumbnail(ctx, fx, folder, pictureWidth, pictureHeight)
		}
	case projectindex.Effect:
		if opened, err := ondisk.Open(f.Path); err == nil {
			return thumbnailer.DrawThumbnail(ctx, opened.File.Effect, opened.Assets, pictureWidth, pictureHeight)
		}
	}
	return nil
}

// fitted gives a texture's thumbnail. A small one keeps its hard pixels.
func fitted(texture *image.RGBA) *image.RGBA {
	const border = 8
	picture := image.NewRGBA(image.Rect(0, 0, pictureWidth, pictureHeight))
	draw.Draw(picture, picture.Rect, image.NewUniform(style.Well), image.Point{}, draw.Src)
	width, height := float64(texture.Rect.Dx()), float64(texture.Rect.Dy())
	scale := min((pictureWidth-2*border)/width, (pictureHeight-2*border)/height)
	size := image.Pt(max(1, int(width*scale)), max(1, int(height*scale)))
	var scaler draw.Scaler = draw.BiLinear
	if scale > 1 {
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(picture, image.Rectangle{Max: size}.Add(picture.Rect.Max.Sub(size).Div(2)), texture, texture.Rect, draw.Over, nil)
	return picture
}
