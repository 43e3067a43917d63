package span

import (
	"encoding/binary"
	"image"
)

const (
	// Longest is the most pixels in one run. The assembly has room for no more.
	Longest = 256
	// One is a texel's width, in the fixed point of positions. Texel centres lie at halves.
	One = 1 << 16
	// Widest is the longest side of a picture that positions can reach across.
	Widest = 1 << 14
)

// Texels holds a run's samples.
type Texels [Longest]uint32

// A Source is the part of a picture that may be sampled.
type Source struct {
	pixels []byte
	window
}

// A window turns positions into texels: one is biased, masked and clamped, and its whole part is
// then a texel's place and the rest the weight of the next.
type window struct {
	stride, bias, mask       int32
	left, right, top, bottom int32
	// lastColumn and lastRow are the last texels that have another after them, or else 0.
	lastColumn, lastRow int32
}

// NewSource keeps sampling to the texels inside a rectangle, which must be within the picture.
func NewSource(picture *image.RGBA, inside image.Rectangle, nearest bool) Source {
	// Weights have eight bits, as on a GPU.
	const weightStep = One >> 8
	s := Source{picture.Pix, window{
		stride: int32(picture.Stride / 4), bias: weightStep/2 - One/2, mask: -weightStep,
		left: int32(inside.Min.X) * One, right: int32(inside.Max.X-1) * One,
		top: int32(inside.Min.Y) * One, bottom: int32(inside.Max.Y-1) * One,
		lastColumn: int32(max(inside.Max.X-2, 0)), lastRow: int32(max(inside.Max.Y-2, 0)),
	}}
	if nearest {
		s.bias, s.mask = 0, -One
	}
	return s
}

// At samples one position.
func (s *Source) At(u, v int32) uint32 {
	u = min(max((u+s.bias)&s.mask, s.left), s.right)
	return s.between(u>>16, (u+One-1)>>16, u, v)
}

// Wrapped is At for a picture that repeats sideways. u is from 0 to the picture's width.
func (s *Source) Wrapped(u, v int32) uint32 {
	u = (u + s.bias) & s.mask
	first := u >> 16
	if first < 0 {
		first = s.stride - 1
	} else if first >= s.stride {
		first = 0
	}
	second := first + 1
	if second == s.stride {
		second = 0
	}
	return s.between(first, second, u, v)
}

func (s *Source) between(first, second, u, v int32) uint32 {
	v = min(max((v+s.bias)&s.mask, s.top), s.bottom)
	upper, lower := v>>16*s.stride, (v+One-1)>>16*s.stride
	a, b, c, d := s.texel(upper+first), s.texel(upper+second), s.texel(lower+first), s.texel(lower+second)
	if a == b && c == d && a == c {
		return a
	}
	across, down := uint64(uint8(u>>8)), uint64(uint8(v>>8))
	return pack(lerp(lerp(spread(a), spread(b), across), lerp(spread(c), spread(d), across), down))
}

func (s *Source) texel(index int32) uint32 {
	return binary.LittleEndian.Uint32(s.pixels[int(index)*4:])
}

func (s *Source) portableSample(into []uint32, u, v, du, dv int32) {
	for i := range into {
		into[i] = s.At(u, v)
		u, v = u+du, v+dv
	}
}

// Mix moves each texel share/255 of the way to another's.
func Mix(texels, others []uint32, share uint8) {
	for i, other := range others[:len(texels)] {
		if texel := texels[i]; texel != other {
			texels[i] = pack(over255(spread(texel)*uint64(255-share) + spread(other)*uint64(share)))
		}
	}
}

// Four channels are worked on at once, each in sixteen bits of a uint64: red, blue, green, alpha.
const (
	ones     = 0x0001_0001_0001_0001
	lowBytes = 0xff * ones
)

func spread(texel uint32) uint64 { return (uint64(texel) | uint64(texel)<<24) & lowBytes }

func pack(channels uint64) uint32 { return uint32(channels | channels>>24) }

func lerp(from, to, weight uint64) uint64 {
	return (from*(256-weight) + to*weight + 128*ones) >> 8 & lowBytes
}

// over255 divides each channel, rounding to the nearest.
func over255(channels uint64) uint64 {
	channels += 128 * ones
	return (channels + channels>>8&lowBytes) >> 8 & lowBytes
}
