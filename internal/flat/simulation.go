package flat

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/player"
)

// A simulation is what an instance and a world have in common. The calls in this file take either.
type simulation interface {
	Advance(dt float64)
	Shift(x, y, z float32)
	SetQuality(player.Quality)
	SetCollision(engine.Collision)
	appendEvents([]Event) []Event
}

func (a *API) useSimulation(h Handle, work func(simulation) error) error {
	return use(a, h, "instance or world", work)
}

// Advance plays on by dt seconds.
func (a *API) Advance(h Handle, dt float64) error {
	return a.useSimulation(h, func(s simulation) error {
		s.Advance(dt)
		if w, ok := s.(*world); ok {
			a.dropStale(w)
		}
		return nil
	})
}

// Shift is [player.Instance.Shift].
func (a *API) Shift(h Handle, by engine.Vec3) error {
	return a.useSimulation(h, func(s simulation) error {
		s.Shift(by.X, by.Y, by.Z)
		return nil
	})
}

var qualities = []string{string(player.QualityLow), string(player.QualityMedium), string(player.QualityHigh)}

// SetQuality is [player.Instance.SetQuality].
func (a *API) SetQuality(h Handle, quality string) error {
	return a.useSimulation(h, func(s simulation) error {
		i := slices.Index(qualities, quality)
		if i < 0 {
			return errorf(CodeArgument, "there is no quality %q: %s", suggest.Clip(quality), suggest.Hint(quality, qualities))
		}
		s.SetQuality(player.Quality(qualities[i]))
		return nil
	})
}

// SetCollision is [player.Instance.SetCollision], with a tile map, a height field or 0 for none.
func (a *API) SetCollision(h, collision Handle) error {
	return a.useSimulation(h, func(s simulation) (err error) {
		var c engine.Collision
		if collision != 0 {
			if c, err = find[engine.Collision](a, collision, "tile map or height field"); err != nil {
				return err
			}
		}
		s.SetCollision(c)
		return nil
	})
}

// Events gives what happened in the last Advance. The array is valid until the next call of Events.
func (a *API) Events(h Handle) ([]Event, error) {
	a.events = a.events[:0]
	err := a.useSimulation(h, func(s simulation) error {
		a.events = s.appendEvents(a.events)
		return nil
	})
	return a.events, err
}
