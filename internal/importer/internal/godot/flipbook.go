package godot

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// sequenceChoices is how many sequences stand for a random animation.
	sequenceChoices = 16
	// sequenceSteps is about the most entries that a traced sequence needs, whatever the lifetime.
	sequenceSteps = 120
)

// An animation is how far through its frames a particle is, from 0 to 1, as it ages.
type animation struct {
	frames        int
	loop          bool
	speed, offset quantity
	// addsOffsetCurve is set where the offset's curve is added to it. Elsewhere it multiplies.
	addsOffsetCurve bool
}

// frame gives the one that shows at a phase.
func (a animation) frame(phase float64) int {
	count := float64(a.frames)
	if a.loop {
		phase -= math.Floor(phase)
	}
	return int(clamp(math.Floor(phase*count), 0, count-1))
}

// phase takes a share of the life, and where the particle's speed and offset lie in their ranges.
func (a animation) phase(life, speedShare, offsetShare float64) float64 {
	offset := a.offset.pick(offsetShare) * a.offset.curve.At(life)
	if a.addsOffsetCurve {
		offset = a.offset.pick(offsetShare) + a.offset.curve.At(life)
	}
	return offset + life*a.speed.pick(speedShare)*a.speed.curve.At(life)
}

// flipbook cuts the texture into frames, and gives the columns and rows.
func (c *appearanceConverter) flipbook(s surface) (grid vector) {
	e := c.emitter
	m := s.material
	columns, rows := int(m.within("particles_anim_h_frames", 1, 1, 128)), int(m.within("particles_anim_v_frames", 1, 1, 128))
	a := animation{loop: m.flag("particles_anim_loop", false), speed: c.quantity("anim_speed", 0), offset: c.quantity("anim_offset", 0)}
	a.addsOffsetCurve = c.gpu4() && !a.offset.curve.IsZero()
	if !s.animated || s.sprite.Name == "" {
		if columns*rows > 1 || !a.speed.isZero() || !a.offset.isZero() || a.addsOffsetCurve {
			c.note(draft.LeftOut, "anim_speed, anim_offset and particles_anim", "they need a texture, and a standard material with particles_animation or a particle billboard")
		}
		columns, rows = 1, 1
	}
	a.frames = columns * rows
	if region := s.sprite.region; region.Width > 0 {
		width, height := max(region.Width/columns, 1), max(region.Height/rows, 1)
		for i := range a.frames {
			e.Frames.Regions = append(e.Frames.Regions, effect.Region{X: region.X + i%columns*width, Y: region.Y + i/columns*height, Width: width, Height: height})
		}
	} else if a.frames > 1 {
		e.Frames.Columns, e.Frames.Rows = columns, rows
	}
	if a.frames > 1 && !c.steadyAnimation(a) {
		c.tracedAnimation(a)
	}
	return vector{float64(columns), float64(rows)}
}

// steadyAnimation carries over frames that stand still or run forwards at one speed, and reports whether they do.
func (c *appearanceConverter) steadyAnimation(a animation) bool {
	e := c.emitter
	speed := a.speed.from
	sharesLife := speed == 1 && c.lived == 1 && (a.loop || a.offset.isZero())
	// In Godot 4 the frames keep pace with each particle's own lifetime.
	timed := speed > 0 && (c.version == 3 || e.Lifetime.Min == e.Lifetime.Max)
	if !a.speed.curve.IsZero() || !a.offset.curve.IsZero() || a.speed.isRandom() || speed != 0 && !sharesLife && !timed {
		return false
	}
	first, last := a.frame(a.offset.from), a.frame(a.offset.to)
	if a.offset.isRandom() {
		// The end of the range is never sampled, so a loop does not wrap there.
		last = a.frame(math.Nextafter(a.offset.to, a.offset.from))
	}
	e.StartFrame = between(float64(first), float64(last))
	if speed == 0 {
		return true
	}
	for i := range a.frames {
		e.FrameSequence = append(e.FrameSequence, i)
	}
	if !sharesLife {
		e.FrameDuration = constant(c.period / float64(a.frames) / speed)
		e.FrameLoop = a.loop
	}
	return true
}

// tracedAnimation writes out the frame at even shares of the life.
func (c *appearanceConverter) tracedAnimation(a animation) {
	e := c.emitter
	steps := a.frames * int(math.Ceil(min(60*c.period, sequenceSteps)/float64(a.frames)))
	choices := 1
	if a.speed.isRandom() || a.offset.isRandom() {
		choices = sequenceChoices
		c.note(draft.Approximated, "anim_speed and anim_offset", "each particle takes one of %d sequences from their ranges", choices)
	}
	a.speed.from *= c.lived
	a.speed.to *= c.lived
	for choice := range choices {
		speedShare, offsetShare := stratum(choice, choices), stratum(shuffled(choice), choices)
		sequence := make(effect.Sequence, steps)
		for i := range sequence {
			sequence[i] = a.frame(a.phase(stratum(i, steps), speedShare, offsetShare))
		}
		if choice == 0 {
			e.FrameSequence = shortened(sequence)
		} else {
			e.OtherSequences = append(e.OtherSequences, effect.OtherSequence{Frames: shortened(sequence)})
		}
	}
}

// shortened drops the repeats from a sequence whose frames all last a multiple of some number of entries.
func shortened(sequence effect.Sequence) (short effect.Sequence) {
	repeat := len(sequence)
	for i := 1; i < len(sequence); i++ {
		// The greatest common divisor of all the places where the frame changes.
		for rest := i; sequence[i] != sequence[i-1] && rest > 0; {
			repeat, rest = rest, repeat%rest
		}
	}
	for run := range slices.Chunk(sequence, repeat) {
		short = append(short, run[0])
	}
	return short
}

// stratum gives the middle of the i-th of so many equal parts of 0 to 1.
func stratum(i, parts int) float64 { return (float64(i%parts) + 0.5) / float64(parts) }

// shuffled reorders sixteen strata, so that two choices made from one index do not go together.
func shuffled(i int) int { return i * 7 }
