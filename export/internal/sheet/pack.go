package sheet

import (
	"cmp"
	"image"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// blankByte gives every channel of a pixel that changes nothing. A sheet to multiply by is white and not
// clear, since Godot's multiply blend ignores alpha.
func blankByte(blend frames.Blend) uint8 {
	if blend == frames.Multiply {
		return 255
	}
	return 0
}

// trim gives the smallest rectangle round all that a premultiplied frame shows. Added light shows
// though its alpha is 0. A blank frame keeps one pixel, since readers take no size for the whole page.
func trim(frame *image.RGBA, blank uint8) image.Rectangle {
	var shown image.Rectangle
	for y := range frame.Rect.Dy() {
		row := frame.Pix[y*frame.Stride:][:4*frame.Rect.Dx()]
		first := slices.IndexFunc(row, func(value uint8) bool { return value != blank })
		if first < 0 {
			continue
		}
		last := len(row) - 1
		for row[last] == blank {
			last--
		}
		shown = shown.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if shown.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return shown
}

// pack gives the neatest page, among many widths, for frames that fit on the largest.
func (r rules) pack(places []place) page {
	widest := 0
	for _, p := range places {
		widest = max(widest, r.cell(p).X)
	}
	best := r.shelve(places, r.side())
	for width := r.side(); width >= widest; width = r.narrower(width) {
		if tried := r.shelve(places, width); tried.size.Y <= r.side() && neater(tried.size, best.size) {
			best = tried
		}
	}
	return best
}

func (r rules) narrower(width int) int {
	if r.powerOfTwo {
		return width / 2
	}
	return width - 1 - width/64
}

// shelve puts each frame, tallest first, on the first shelf with room. The page is as high as it takes.
func (r rules) shelve(places []place, width int) page {
	places = slices.Clone(places)
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(b.kept.Dy(), a.kept.Dy()) })
	var size image.Point
	var ends []image.Point // where each shelf's next frame goes
	for i, p := range places {
		cell := r.cell(p)
		shelf := slices.IndexFunc(ends, func(end image.Point) bool { return end.X+cell.X <= width })
		if shelf < 0 {
			shelf, ends = len(ends), append(ends, image.Pt(0, size.Y))
			size.Y += cell.Y
		}
		places[i].at = ends[shelf].Add(image.Pt(r.padding, r.padding))
		ends[shelf].X += cell.X
		size.X = max(size.X, ends[shelf].X)
	}
	slices.SortFunc(places, func(a, b place) int { return cmp.Compare(a.frame, b.frame) })
	return page{size: r.rounded(size), places: places}
}
