package engine

import "image/color"

type sizeTintOptions struct {
	// Size is a square's side, 1 by default, or the width if Height is set.
	Size, Height Range
	// FlipX and FlipY are the chances of being mirrored, which makes that side negative.
	FlipX, FlipY float32
	Tint         Tint
	// These, if set, are what the drawn size and tint change to over a particle's life.
	EndSize, EndHeight Range
	EndTint            Tint
	// These, if set, are how far each channel of Tint and of EndTint varies, either way.
	TintVariance, EndTintVariance Tint
	// Palette, if set, multiplies each particle's tint by one of its colours.
	Palette []color.NRGBA
}

const (
	endWidth  attribute = 44
	endHeight attribute = 45
	endTint   attribute = 46

	chooseWidth           choice = 11
	chooseHeight          choice = 12
	chooseTint            choice = 14
	chooseEndWidth        choice = 44
	chooseEndHeight       choice = 45
	chooseEndTint         choice = 46
	choosePalette         choice = 47
	chooseFlipX           choice = 48
	chooseFlipY           choice = 49
	chooseTintVariance    choice = 63
	chooseRed             choice = 64
	chooseGreen           choice = 65
	chooseBlue            choice = 66
	chooseAlpha           choice = 67
	chooseEndTintVariance choice = 68
	chooseEndRed          choice = 69
	chooseEndGreen        choice = 70
	chooseEndBlue         choice = 71
	chooseEndAlpha        choice = 72
)

var sizeTintBehaviour = behaviour{
	order: 150,
	validate: func(o *Options, check *validator) {
		check.atLeast("Size", o.Size, 0)
		check.atLeast("Height", o.Height, 0)
		check.atLeast("EndSize", o.EndSize, 0)
		check.atLeast("EndHeight", o.EndHeight, 0)
		check.within("FlipX", float64(o.FlipX), 0, 1)
		check.within("FlipY", float64(o.FlipY), 0, 1)
	},
	cpuOnly:   runsOnGPU,
	configure: startEnds,
	samples:   1<<width | 1<<height | 1<<tint | 1<<endWidth | 1<<endHeight | 1<<endTint,
	spawn:     sampleAppearance,
}

// sampleAppearance gives the particles from a slot on their sizes and tints.
func sampleAppearance(s *spawner, from int, parent *Parent) {
	store := s.store
	o := s.state.emitter
	unit := s.sizeUnit(parent)
	parentTint := white
	if parent != nil {
		parentTint = parent.Tint.at(0)
	}
	sampleSizes(s, width, from, o.Size.times(unit), o.Height.times(unit), chooseWidth)
	sampleTints(s, tint, from, o.Tint, o.TintVariance, parentTint, chooseTint, chooseTintVariance)
	switch {
	case o.EndSize.set:
		sampleSizes(s, endWidth, from, o.EndSize.times(unit), o.EndHeight.times(unit), chooseEndWidth)
	case o.EndHeight.set:
		store.copySlots(endWidth, width, from, store.length)
		s.sample(endHeight, from, o.EndHeight.times(unit), chooseEndHeight)
	case s.store.endsSize:
		store.copySlots(endWidth, width, from, store.length)
		store.copySlots(endHeight, height, from, store.length)
	}
	switch {
	case o.EndTint.set:
		sampleTints(s, endTint, from, o.EndTint, o.EndTintVariance, parentTint, chooseEndTint, chooseEndTintVariance)
	case s.store.endsTint:
		store.copySlots(endTint, tint, from, store.length)
	}
	flip(s, width, endWidth, from, o.FlipX, chooseFlipX)
	flip(s, height, endHeight, from, o.FlipY, chooseFlipY)
}

// sizeUnit gives what a newborn's sizes are multiplied by.
func (s *spawner) sizeUnit(parent *Parent) float32 {
	unit := s.state.birthFrame().scale
	if parent != nil && parent.Size.set {
		unit *= parent.Size.low / s.state.world.scale
	}
	return unit
}

// startEnds gives the particles already alive an end size and tint that change nothing.
func startEnds(ps *particles) {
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
func sampleSizes(s *spawner, first attribute, from int, widths, heights Range, c choice) {
	s.sample(first, from, widths, c)
	if heights.set {
		s.sample(first+1, from, heights, c+1)
	} else {
		s.store.copySlots(first+1, first, from, s.store.length)
	}
}

func sampleTints(s *spawner, a attribute, from int, choices, variance Tint, parentTint color.NRGBA, c, varying choice) {
	store := s.store
	palette := s.state.emitter.Palette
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
func flip(s *spawner, side, end attribute, from int, chance float32, c choice) {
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
