package player

import "github.com/fxeditor/fxeditor/internal/playback"

// Flipped starts the instance mirrored, or not, as by [Instance.SetFlip].
func Flipped(flipped bool) Option {
	if !flipped {
		return Option{kind: optionUnflipped}
	}
	return Option{kind: optionFlipped}
}

// SetFlip mirrors the effect's motion and pictures about the instance's own YZ plane, as for a hero who faces left.
// Local particles turn round with it. Those already in the world stay where they are, and go on as they were.
// Colliders, forces and points with `space: world` stay put.
//
// An instance that turns round in GPU mode is on the CPU from then on.
func (in *Instance) SetFlip(flipped bool) {
	if flipped != in.Flipped() {
		in.needParticles()
		in.send(playback.FlipInput(flipped))
	}
}

// Flipped reports whether the instance is mirrored.
func (in *Instance) Flipped() bool { return in.playing.Flipped() }

// SetFlip is [Instance.SetFlip].
func (h Handle) SetFlip(flipped bool) {
	if h.Alive() && flipped != h.Flipped() {
		h.member.steer().SetFlip(flipped)
	}
}

// Flipped is [Instance.Flipped].
func (h Handle) Flipped() bool { return h.Alive() && h.member.in.Flipped() }
