package inputreplay

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// AtQuality gives the recording played at a quality from the start. The highest, or none, needs no event.
func (r *Recording) AtQuality(q effect.Quality) *Recording {
	r = r.Without(SetQuality, string(r.Quality()), playback.FromStart)
	if q == effect.QualityHigh || q == "" {
		return r
	}
	return r.With(Event{Step: playback.FromStart, Kind: SetQuality, Name: string(q)})
}

// Quality gives the one that the recording plays at.
func (r *Recording) Quality() effect.Quality {
	for _, event := range r.events[:r.before(0)] {
		if event.Kind == SetQuality {
			return effect.Quality(event.Name)
		}
	}
	return effect.QualityHigh
}
