package raster

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/shade"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

// A filler is one worker's samplers and scratch space for filling shapes.
type filler struct {
	frame, nextFrame   sampler
	texels, nextTexels span.Texels
	// shader is nil until a frame needs one.
	shader *shade.Shader
}

var (
	wholeTexture = render.Region{Right: 1, Bottom: 1}
	// noInstance is what the pixel stages read on a strip.
	noInstance render.Instance
)

// fill draws a plain shape's rows within one tile.
func (b *filler) fill(target *shade.Target, s *shape, outline []point, top, bottom int) {
	into, m := target.Picture, &s.batch.Material
	particle := b.load(s)
	// A plain shape needs only one tint for all its texels, which span.Blend applies.
	plain := s.uniformTint && !needsPixelStages(m, particle)
	tint := span.Untinted
	if plain {
		for i, share := range s.tint {
			tint[i] = uint16(float64(clamp(share, 0, 1)*span.Full) + 0.5)
		}
	}
	var lefts, rights [tileRows]int
	scanConvert(outline, top, lefts[:bottom-top], rights[:bottom-top])
	for y := top; y < bottom; y++ {
		end := min(rights[y-top], into.Rect.Dx())
		for x := max(lefts[y-top], 0); x < end; x += span.Longest {
			count := min(end-x, span.Longest)
			centreX := float64(x) + 0.5
			centreY := float64(y) + 0.5
			b.frame.sample(&b.texels, count, s, centreX, centreY)
			if particle.FrameMix > 0 {
				b.nextFrame.sample(&b.nextTexels, count, s, centreX, centreY)
				mixFrames(m, particle, b.texels[:count], b.nextTexels[:])
			}
			if !plain {
				pixelStages(m, particle, s, b.texels[:count], centreX, centreY)
			}
			span.Blend(into.Pix[y*into.Stride+4*x:][:4*count], &b.texels, &tint, m.Blend)
			if target.HasLight {
				b.shader.BlendLight(x, y, b.texels[:count], &tint, m.Blend)
			}
		}
	}
}

// load readies the samplers, and gives what the material stages read of the shape.
func (b *filler) load(s *shape) material.Particle {
	if s.instance == nil {
		b.frame.load(s, wholeTexture, wholeTexture)
		return material.Particle{Instance: &noInstance, Strip: true}
	}
	region := s.batch.Regions[s.instance.Frame]
	b.frame.load(s, region, region)
	if s.instance.FrameMix > 0 {
		b.nextFrame.load(s, s.batch.Regions[s.instance.NextFrame], region)
	}
	return material.Particle{Instance: s.instance}
}

// scanConvert finds, for each row from top, the first pixel inside an outline and the first beyond it.
// A centre on a top or left edge is inside, and one on a bottom or right edge is not.
func scanConvert(outline []point, top int, lefts, rights []int) {
	for i := range lefts {
		lefts[i] = math.MaxInt
	}
	previous := outline[len(outline)-1]
	for _, p := range outline {
		upper, lower := previous, p
		previous = p
		if upper.y > lower.y {
			upper, lower = lower, upper
		}
		// All these are whole numbers, so the quotient is the only thing rounded.
		width, height := lower.x-upper.x, lower.y-upper.y
		start := float64(upper.x*height) - float64(upper.y*width)
		for y, end := max(firstPixel(upper.y), top), min(firstPixel(lower.y), top+len(lefts)); y < end; y++ {
			x := firstPixel((start + float64(float64(y*subpixels)*width)) / height)
			lefts[y-top], rights[y-top] = min(lefts[y-top], x), max(rights[y-top], x)
		}
	}
}

// roundToByte takes a channel that runs from 0 to 255.
func roundToByte(channel float64) uint32 { return uint32(clamp(channel+0.5, 0, 255)) }
