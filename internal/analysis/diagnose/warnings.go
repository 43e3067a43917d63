package diagnose

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// someAreLost ends each warning that foresees an overflow.
const someAreLost = ", so some particles are lost"

func guessesOverflow(message string) bool { return strings.HasSuffix(message, someAreLost) }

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
	graph := fx.Graph()
	roles := fx.Roles(graph)
	fromEnabled := func(l effect.Link) bool { return roles[l.Parent].Enabled }
	for i := range roles {
		if role := &roles[i]; role.Enabled && !role.IsEmitter() {
			found.group(fx, i, role)
		} else if role.Enabled {
			fx, emitter := onItsOwn(fx, i, role)
			isChild := slices.ContainsFunc(graph.Parents(i), fromEnabled)
			if graph.PlaysPerParent(i) {
				found.lifeBirths(emitters.Index(i), fx, emitter, graph.Parents(i))
			} else {
				found.births(emitters.Index(i), fx, emitter, isChild)
			}
			found.shapeImage(emitters.Index(i), emitter)
			found.subEmitters(emitters.Index(i), emitter)
			if isChild && !graph.PlaysPerParent(i) {
				found.strayBirths(emitters.Index(i), emitter)
			}
			found.frames(emitters.Index(i), emitter)
			found.idleErosion(emitters.Index(i), emitter)
			found.endlessArrival(emitters.Index(i), emitter)
			found.idleDepth(emitters.Index(i), emitter)
			found.solidDistortion(emitters.Index(i), fx, emitter)
		}
	}
	found.staleInputs(fx)
	var idle string // The start of the keys within what was last warned of.
	decl.Walk(fx, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		// A section that may be left out, such as a layer, is a choice even with nothing in it.
		isOptional := s.Kind == decl.Section && value.Kind() == reflect.Pointer
		if s.Kind != decl.Value && !isOptional || s.IsDefault(value) || idle != "" && strings.HasPrefix(string(at), idle) {
			return
		}
		if why := decl.Inactive(fx, at); why != "" {
			found.warn(at, "has no effect. %s", why)
			idle = string(at) + "."
		}
	})
	return effect.Problems(found)
}

// least gives 0 for a number that is bound, since the game may keep it low.
func least(n effect.Number) float64 {
	if n.Param != "" {
		return 0
	}
	return min(n.Min, n.Max)
}

func (f *findings) births(at decl.Path, fx *effect.Effect, e *effect.Emitter, isChild bool) {
	flows := e.Rate != effect.Constant(0) || e.RatePerUnit != effect.Constant(0) || e.MinAlive > 0
	if !flows && len(e.Bursts) == 0 && !isChild {
		f.warn(at, "%q emits nothing; give it a rate or a burst, or make it another's sub-emitter", e.Name)
	}
	if flows && e.Start >= fx.Duration {
		f.warn(at.Key("start"), "never comes: an emitter must start before the duration, %g s", fx.Duration)
	}
	length := max(fx.Duration-e.Start, 0)
	if e.Length > 0 {
		length = min(length, e.Length)
	}
	for i, burst := range e.Bursts {
		place := at.Key("bursts").Index(i)
		if burst.Trigger == "" && burst.Time >= length {
			f.warn(place.Key("time"), "never fires: a burst must come within the %.6g s for which its emitter emits", length)
		} else if count := least(burst.Count); count > float64(e.Capacity) {
			f.warn(place.Key("count"), "is more than the capacity, %d"+someAreLost, e.Capacity)
		}
	}

	// Particles that never die are limited by the capacity on purpose.
	life := (e.Lifetime.Min + e.Lifetime.Max) / 2
	// Nor is a steady count known where a curve shapes the rate, or something else ends lives.
	if math.IsInf(life, 1) || !e.RateOverTime.IsZero() || !e.LifetimeOverTime.IsZero() ||
		slices.ContainsFunc(e.Colliders, func(c effect.Collider) bool { return c.Kill }) {
		return
	}
	if fx.Loop {
		life = max(life*length/fx.Duration, min(life, length))
	} else if fx.Hold == nil {
		life = min(life, length)
	}
	if alive := math.Floor(least(e.Rate) * life); alive > float64(e.Capacity) {
		f.warn(at.Key("rate"), "keeps about %.0f particles alive, but the capacity is %d"+someAreLost, alive, e.Capacity)
	}
}

func (f *findings) shapeImage(at decl.Path, e *effect.Emitter) {
	if e.Shape.Type == effect.ShapeTexture && e.Shape.Texture == "" {
		f.warn(at.Key("shape").Key("type"), "has no image to take its form from; set the shape's texture")
	}
}

func (f *findings) frames(at decl.Path, e *effect.Emitter) {
	check := func(at decl.Path, sequence effect.Sequence) {
		if last := e.Frames.Count() - 1; len(sequence) > 0 && slices.Max(sequence) > last {
			f.warn(at, "names frame %d, but the last of the texture's frames is %d", slices.Max(sequence), last)
		}
	}
	check(at.Key("frameSequence"), e.FrameSequence)
	for i, other := range e.OtherSequences {
		check(at.Key("otherSequences").Index(i).Key("frames"), other.Frames)
	}
}
