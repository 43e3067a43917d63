package main

import (
	"image"
	"image/color"
	"math"
)

// A shader gives the brightness and alpha, both 0 to 1, at a place in a cell.
// x and y run from -1 to 1 with y up; phase runs from 0 up to 1 over a sheet.
type shader func(x, y, phase float64) (grey, alpha float64)

// A picture describes one texture.
type picture struct {
	name          string
	cell          int // pixels along a cell's side
	columns, rows int // of a sheet; 0 for a still picture
	borderless    bool
	shader        shader
}

func (p picture) paint() image.Image {
	columns, rows := max(p.columns, 1), max(p.rows, 1)
	sheet := image.NewNRGBA(image.Rect(0, 0, p.cell*columns, p.cell*rows))
	for y := range sheet.Rect.Dy() {
		for x := range sheet.Rect.Dx() {
			frame := y/p.cell*columns + x/p.cell
			sheet.SetNRGBA(x, y, p.pixel(x%p.cell, y%p.cell, float64(frame)/float64(columns*rows)))
		}
	}
	return withPalette(sheet)
}

func (p picture) pixel(column, row int, phase float64) color.NRGBA {
	// The outermost pixels' centres fall on -1 and 1, where the border fade ends.
	x := 2*float64(column)/float64(p.cell-1) - 1
	y := 1 - 2*float64(row)/float64(p.cell-1)
	grey, alpha := p.shader(x, y, phase)
	if !p.borderless {
		alpha = clamp(alpha) * smoothstep(1, 0.94, max(math.Abs(x), math.Abs(y)))
	}
	a := uint8(math.Round(clamp(alpha) * 255))
	if a == 0 {
		grey = 1 // unseen, and a flat value packs better
	}
	g := uint8(math.Round(clamp(grey)*51)) * 5
	return color.NRGBA{R: g, G: g, B: g, A: a}
}

// withPalette stores an all-white picture as one byte a pixel.
func withPalette(sheet *image.NRGBA) image.Image {
	packed := newWhitePicture(sheet.Rect)
	for i := range packed.Pix {
		if sheet.Pix[4*i] != 255 {
			return sheet
		}
		packed.Pix[i] = sheet.Pix[4*i+3]
	}
	return packed
}

// newWhitePicture returns a white picture whose bytes are its alphas.
func newWhitePicture(bounds image.Rectangle) *image.Paletted {
	palette := make(color.Palette, 256)
	for alpha := range palette {
		palette[alpha] = color.NRGBA{R: 255, G: 255, B: 255, A: uint8(alpha)}
	}
	return image.NewPaletted(bounds, palette)
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }

// smoothstep eases from 0 at from to 1 at to, whichever of them is the larger.
func smoothstep(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// bell is 1 at 0 and has fallen to about a third at the given width.
func bell(v, width float64) float64 { return math.Exp(-v * v / (width * width)) }
