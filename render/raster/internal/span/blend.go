package span

import (
	"encoding/binary"

	"github.com/fxeditor/fxeditor/render"
)

// Full is the channel of a Tint that changes nothing.
const Full = 1<<15 - 1

// A Tint multiplies red, green, blue and alpha, each by 0 to Full.
type Tint [4]uint16

// Untinted changes nothing, and must not be changed.
var Untinted = Tint{Full, Full, Full, Full}

func portableBlend(row []byte, texels []uint32, tint *Tint, mode render.Blend) {
	r, g, b, a := uint32(tint[0]), uint32(tint[1]), uint32(tint[2]), uint32(tint[3])
	for i, texel := range texels {
		if texel == 0 {
			continue
		}
		const half = 1 << 14
		alpha := uint64((texel>>24*a + half) >> 15)
		light := uint64((texel&0xff*r+half)>>15) | uint64((texel>>16&0xff*b+half)>>15)<<16 | uint64((texel>>8&0xff*g+half)>>15)<<32
		pixel := row[i*4 : i*4+4]
		under := spread(binary.LittleEndian.Uint32(pixel))
		switch mode {
		case render.BlendAlpha:
			under = light | alpha<<48 + over255(under*(255-alpha))
		case render.BlendAdditive:
			under += light
		case render.BlendMultiply:
			under = product(under, light) + product(under, lowBytes-alpha*(ones>>16))
		case render.BlendScreen:
			under = light + product(under, lowBytes-light)
		case render.BlendSubtract:
			// A channel keeps its ninth bit unless it goes below 0.
			under = (under | ones<<8) - light
			under &= under >> 8 & ones * 0xff
		}
		saturated := (under | under>>8&ones*0xff) & lowBytes
		binary.LittleEndian.PutUint32(pixel, pack(saturated))
	}
}

func product(a, b uint64) (channels uint64) {
	for shift := 0; shift < 64; shift += 16 {
		channels |= (a >> shift & 0xff) * (b >> shift & 0xff) << shift
	}
	return over255(channels)
}
