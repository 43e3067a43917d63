package engine

import "image/color"

// sampleAppearance gives the particles from a slot on their sizes and tints.
func (s *spawner) sampleAppearance(from int, parent *Parent) {
	store, o := s.store, s.state.emitter
	unit, parentTint := s.state.birthFrame().scale, white
	if parent != nil && parent.Size.set {
		unit *= parent.Size.low / s.state.world.scale
	}
	if parent != nil {
		parentTint = parent.Tint.at(0)
	}
	s.sampleSizes(width, from, o.Size.times(unit), o.Height.times(unit), chooseWidth)
	s.sampleTints(tint, from, o.Tint, o.TintVariance, parentTint, chooseTint, chooseTintVariance)
	switch {
	case o.EndSize.set:
		s.sampleSizes(endWidth, from, o.EndSize.times(unit), o.EndHeight.times(unit), chooseEndWidth)
	case o.EndHeight.set:
		store.copySlots(endWidth, width, from, store.length)
		s.sample(endHeight, from, o.EndHeight.times(unit), chooseEndHeight)
	case s.store.endsSize:
		store.copySlots(endWidth, width, from, store.length)
		store.copySlots(endHeight, height, from, store.length)
	}
	switch {
	case o.EndTint.set:
		s.sampleTints(endTint, from, o.EndTint, o.EndTintVariance, parentTint, chooseEndTint, chooseEndTintVariance)
	case s.store.endsTint:
		store.copySlots(endTint, tint, from, store.length)
	}
	s.flip(width, endWidth, from, o.FlipX, chooseFlipX)
	s.flip(height, endHeight, from, o.FlipY, chooseFlipY)
}

// startEnds gives the particles already alive an end size and tint that change nothing.
func (ps *particles) startEnds() {
	store := ps.store
	if (ps.state.emitter.EndSize.set || ps.state.emitter.EndHeight.set) && !ps.store.endsSize {
		ps.store.endsSize = true
		store.copySlots(endWidth, width, 0, store.length)
		store.copySlots(endHeight, height, 0, store.length)
	}
	if ps.state.emitter.EndTint.set && !ps.store.endsTint {
		ps.store.endsTint = true
		store.copySlots(endTint, tint, 0, store.length)
	}
}

// sampleSizes fills a width and the height after it, with a choice and the one after that.
func (s *spawner) sampleSizes(first attribute, from int, widths, heights Range, c choice) {
	s.sample(first, from, widths, c)
	if heights.set {
		s.sample(first+1, from, heights, c+1)
	} else {
		s.store.copySlots(first+1, first, from, s.store.length)
	}
}

func (s *spawner) sampleTints(a attribute, from int, choices, variance Tint, parentTint color.NRGBA, c, varying choice) {
	store, palette := s.store, s.state.emitter.Palette
	if !choices.varies() && !variance.set && len(palette) == 0 {
		store.fillBits(a, from, store.length, pack(multiply(choices.at(0), parentTint)))
		return
	}
	tints := store.own(a)[from:]
	for i, serial := range store.own(serial)[from:] {
		own := choices.at(s.state.rng.uniform(c, serial))
		if variance.set {
			own = s.state.rng.vary(own, variance, varying, serial)
		}
		own = multiply(own, parentTint)
		if len(palette) > 0 {
			own = multiply(own, palette[s.state.rng.pickOne(len(palette), choosePalette, serial)])
		}
		tints[i] = pack(own)
	}
}

// vary moves each channel of a colour on its own, with five choices that follow one another.
func (d *rng) vary(c color.NRGBA, variance Tint, first choice, serial uint32) color.NRGBA {
	most := variance.at(d.uniform(first, serial))
	channel := func(level, reach uint8, own choice) uint8 {
		moved := float32(level) + float32(float32(reach)*eitherWay(d.uniform(own, serial)))
		return uint8(max(0, min(moved, 255)) + 0.5)
	}
	return color.NRGBA{R: channel(c.R, most.R, first+1), G: channel(c.G, most.G, first+2), B: channel(c.B, most.B, first+3), A: channel(c.A, most.A, first+4)}
}

// flip mirrors some particles, by making a side negative.
func (s *spawner) flip(side, end attribute, from int, chance float32, c choice) {
	if chance == 0 {
		return
	}
	store := s.store
	sides := store.floats(side)
	for slot := from; slot < store.length; slot++ {
		if s.state.rng.uniform(c, store.bits(serial, slot)) >= chance {
			continue
		}
		sides[slot] = -sides[slot]
		if s.store.endsSize {
			store.floats(end)[slot] *= -1
		}
	}
}
