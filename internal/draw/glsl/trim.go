package glsl

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/render"
)

// maxTrimmed is the most regions that are trimmed in a batch, or remembered for a texture.
// With all their levels they fit the smallest buffer texture.
const maxTrimmed = 2048

// Trims remembers, for regions of one texture, the part of each that is not empty at each level.
// Quads are cut down to that part: a third of a typical sprite's pixels would draw nothing.
type Trims map[render.Region][]render.Region

// AppendRegions lists the texels of the Regions sampler: each of a batch's regions, followed by its trims up
// to a level if the variant uses them. The trims are those of the batch's texture.
func (v *Variant) AppendRegions(table []render.Region, batch *render.Batch, all Trims) []render.Region {
	if !v.trims {
		return append(table, batch.Regions...)
	}
	if len(all) > maxTrimmed {
		clear(all)
	}
	levels := UsableLevels(batch.Texture, batch.MaxLevel) + 1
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
	visible := inner
	for visible.Dy() > 1 && blank(pixels, image.Rect(visible.Min.X, visible.Min.Y, visible.Max.X, visible.Min.Y+1)) {
		visible.Min.Y++
	}
	for visible.Dy() > 1 && blank(pixels, image.Rect(visible.Min.X, visible.Max.Y-1, visible.Max.X, visible.Max.Y)) {
		visible.Max.Y--
	}
	for visible.Dx() > 1 && blank(pixels, image.Rect(visible.Min.X, visible.Min.Y, visible.Min.X+1, visible.Max.Y)) {
		visible.Min.X++
	}
	for visible.Dx() > 1 && blank(pixels, image.Rect(visible.Max.X-1, visible.Min.Y, visible.Max.X, visible.Max.Y)) {
		visible.Max.X--
	}
	// Filtering spreads visible texels by half a texel. A texel at the edge is clamped out to the region's own.
	part := render.Region{Right: 1, Bottom: 1}
	across := func(x float32) float32 { return (x/float32(size.X) - region.Left) / (region.Right - region.Left) }
	down := func(y float32) float32 { return (y/float32(size.Y) - region.Top) / (region.Bottom - region.Top) }
	if visible.Min.X > inner.Min.X {
		part.Left = across(float32(visible.Min.X) - 0.5)
	}
	if visible.Max.X < inner.Max.X {
		part.Right = across(float32(visible.Max.X) + 0.5)
	}
	if visible.Min.Y > inner.Min.Y {
		part.Top = down(float32(visible.Min.Y) - 0.5)
	}
	if visible.Max.Y < inner.Max.Y {
		part.Bottom = down(float32(visible.Max.Y) + 0.5)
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
