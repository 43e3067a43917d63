package diagnose

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
)

// texturePeaks has the most that each channel of a texture comes to, from 0 to 1.
type texturePeaks map[*render.Texture][4]float32

func (t texturePeaks) of(texture *render.Texture, channel render.Channel) float32 {
	peaks, known := t[texture]
	if !known {
		var most [4]uint8
		for pixel := range slices.Chunk(texture.Image().Pix, 4) {
			most = [4]uint8{max(most[0], pixel[0]), max(most[1], pixel[1]), max(most[2], pixel[2]), max(most[3], pixel[3])}
		}
		for i, value := range most {
			peaks[i] = float32(value) / 255
		}
		t[texture] = peaks
	}
	switch channel {
	case render.ChannelAlpha:
		return peaks[3]
	case render.ChannelBrightness:
		return max(peaks[0], peaks[1], peaks[2])
	case render.ChannelGreen:
		return peaks[1]
	case render.ChannelBlue:
		return peaks[2]
	default:
		return peaks[0]
	}
}

// ofLayers says which of a batch's layers hides a particle wherever its textures are read, if any does.
func (t texturePeaks) ofLayers(b *render.Batch, record int, tint color.NRGBA) visibility {
	l := b.Layers
	if l == nil {
		return visible
	}
	strengths := b.Values.Row(record, render.RowStrengths)
	hides := func(layer *render.Layer, strength float32) bool {
		return layer.Texture != nil && strength >= 1 && t.of(layer.Texture, layer.Channel) == 0
	}
	alpha, eaten := float32(tint.A)/255, strengths[3]
	if b.Erodes && len(b.Instances) > 0 {
		eaten += float32(b.Instances[record].Erosion) / 255
	} else if b.Erodes {
		alpha, eaten = 1, eaten+1-alpha
	}
	switch {
	case l.AlphaFrom != render.ChannelAlpha && t.of(b.Texture, l.AlphaFrom) == 0:
		return hiddenByChannel
	case l.DetailBlend == render.DetailMultiply && hides(&l.Detail, strengths[1]):
		return hiddenByDetail
	case hides(&l.Mask, strengths[2]):
		return hiddenByMask
	case l.Erosion.Texture != nil && eaten > 0 && eaten >= t.of(l.Erosion.Texture, l.Erosion.Channel):
		return eroded
	case b.Blend == render.BlendOpaque && alpha < l.Cutout:
		return cutOut
	case still.OnlyDistorts(&b.Material) && b.Values.Row(record, render.RowAmounts)[1] == 0:
		return unshifted
	}
	return visible
}
