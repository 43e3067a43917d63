package raster

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

// A filler is what one worker fills shapes with.
type filler struct {
	frame, nextFrame   sampler
	texels, nextTexels span.Texels
}

var (
	wholeTexture = render.Region{Right: 1, Bottom: 1}
	untinted     = span.Tint{span.Full, span.Full, span.Full, span.Full}
)

// fill draws a shape's rows within one tile.
func (b *filler) fill(into *image.RGBA, s *shape, outline []point, top, bottom int) {
	mix := b.load(s)
	tint, shaded := untinted, !s.uniformTint || s.batch.Erodes
	if !shaded {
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
			if mix > 0 {
				b.nextFrame.sample(&b.nextTexels, count, s, centreX, centreY)
				span.Mix(b.texels[:count], b.nextTexels[:], mix)
			}
			if shaded {
				s.shade(b.texels[:count], centreX, centreY)
			}
			span.Blend(into.Pix[y*into.Stride+4*x:][:4*count], &b.texels, &tint, s.batch.Blend)
		}
	}
}

// load readies the samplers, and gives how much of the next frame shows.
func (b *filler) load(s *shape) (mix uint8) {
	if s.instance == nil {
		b.frame.load(s, wholeTexture, wholeTexture)
		return 0
	}
	region := s.batch.Regions[s.instance.Frame]
	b.frame.load(s, region, region)
	if s.instance.FrameMix > 0 {
		b.nextFrame.load(s, s.batch.Regions[s.instance.NextFrame], region)
	}
	return s.instance.FrameMix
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

// shade erodes and tints a run of texels, where one tint for them all will not do.
func (s *shape) shade(texels []uint32, x, y float64) {
	tint, hardness := s.tint, 1/float64(s.batch.ErosionSoftness)
	var starts [4]float64
	for c := range starts {
		starts[c] = s.gradients[red+c].at(x, y)
	}
	for i, texel := range texels {
		if texel == 0 {
			continue
		}
		if along, w := float64(i), 1.0; !s.uniformTint {
			if !s.affine {
				w = 1 / s.inverseW.at(x+along, y)
			}
			for c := range tint {
				tint[c] = (starts[c] + float64(s.gradients[red+c].across*along)) * w
			}
		}
		strength, opacity := 1.0, tint[3]
		if s.batch.Erodes {
			erosion, solid := 1-opacity, float64(texel>>24)/255
			if s.instance != nil {
				erosion = float64(s.instance.Erosion) / 255
			} else {
				opacity = 1
			}
			if solid <= erosion || solid == 0 {
				texels[i] = 0
				continue
			}
			strength = clamp((solid-erosion)*hardness, 0, 1) / solid
		}
		texels[i] = scaled(texel, tint[0]*strength) | scaled(texel>>8, tint[1]*strength)<<8 |
			scaled(texel>>16, tint[2]*strength)<<16 | scaled(texel>>24, opacity*strength)<<24
	}
}

// scaled multiplies the lowest byte.
func scaled(channels uint32, by float64) uint32 {
	return uint32(clamp(float64(float64(uint8(channels))*by)+0.5, 0, 255))
}
