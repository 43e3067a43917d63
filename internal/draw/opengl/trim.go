//go:build cgo

package opengl

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/render"
)

// mostTrimmed is the most regions that are trimmed in a batch, or remembered for a texture.
// With all their levels they fit the smallest buffer texture.
const mostTrimmed = 2048

// trims remembers, for regions of one texture, the part of each that is not empty at each level.
// Quads are cut down to that part: a third of a typical sprite's pixels would draw nothing.
type trims map[render.Region][]render.Region

// appendTable lists each region, followed by its trims up to a level.
func (all trims) appendTable(table []render.Region, batch *render.Batch) []render.Region {
	if len(all) > mostTrimmed {
		clear(all)
	}
	levels := usableLevels(batch) + 1
	for _, region := range batch.Regions {
		for level := len(all[region]); level < levels; level++ {
			all[region] = append(all[region], trim(batch.Texture.Level(level), region))
		}
		table = append(append(table, region), all[region][:levels]...)
	}
	return table
}

// trim gives the part of a region, in fractions of it, outside which every sample is zero.
func trim(pixels *image.RGBA, region render.Region) render.Region {
	size := pixels.Rect.Size()
	inner := texels.Inside(region, size.X, size.Y)
	ink := inner
	for ink.Dy() > 1 && blank(pixels, image.Rect(ink.Min.X, ink.Min.Y, ink.Max.X, ink.Min.Y+1)) {
		ink.Min.Y++
	}
	for ink.Dy() > 1 && blank(pixels, image.Rect(ink.Min.X, ink.Max.Y-1, ink.Max.X, ink.Max.Y)) {
		ink.Max.Y--
	}
	for ink.Dx() > 1 && blank(pixels, image.Rect(ink.Min.X, ink.Min.Y, ink.Min.X+1, ink.Max.Y)) {
		ink.Min.X++
	}
	for ink.Dx() > 1 && blank(pixels, image.Rect(ink.Max.X-1, ink.Min.Y, ink.Max.X, ink.Max.Y)) {
		ink.Max.X--
	}
	// Filtering spreads ink by half a texel. Ink at the edge is clamped out to the region's own.
	part := render.Region{Right: 1, Bottom: 1}
	across := func(x float32) float32 { return (x/float32(size.X) - region.Left) / (region.Right - region.Left) }
	down := func(y float32) float32 { return (y/float32(size.Y) - region.Top) / (region.Bottom - region.Top) }
	if ink.Min.X > inner.Min.X {
		part.Left = across(float32(ink.Min.X) - 0.5)
	}
	if ink.Max.X < inner.Max.X {
		part.Right = across(float32(ink.Max.X) + 0.5)
	}
	if ink.Min.Y > inner.Min.Y {
		part.Top = down(float32(ink.Min.Y) - 0.5)
	}
	if ink.Max.Y < inner.Max.Y {
		part.Bottom = down(float32(ink.Max.Y) + 0.5)
	}
	return part
}

func blank(pixels *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, value := range pixels.Pix[pixels.PixOffset(area.Min.X, y):][:4*area.Dx()] {
			if value != 0 {
				return false
			}
		}
	}
	return true
}
