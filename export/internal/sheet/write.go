package sheet

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Trims tells whether Write goes through a sequence a first time, to trim its frames.
func Trims(settings effect.Sheet) bool { return settings.Layout == effect.LayoutPacked }

// WithFullRows chooses a grid's columns, if they are left open, so that it has a cell for each frame and no more.
func WithFullRows(settings effect.Sheet, sequence *frames.Sequence) effect.Sheet {
	if settings.Columns == 0 && !Trims(settings) {
		settings.Columns = rulesOf(settings).fullColumns(sequence.Count, sequence.Size)
	}
	return settings
}

// Write stages a sequence as the sheet at path, with further pages and their descriptions beside it.
func Write(ctx context.Context, sequence *frames.Sequence, settings effect.Sheet, path string, out *output.Transaction) error {
	first := filepath.Base(path)
	ending := filepath.Ext(first)
	if strings.EqualFold(ending, ".json") || strings.EqualFold(ending, ".tres") {
		return fmt.Errorf("cannot write %s: a sheet is named by its picture, so end the name in .png", path)
	}
	w := writer{sequence: sequence, settings: settings, rules: rulesOf(settings), folder: filepath.Dir(path), out: out}
	pages, err := w.arrange(ctx)
	if err != nil {
		return err
	}
	w.atlas = atlas{
		name: strings.TrimSuffix(first, ending), firstImage: first, pages: pages, size: sequence.Size,
		pivot: [2]float64{sequence.Pivot.X / float64(sequence.Size.X), sequence.Pivot.Y / float64(sequence.Size.Y)},
		fps:   sequence.FPS, loops: sequence.Loops, premultiplied: sequence.Premultiplied,
		start: sequence.Start, blend: sequence.Blend, layers: sequence.Layers,
	}
	if err := w.describe(); err != nil {
		return err
	}
	if err := w.removeSparePages(); err != nil {
		return err
	}
	return w.paint(ctx)
}

func rulesOf(settings effect.Sheet) rules {
	r := rules{
		packed: Trims(settings), columns: settings.Columns, padding: settings.Padding,
		largest: settings.MaxSize, powerOfTwo: settings.PowerOfTwo,
	}
	if r.packed {
		// Trimmed frames show right up to their edges, so filtering would mix any two that touched.
		r.padding = max(r.padding, 1)
	}
	return r
}

type writer struct {
	sequence *frames.Sequence
	settings effect.Sheet
	rules    rules
	atlas    atlas
	folder   string
	out      *output.Transaction
}

func (w writer) arrange(ctx context.Context) ([]page, error) {
	kept := slices.Repeat([]image.Rectangle{{Max: w.sequence.Size}}, w.sequence.Count)
	if w.rules.packed {
		err := w.sequence.Each(ctx, func(k int, frame *image.RGBA) error {
			kept[k] = trim(frame, blankByte(w.sequence.Blend))
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return w.rules.arrange(kept)
}

// paint stages each page as soon as its last frame is drawn.
func (w writer) paint(ctx context.Context) error {
	var canvas *image.NRGBA
	number := 0
	return w.sequence.Each(ctx, func(k int, frame *image.RGBA) error {
		page := w.atlas.pages[number]
		index := k - page.places[0].frame
		if index == 0 {
			blank := bytes.Repeat([]byte{blankByte(w.sequence.Blend)}, 4*page.size.X*page.size.Y)
			canvas = &image.NRGBA{Pix: blank, Stride: 4 * page.size.X, Rect: image.Rectangle{Max: page.size}}
		}
		w.paste(canvas, page.places[index], w.sequence.Stored(frame))
		if index < len(page.places)-1 {
			return nil
		}
		path := filepath.Join(w.folder, w.atlas.image(number))
		number++
		return w.out.Write(path, func(to io.Writer) error { return png.Encode(cancellable{ctx, marker.InPNG(to)}, canvas) })
	})
}

// paste copies bytes, since image/draw would go through premultiplied colour and lose some.
func (w writer) paste(canvas *image.NRGBA, p place, frame *image.NRGBA) {
	for y := range p.kept.Dy() {
		row := frame.Pix[frame.PixOffset(p.kept.Min.X, p.kept.Min.Y+y):][:4*p.kept.Dx()]
		copy(canvas.Pix[canvas.PixOffset(p.at.X, p.at.Y+y):], row)
	}
	// In a premultiplied sheet, colour under a clear pixel is light.
	if w.settings.Bleed && !w.sequence.Premultiplied {
		bleed(canvas, p.region().Inset(-w.rules.padding))
	}
}

// A cancellable lets the artist stop a large page, which takes seconds to compress.
type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.to.Write(data)
}

func (w writer) describe() error {
	if w.settings.JSON {
		if strings.ContainsAny(w.atlas.name, `\#?%`) {
			w.out.Warn(`a browser takes \, #, ? and %% in a file's name for parts of an address, `+
				"so a web game may not find %s", w.atlas.firstImage)
		}
		for number := range w.atlas.pages {
			err := w.stage(w.atlas.file(number, ".json"), `"frames"`, func(to io.Writer) error { return w.atlas.writeJSON(to, number) })
			if err != nil {
				return err
			}
		}
	}
	form, wanted := godotForms[w.settings.Godot]
	if !wanted {
		return nil
	}
	if strings.Contains(w.atlas.name, `\`) {
		w.out.Warn(`Godot takes \ in a file's name for the end of a folder's, so it will not find %s`, w.atlas.firstImage)
	}
	return w.stage(w.atlas.file(0, ".tres"), `"SpriteFrames"`, func(to io.Writer) error { return w.atlas.writeGodot(to, form) })
}

// stage replaces only a file that holds the mark of its own kind. The artist never named this one, and
// fire.json may well be some other tool's.
func (w writer) stage(name, mark string, fill func(io.Writer) error) error {
	path := filepath.Join(w.folder, name)
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() && old.Size() > 0 {
		if text, err := os.ReadFile(path); err == nil && !bytes.Contains(text, []byte(mark)) {
			return fmt.Errorf("cannot write %s: it holds something other than a sprite sheet; move it, or name the sheet differently", path)
		}
	}
	return w.out.Write(path, fill)
}

// removeSparePages takes away the pages that an earlier, longer export left.
func (w writer) removeSparePages() error {
	for _, ending := range []string{".png", ".json"} {
		for number := len(w.atlas.pages); ; number++ {
			path := filepath.Join(w.folder, w.atlas.file(number, ending))
			if _, err := os.Lstat(path); err != nil {
				break
			}
			if err := w.out.Remove(path); err != nil {
				return err
			}
		}
	}
	return nil
}
