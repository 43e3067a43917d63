package player

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// sharedSettings are what a pool or a world gives to each instance as it starts.
type sharedSettings struct {
	collision engine.Collision
	quality   Quality
	thinning  playback.Thinning
}

func (s *sharedSettings) giveTo(in *Instance) {
	in.SetCollision(s.collision)
	in.SetQuality(s.quality)
	in.thin(s.thinning)
}
