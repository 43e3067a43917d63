package movie

import (
	"cmp"
	"math"
	"slices"
)

// A GIF has 256 indices, and the last is kept for clear pixels.
const (
	paletteColours = 255
	clearIndex     = 255
)

// A swatch is a colour and how much it matters.
type swatch struct {
	colour rgb
	weight int64
}

// choosePalette adds colours to the fixed ones. It cuts the group of swatches that is worst served
// by its mean until there are enough, and then lets the means settle (k-means).
func choosePalette(fixed []rgb, swatches []swatch) []rgb {
	groups := []group{groupOf(swatches)}
	for len(fixed)+len(groups) < paletteColours {
		worst := 0
		for i := range groups {
			if groups[i].spread > groups[worst].spread {
				worst = i
			}
		}
		if groups[worst].spread == 0 {
			break
		}
		low, high := groups[worst].cut()
		groups[worst] = low
		groups = append(groups, high)
	}
	colours := slices.Clone(fixed)
	for _, g := range groups {
		colours = append(colours, g.mean)
	}
	const settlings = 4
	for range settlings {
		served := make([][]swatch, len(colours))
		for _, s := range swatches {
			i := nearest(colours, s.colour)
			served[i] = append(served[i], s)
		}
		for i := len(fixed); i < len(colours); i++ {
			if len(served[i]) > 0 {
				colours[i] = groupOf(served[i]).mean
			}
		}
	}
	return colours
}

type group struct {
	swatches []swatch
	mean     rgb
	// spread is the squared error along the widest channel.
	spread int64
	widest int
}

func groupOf(swatches []swatch) group {
	var sum, spreads rgb
	var weight int64
	for _, s := range swatches {
		weight += s.weight
		for i, value := range s.colour {
			sum[i] += value * s.weight
		}
	}
	mean := divide(sum, weight)
	for _, s := range swatches {
		for i, miss := range s.colour.minus(mean) {
			spreads[i] += miss * miss * sensitivity[i] * s.weight
		}
	}
	spread := slices.Max(spreads[:])
	return group{swatches, mean, spread, slices.Index(spreads[:], spread)}
}

// cut divides a group at its mean, across its widest channel.
func (g group) cut() (low, high group) {
	value := func(s swatch) int64 { return s.colour[g.widest] }
	slices.SortStableFunc(g.swatches, func(a, b swatch) int { return cmp.Compare(value(a), value(b)) })
	// A rounded mean may equal the lowest value, and neither half may be empty.
	threshold := max(g.mean[g.widest], value(g.swatches[0])+1)
	at := slices.IndexFunc(g.swatches, func(s swatch) bool { return value(s) >= threshold })
	return groupOf(g.swatches[:at]), groupOf(g.swatches[at:])
}

func nearest(colours []rgb, c rgb) (best int) {
	least := int64(math.MaxInt64)
	for i, candidate := range colours {
		miss := c.minus(candidate)
		if distance := dot(miss, miss); distance < least {
			best, least = i, distance
		}
	}
	return best
}
