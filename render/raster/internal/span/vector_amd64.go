//go:build !purego

package span

import (
	"golang.org/x/sys/cpu"

	"github.com/fxeditor/fxeditor/render"
)

var vectorised = cpu.X86.HasAVX2

func (s *Source) vectorSample(into *Texels, count int, u, v, du, dv int32) bool {
	if !vectorised {
		return false
	}
	// The assembly reads texels in pairs, from two rows. In a picture of one row, they are the same row.
	below := 4 * int(s.stride)
	if below >= len(s.pixels) {
		below = 0
	}
	switch {
	case s.stride > 1:
		sampleAVX2(&into[0], count, &s.pixels[0], &s.pixels[below], &s.stride, u, v, du, dv)
	case below == 0:
		for i := range into[:count] {
			into[i] = s.texel(0)
		}
	default:
		return false
	}
	return true
}

// blendShuffles are a blend mode as the assembly takes it, for two pixels of sixteen bits a channel.
// Adding and subtracting have their own loops. Each other mode gives added + d·(1 − covering),
// and both are shuffles of the source's bytes.
type blendShuffles struct{ added, covering [16]byte }

// none makes a shuffle give 0.
const none = 0x80

func shuffle(channels ...byte) (order [16]byte) {
	for i := range 8 {
		order[2*i], order[2*i+1] = channels[i%4]|byte(i/4*8), none
	}
	return order
}

var shufflesByBlend = func() [4]blendShuffles {
	const r, g, b, a = 0, 2, 4, 6
	light := shuffle(r, g, b, none)
	return [...]blendShuffles{
		render.BlendAlpha:    {shuffle(r, g, b, a), shuffle(a, a, a, a)},
		render.BlendMultiply: {light, shuffle(a, a, a, none)},
		render.BlendScreen:   {light, light},
	}
}()

func vectorBlend(row []byte, texels *Texels, tint *Tint, mode render.Blend) bool {
	if !vectorised || mode > render.BlendSubtract {
		return false
	}
	first, count := &texels[0], len(row)/4
	switch mode {
	case render.BlendAdditive:
		addAVX2(&row[0], first, count, &tint[0])
	case render.BlendSubtract:
		subtractAVX2(&row[0], first, count, &tint[0])
	default:
		blendAVX2(&row[0], first, count, &tint[0], &shufflesByBlend[mode].added[0], mode == render.BlendMultiply)
	}
	return true
}
