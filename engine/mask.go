package engine

import (
	"math/bits"
	"slices"
)

// A Mask is the pixels of a ShapeMask, kept in a little over two bits each.
// It never changes, so simulations may share one.
type Mask struct {
	width, height  int
	solid, outline pixelSet
}

// NewMask gives the pixels for which solid holds, counted from the top left. It asks once about each.
func NewMask(width, height int, solid func(x, y int) bool) *Mask {
	if width <= 0 || height <= 0 || solid == nil {
		return &Mask{}
	}
	m := &Mask{width: width, height: height}
	m.solid = newPixelSet(width, height, solid)
	m.outline = newPixelSet(width, height, func(x, y int) bool {
		return m.has(x, y) && (!m.has(x-1, y) || !m.has(x+1, y) || !m.has(x, y-1) || !m.has(x, y+1))
	})
	return m
}

func (m *Mask) has(x, y int) bool {
	pixel := y*m.width + x
	return x >= 0 && x < m.width && y >= 0 && y < m.height && m.solid.words[pixel/64]>>(pixel%64)&1 != 0
}

const wordsPerTally = 8

// A pixelSet is a bit for each pixel, row by row, with running totals to find the nth quickly.
type pixelSet struct {
	words []uint64
	// tallies holds how many pixels come before each group of words.
	tallies []int
	count   int
}

func newPixelSet(width, height int, holds func(x, y int) bool) pixelSet {
	set := pixelSet{words: make([]uint64, (width*height+63)/64)}
	for y := range height {
		for x := range width {
			if pixel := y*width + x; holds(x, y) {
				set.words[pixel/64] |= 1 << (pixel % 64)
			}
		}
	}
	set.tallies = make([]int, 0, len(set.words)/wordsPerTally+1)
	for i, word := range set.words {
		if i%wordsPerTally == 0 {
			set.tallies = append(set.tallies, set.count)
		}
		set.count += bits.OnesCount64(word)
	}
	return set
}

// nth gives the place in the image of the set's nth pixel, counted from 0.
func (p *pixelSet) nth(n int) int {
	after, _ := slices.BinarySearch(p.tallies, n+1)
	n -= p.tallies[after-1]
	i := (after - 1) * wordsPerTally
	for ; n >= bits.OnesCount64(p.words[i]); i++ {
		n -= bits.OnesCount64(p.words[i])
	}
	word := p.words[i]
	for range n {
		word &= word - 1
	}
	return i*64 + bits.TrailingZeros64(word)
}
