package player

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Quality is how much of its effects a game can afford to play.
type Quality string

// The qualities. Everything plays at QualityHigh, which is the default.
const (
	QualityLow    Quality = "low"
	QualityMedium Quality = "medium"
	QualityHigh   Quality = "high"
)

func (q Quality) level() int { return effect.Quality(q).Level() }

// SetQuality stops the births of the emitters whose minQuality is higher, and resumes the others'. Living
// particles finish. Any but the three qualities changes nothing.
func (in *Instance) SetQuality(q Quality) {
	if level := q.level(); level >= 0 {
		in.send(playback.Input{Kind: playback.InputQuality, Value: playback.Value{Number: float64(level)}})
	}
}

// SetQuality is [Instance.SetQuality] for all that the pool plays, now and later.
func (p *Pool) SetQuality(q Quality) {
	if q.level() < 0 {
		return
	}
	p.shared.quality = q
	for _, in := range p.playing {
		if in != nil {
			in.SetQuality(q)
		}
	}
}

// SetQuality is [Instance.SetQuality] for all that the world plays, now and later.
func (w *World) SetQuality(q Quality) {
	if q.level() < 0 || q == w.shared.quality {
		return
	}
	w.shared.quality = q
	for _, m := range w.members {
		m.steer().SetQuality(q)
	}
}
