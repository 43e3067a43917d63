package pixi

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// maxFrames bounds an animation and the textures of all together, and maxChoices what a particle picks from.
const (
	maxFrames  = 4096
	maxChoices = 256
)

// Art is what particles show: each picks one sequence of the named textures.
type art struct {
	setting   string
	names     []string
	sequences []effect.Sequence

	frameTime float64
	loop      bool
}

// add reads a sequence, whose frames are names or {texture, count}.
func (a *art) add(frames ...*node) {
	var sequence effect.Sequence
	for _, frame := range frames {
		count := 1.0
		if frame.kind == object {
			count = frame.get("count").positiveOr(1)
			frame = frame.need("texture")
		}
		if float64(len(sequence))+count > maxFrames || len(a.names) == maxFrames || len(a.sequences) == maxChoices {
			frame.fail("is too many; the most is %d frames, and %d textures or animations to pick from", maxFrames, maxChoices)
			return
		}
		if !slices.Contains(a.names, frame.words()) {
			a.names = append(a.names, frame.words())
		}
		sequence = append(sequence, slices.Repeat([]int{slices.Index(a.names, frame.words())}, max(int(count), 1))...)
	}
	if len(sequence) > 0 {
		a.sequences = append(a.sequences, sequence)
	}
}

func stills(config *node, textures ...*node) art {
	a := art{setting: config.path()}
	for _, texture := range textures {
		a.add(texture)
	}
	return a
}

func (r *emitterConfig) readOrdered(config *node) {
	r.art = stills(config, config.get("textures").items()...)
	if len(r.art.names) > 1 {
		r.Note(draft.Approximated, config.path(), "particles take the textures at random, and not in turn")
	}
}

func (r *emitterConfig) readAnimations(config *node, animations ...*node) {
	r.art = art{setting: config.path()}
	for i, animation := range animations {
		r.art.add(animation.need("textures").items()...)
		frameTime := 0.0
		loop := animation.get("loop").flag()
		if rate := animation.get("framerate"); rate.literal != "matchLife" && rate.or(0) >= 0 {
			frameTime = 1 / max(rate.positiveOr(60), 1e-3)
		}
		loop = loop && frameTime > 0
		if i == 0 {
			r.art.frameTime = frameTime
			r.art.loop = loop
		} else if frameTime != r.art.frameTime || loop != r.art.loop {
			r.Note(draft.Approximated, animation.path(), "it takes the frame rate and looping of the first animation")
		}
	}
}

// animate says which frames particles show.
func (a *art) animate(e *effect.Emitter) {
	if len(a.sequences) == len(a.names) && !slices.ContainsFunc(a.sequences, func(s effect.Sequence) bool { return len(s) > 1 }) {
		e.StartFrame.Max = float64(len(a.names) - 1)
		return
	}
	e.FrameSequence = a.sequences[0]
	e.FrameDuration = effect.Constant(a.frameTime)
	e.FrameLoop = a.loop
	for _, other := range a.sequences[1:] {
		e.OtherSequences = append(e.OtherSequences, effect.OtherSequence{Frames: other})
	}
}
