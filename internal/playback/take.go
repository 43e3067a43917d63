package playback

import (
	"slices"
	"sort"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Take is what a game might do to an effect, written down so that any moment of it can be sought.
// It is immutable, and the zero Take does nothing.
type Take struct {
	// cues is in order of step, and then of recording.
	cues []Cue
	// There is a path or a route, never both.
	path  []engine.Transform
	route Route
}

// CueKind is what a Cue does.
type CueKind int

// The kinds of cue.
const (
	SetParameter CueKind = iota
	Trigger
	Release
)

// FromStart is the step of a cue that gives a parameter its starting value, before the prewarm.
const FromStart = -1

// A Cue is an input that comes after a step, and so first shows in the next.
type Cue struct {
	Step int64
	Kind CueKind
	// Name is the parameter's or the trigger's. One that the effect lacks does nothing.
	Name  string
	Value Value
}

// Cues gives the cues in order. They must not be modified.
func (t *Take) Cues() []Cue { return t.cues }

// Empty reports whether the take does nothing.
func (t *Take) Empty() bool { return len(t.cues) == 0 && !t.Moves() }

// before counts the cues that come before a step is left.
func (t *Take) before(step int64) int {
	return sort.Search(len(t.cues), func(i int) bool { return t.cues[i].Step >= step })
}

// With gives the take with one more cue. Only a parameter can be set before step 0.
func (t *Take) With(cue Cue) *Take {
	cue.Step = max(cue.Step, FromStart)
	if cue.Kind != SetParameter {
		cue.Step = max(cue.Step, 0)
	}
	return &Take{slices.Insert(slices.Clone(t.cues), t.before(cue.Step+1), cue), t.path, t.route}
}

// Without gives the take less the cues of a kind and name, from a step on.
func (t *Take) Without(kind CueKind, name string, from int64) *Take {
	return &Take{slices.DeleteFunc(slices.Clone(t.cues), func(c Cue) bool {
		return c.Kind == kind && c.Name == name && c.Step >= from
	}), t.path, t.route}
}

// Along gives the take with a transform for each step from 0. The last one lasts, and one that is
// not valid stays at the one before.
func (t *Take) Along(path []engine.Transform) *Take {
	next := &Take{cues: t.cues, path: slices.Clone(path)}
	var last engine.Transform
	for step, at := range path {
		if at.Valid() {
			last = at
		}
		next.path[step] = last
	}
	return next
}

// TransformAt gives where the effect is at a step.
func (t *Take) TransformAt(step int64) engine.Transform {
	if r := t.route; r.Course != Still {
		return r.At(float64(float64(max(step, 0)) * r.Step * r.Speed))
	}
	if len(t.path) == 0 {
		return engine.Transform{}
	}
	return t.path[min(max(step, 0), int64(len(t.path)-1))]
}

// ValueAt gives a parameter's value once the cues of a step have come.
func (t *Take) ValueAt(p *effect.Parameter, step int64) Value {
	for _, cue := range slices.Backward(t.cues[:t.before(step+1)]) {
		if cue.Kind == SetParameter && cue.Name == p.Name {
			cue.Value.Number = min(max(cue.Value.Number, p.Min), p.Max)
			return cue.Value
		}
	}
	return defaultValue(p)
}

// Carried gives the take for an edited effect, or the same take if the edit does not touch it. Cues
// follow a rename, and go with what was deleted. A parameter whose own value was edited loses its
// cues, which would hide the edit.
func (t *Take) Carried(before, after *effect.Effect) *Take {
	var cues []Cue
	for _, cue := range t.cues {
		kept := after.Hold != nil
		switch cue.Kind {
		case Trigger:
			cue.Name, kept = successor(before.Triggers(), after.Triggers(), cue.Name)
		case SetParameter:
			was := before.ParameterIndex(cue.Name)
			cue.Name, kept = successor(parameterNames(before), parameterNames(after), cue.Name)
			if kept && was >= 0 {
				old, now := &before.Parameters[was], &after.Parameters[after.ParameterIndex(cue.Name)]
				kept = old.Type == now.Type && defaultValue(old) == defaultValue(now)
			}
		}
		if kept {
			cues = append(cues, cue)
		}
	}
	route := t.route.withStep(StepOf(after))
	route.Flat = route.Course != Still && after.Dimensions == 2
	if slices.Equal(cues, t.cues) && route == t.route {
		return t
	}
	return &Take{cues, t.path, route}
}

func parameterNames(fx *effect.Effect) (names []string) {
	for i := range fx.Parameters {
		names = append(names, fx.Parameters[i].Name)
	}
	return names
}

// successor gives what a name has become: itself, or a new name in its place.
func successor(before, after []string, name string) (next string, ok bool) {
	if slices.Contains(after, name) {
		return name, true
	}
	if i := slices.Index(before, name); i >= 0 && len(before) == len(after) && !slices.Contains(before, after[i]) {
		return after[i], true
	}
	return "", false
}
