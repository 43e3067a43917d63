package render

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// These RNG streams give each particle its mix between a curve and its Other. Saved effects depend on them.
const (
	mixErosionStream = 1<<18 + iota
	mixGlowStream
	mixWidthStream
	mixOpacityStream
	mixColorStream
	// mixOfTrack is added to a track's stream, to give that of its curve's mix.
	mixOfTrack = 1 << 12
)

// tableOf and colorsOf give a table, or nil, as the type that can mix it.
func tableOf(t *curves.Table) *curvetable.Curve { return (*curvetable.Curve)(t) }

func colorsOf(t *curves.ColorTable) *curvetable.Gradient { return (*curvetable.Gradient)(t) }

func mixOf(seed uint64, stream, serial uint32) float32 {
	return exact.Roll(exact.Key(seed, stream), serial)
}

func (s *Style) hasMixes() bool {
	return tableOf(s.ErosionOverLife).Other() != nil || tableOf(s.GlowOverLife).Other() != nil
}

// fillMixedInputs gives instances their erosion and glow, where either is between two curves.
func (s *Style) fillMixedInputs(instances []Instance, lives []float32, serials []uint32, seed uint64) {
	erosionKey, glowKey := exact.Key(seed, mixErosionStream), exact.Key(seed, mixGlowStream)
	for i, life := range lives {
		instances[i].Erosion = mixedByteAt(s.ErosionOverLife, life, exact.Roll(erosionKey, serials[i]))
		instances[i].Glow = mixedByteAt(s.GlowOverLife, life, exact.Roll(glowKey, serials[i]))
	}
}

func mixedByteAt(curve *curves.Table, life, mix float32) uint8 {
	if curve == nil {
		return 0
	}
	return toByte(tableOf(curve).MixAt(life, mix))
}

// bandMixes are one band's mixes of the curves along its length.
type bandMixes struct{ width, opacity, color float32 }

func bandMixesOf(seed uint64, serial uint32) bandMixes {
	return bandMixes{mixOf(seed, mixWidthStream, serial), mixOf(seed, mixOpacityStream, serial), mixOf(seed, mixColorStream, serial)}
}

func (band *Band) hasMixes() bool {
	return tableOf(band.WidthOverLength).Other() != nil || tableOf(band.OpacityOverLength).Other() != nil || colorsOf(band.ColorOverLength).Other() != nil
}
