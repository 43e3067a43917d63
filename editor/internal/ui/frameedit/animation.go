package frameedit

import (
	"image"
	"math"
	"slices"
)

// Animation is an emitter's texture, and how its particles run through it.
type Animation struct {
	Picture       *image.RGBA       // nil if the texture is missing
	Frames        []image.Rectangle // in the picture's pixels; none means all of it
	Sequence      []int             // indexes into Frames
	FrameDuration float64           // seconds; 0 shares Lifetime among the entries
	Loop          bool
	Lifetime      float64 // of a typical particle, in seconds
}

func (a Animation) equal(b Animation) bool {
	return a.Picture == b.Picture && slices.Equal(a.Frames, b.Frames) && slices.Equal(a.Sequence, b.Sequence) &&
		a.FrameDuration == b.FrameDuration && a.Loop == b.Loop && a.Lifetime == b.Lifetime
}

func (a Animation) frames() []image.Rectangle {
	if len(a.Frames) == 0 && a.Picture != nil {
		return []image.Rectangle{a.Picture.Rect}
	}
	return a.Frames
}

// entryAt returns the place in the sequence that the playback shows, some
// seconds after it began. What does not loop starts again with each new life.
func (a Animation) entryAt(seconds float64) int {
	count := len(a.Sequence)
	if count == 0 {
		return -1
	}
	life := a.Lifetime
	if !(life > 0) || math.IsInf(life, 1) {
		life = 1 + a.FrameDuration*float64(count)
	}
	switch age := math.Mod(seconds, life); {
	case a.FrameDuration <= 0:
		return min(int(age/life*float64(count)), count-1)
	case a.Loop:
		return int(math.Mod(seconds/a.FrameDuration, float64(count)))
	default:
		return int(min(age/a.FrameDuration, float64(count-1)))
	}
}
