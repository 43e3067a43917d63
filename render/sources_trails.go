package render

// trailOrder is what putting the trails of several sources in one order needs.
type trailOrder struct {
	// noting is set while trails are added that will be reordered. ends then gets the length of
	// the strip after each particle, whether or not it has a trail.
	noting  bool
	ends    []int
	strip2D []Vertex2D
	strip3D []Vertex3D
}

// addGatheredTrails adds the trails of all that were gathered as a batch of their own, oldest
// particle first.
func (b *Builder) addGatheredTrails(emitter int, band *Band) {
	sources, order := b.filling.sources, &b.trailOrder
	b.lastBand = nil
	order.noting = len(sources) > 1 && band.Blend.dependsOnOrder() && b.sorter.rankByAge(sources)
	order.ends = append(order.ends[:0], 0)
	for _, s := range sources {
		b.AddTrails(emitter, s.sim, band, s.fraction)
	}
	if order.noting && b.lastBand != nil {
		batch, _ := b.last()
		order.strip2D = reorderStrip(batch.Strip2D, order.strip2D, order.ends, b.sorter.keys)
		order.strip3D = reorderStrip(batch.Strip3D, order.strip3D, order.ends, b.sorter.keys)
	}
	order.noting = false
	b.filling.forgetSources()
}

// noteTrailEnd follows each particle whose trail is added or left out.
func (b *Builder) noteTrailEnd() {
	if !b.trailOrder.noting {
		return
	}
	length := 0
	if b.lastBand != nil {
		batch, _ := b.last()
		length = len(batch.Strip2D) + len(batch.Strip3D)
	}
	b.trailOrder.ends = append(b.trailOrder.ends, length)
}

// reorderStrip puts a strip's bands in the order of a sorter's keys, in place. Band i lies from
// ends[i] to ends[i+1], with its join to the one before. It gives back the scratch memory.
func reorderStrip[V any](strip, scratch []V, ends []int, keys []uint64) []V {
	if len(strip) == 0 {
		return scratch
	}
	scratch = append(scratch[:0], strip...)
	length := 0
	for _, key := range keys {
		from, to := ends[uint32(key)], ends[uint32(key)+1]
		if from == to {
			continue
		}
		const join = 2
		if from > 0 {
			from += join
		}
		if length > 0 {
			length += join
		}
		length += copy(strip[length:], scratch[from:to])
		joinStrip(strip[:length], to-from)
	}
	return scratch
}
