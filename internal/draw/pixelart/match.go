package pixelart

import (
	"image/color"
	"math"
	"slices"
)

// bayer is the order in which the pixels of a 4×4 tile turn to a second colour. It is fixed to the frame,
// so what stands still does not shimmer.
var bayer = [4][4]int64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

const tilePixels = 16

// A mix stands for a colour by the palette's nearest, with some pixels of each tile in a second.
type mix struct {
	nearest, second color.NRGBA
	pixels          int64
}

// A matcher finds colours in a palette, on one goroutine.
type matcher struct {
	palette []color.NRGBA
	labs    []lab
	chromas []int64
	// dither is in 255ths.
	dither int64
	known  map[color.NRGBA]mix
}

func newMatcher(palette []color.NRGBA, dither uint8) *matcher {
	m := &matcher{palette: palette, dither: int64(dither), known: map[color.NRGBA]mix{}}
	for _, c := range palette {
		m.labs = append(m.labs, labOf(c))
		m.chromas = append(m.chromas, labOf(c).chroma())
	}
	return m
}

// at gives the palette's colour for one pixel.
func (m *matcher) at(c color.NRGBA, x, y int) color.NRGBA {
	const mostKnown = 1 << 16
	found, ok := m.known[c]
	if !ok {
		if len(m.known) == mostKnown {
			clear(m.known)
		}
		found = m.mixFor(labOf(c))
		m.known[c] = found
	}
	if bayer[y&3][x&3] < found.pixels {
		return found.second
	}
	return found.nearest
}

// nearest gives the index of a colour's best match and its squared distance, leaving out the index except.
func (m *matcher) nearest(c lab, except int) (best int, least int64) {
	least = math.MaxInt64
	chroma := c.chroma()
	for i, candidate := range m.labs {
		if d := distance(c, candidate, chroma, m.chromas[i]); i != except && d < least {
			best, least = i, d
		}
	}
	return best, least
}

// mixFor pairs the nearest colour with the one that best makes up its error.
func (m *matcher) mixFor(c lab) mix {
	// The contrast of a pair counts against it, or far colours would be sprinkled in for a small gain.
	const contrastDiscount = 4
	first, _ := m.nearest(c, -1)
	miss := c.minus(m.labs[first])
	best := mix{nearest: m.palette[first]}
	var most int64
	for i, second := range m.labs {
		step := second.minus(m.labs[first])
		along, length := miss.weighedDot(step), step.weighedDot(step)
		if along <= 0 || m.dither == 0 || clashes(c, second) {
			continue
		}
		pixels := (along*tilePixels + length/2) / length
		gain := pixels*(2*along*tilePixels-pixels*length) - pixels*(tilePixels-pixels)*length/contrastDiscount
		if gain > most {
			most = gain
			best.second = m.palette[i]
			// Less dithering narrows the band of mixed pixels about the midpoint of the two.
			best.pixels = tilePixels/2 - (tilePixels/2-pixels)*255/m.dither
		}
	}
	return best
}

// WithoutClosest gives a palette less the colour that another can best stand in for, and that colour.
func WithoutClosest(palette []color.NRGBA) ([]color.NRGBA, color.NRGBA) {
	m := newMatcher(palette, 0)
	closest, least := 0, int64(math.MaxInt64)
	for i, c := range m.labs {
		if _, d := m.nearest(c, i); d <= least {
			closest, least = i, d
		}
	}
	return slices.Delete(slices.Clone(palette), closest, closest+1), palette[closest]
}
