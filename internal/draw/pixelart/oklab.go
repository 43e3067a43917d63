package pixelart

import (
	"image/color"
	"math"
	"sync"
)

// one is 1 in the fixed point of linear light and of a lab.
const one = 1<<16 - 1

// A lab is a colour in Oklab, or the difference of two. Equal distances there look about equally large.
type lab [3]int64

func (c lab) minus(d lab) lab { return lab{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }
func (c lab) dot(d lab) int64 { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }

// weighedDot is dot with colour counting for more than lightness, much as in [distance].
func (c lab) weighedDot(d lab) int64 { return c[0]*d[0] + 6*(c[1]*d[1]+c[2]*d[2]) }

func (c lab) chroma() int64 { return int64(math.Sqrt(float64(c[1]*c[1] + c[2]*c[2]))) }

// distance gives the squared difference of two colours, whose chromas are known. A wrong hue counts most, and a
// wrong lightness least: a yellow in shadow may be orange, but never green.
func distance(c, d lab, chromaOfC, chromaOfD int64) int64 {
	const chromaWeight, hueWeight = 3, 8
	miss := c.minus(d)
	chroma := (chromaOfC - chromaOfD) * (chromaOfC - chromaOfD)
	hue := max(miss[1]*miss[1]+miss[2]*miss[2]-chroma, 0)
	return miss[0]*miss[0] + chromaWeight*chroma + hueWeight*hue
}

// clashes reports whether a colour would show as specks in another: it is no grey, and its hue is over 45° away.
func clashes(c, speck lab) bool {
	const greyest = one / 20
	return speck.chroma() > greyest && 10*(c[1]*speck[1]+c[2]*speck[2]) < 7*c.chroma()*speck.chroma()
}

// A matrix is in ten-thousandths.
type matrix [3]lab

func (m *matrix) times(c lab) lab {
	return lab{m[0].dot(c) / 10000, m[1].dot(c) / 10000, m[2].dot(c) / 10000}
}

var (
	linearToCones = matrix{{4122, 5363, 515}, {2119, 6807, 1074}, {883, 2817, 6300}}
	conesToLab    = matrix{{2105, 7936, -41}, {19780, -24286, 4506}, {259, 7828, -8087}}
)

type transferTables struct {
	linear   [256]uint16
	cubeRoot [one + 1]uint16
}

var transfer = sync.OnceValue(func() *transferTables {
	t := new(transferTables)
	for i := range t.linear {
		level := float64(i) / 255
		light := level / 12.92
		if level > 0.04045 {
			light = math.Pow((level+0.055)/1.055, 2.4)
		}
		t.linear[i] = uint16(math.Round(light * one))
	}
	for i := range t.cubeRoot {
		t.cubeRoot[i] = uint16(math.Round(math.Cbrt(float64(i)/one) * one))
	}
	return t
})

func labOf(c color.NRGBA) lab {
	t := transfer()
	cones := linearToCones.times(lab{int64(t.linear[c.R]), int64(t.linear[c.G]), int64(t.linear[c.B])})
	for i, response := range cones {
		cones[i] = int64(t.cubeRoot[response])
	}
	return conesToLab.times(cones)
}
