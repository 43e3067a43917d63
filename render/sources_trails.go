package render

import "sort"

// addGatheredTrails adds the trails of all that were gathered, oldest particle first.
func (b *Builder) addGatheredTrails(emitter int, band *Band) {
	sources := b.filling.sources
	defer b.filling.forgetSources()
	if len(sources) < 2 || !band.Blend.dependsOnOrder() || !b.sorter.rankByAge(sources) {
		for _, s := range sources {
			b.AddTrails(emitter, s.sim, band, s.fraction)
		}
		return
	}
	for keys := b.sorter.keys; len(keys) > 0; {
		first := int(uint32(keys[0]))
		s := &sources[sort.Search(len(sources), func(i int) bool { return sources[i].end > first })]
		// Neighbours in one source are read together.
		count, most := 1, min(len(keys), s.end-first, blockSize)
		for count < most && int(uint32(keys[count])) == first+count {
			count++
		}
		b.addTrailBlock(emitter, s.sim, band, s.fraction, first-s.first, first-s.first+count)
		keys = keys[count:]
	}
}
