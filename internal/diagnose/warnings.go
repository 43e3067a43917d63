package diagnose

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/decl"
)

type findings effect.Problems

func (f *findings) warn(at decl.Path, format string, args ...any) {
	*f = append(*f, effect.Problem{Key: string(at), Message: fmt.Sprintf(format, args...)})
}

// Warnings lists the settings of a valid effect that are unlikely to be meant. They have keys but
// no places; [effect.File.Locate] adds those.
func Warnings(fx *effect.Effect) effect.Problems {
	var found findings
	const emitters decl.Path = "emitters"
	if len(fx.Emitters) == 0 {
		found.warn(emitters, "there are none, so the effect shows nothing")
	}
	for i := range fx.Emitters {
		if emitter := &fx.Emitters[i]; emitter.Enabled {
			found.births(emitters.Index(i), fx, emitter)
			found.frames(emitters.Index(i), emitter)
		}
	}
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		if s.Kind != decl.Value || s.IsDefault(value) {
			return
		}
		if why := decl.Inactive(fx, at); why != "" {
			found.warn(at, "has no effect. %s", why)
		}
	})
	return effect.Problems(found)
}

func least(n effect.Number) float64 { return min(n.Min, n.Max) }

func (f *findings) births(at decl.Path, fx *effect.Effect, e *effect.Emitter) {
	if e.Rate == effect.Constant(0) && len(e.Bursts) == 0 {
		f.warn(at, "%q emits nothing; give it a rate or a burst", e.Name)
	}
	for i, burst := range e.Bursts {
		place := at.Key("bursts").Index(i)
		if burst.Time >= fx.Duration {
			f.warn(place.Key("time"), "never fires: a burst must come before the duration, %g s", fx.Duration)
		} else if count := least(burst.Count); count > float64(e.Capacity) {
			f.warn(place.Key("count"), "is more than the capacity, %d, so some particles are lost", e.Capacity)
		}
	}

	// Particles that never die are limited by the capacity on purpose.
	life := (e.Lifetime.Min + e.Lifetime.Max) / 2
	if math.IsInf(life, 1) {
		return
	}
	if !fx.Loop {
		life = min(life, fx.Duration)
	}
	if alive := math.Floor(least(e.Rate) * life); alive > float64(e.Capacity) {
		f.warn(at.Key("rate"), "keeps about %.0f particles alive, but the capacity is %d, so some are lost", alive, e.Capacity)
	}
}

func (f *findings) frames(at decl.Path, e *effect.Emitter) {
	if len(e.FrameSequence) == 0 {
		return
	}
	if highest, last := slices.Max(e.FrameSequence), e.Frames.Count()-1; highest > last {
		f.warn(at.Key("frameSequence"), "names frame %d, but the last of the texture's frames is %d", highest, last)
	}
}
