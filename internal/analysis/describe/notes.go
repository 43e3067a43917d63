package describe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Notes are all that a game needs to know of an effect. The lists are never nil, so JSON shows them as [].
type Notes struct {
	Name        string      `json:"name"`
	Description string      `json:"description"`
	Dimensions  int         `json:"dimensions"`
	Loop        bool        `json:"loop"`
	Hold        bool        `json:"hold"`
	Parameters  []Parameter `json:"parameters"`
	Triggers    []string    `json:"triggers"`
	Events      []Event     `json:"events"`
	// HoldingTriggers are the triggers that start a hold, which needs a release of its own.
	HoldingTriggers []string `json:"holdingTriggers,omitempty"`
	// Bloom is set if the effect has a glow of its own, Soft if it fades before the scene's depth, and
	// Distorts if it shifts what is already drawn.
	Bloom    bool `json:"bloom"`
	Soft     bool `json:"soft"`
	Distorts bool `json:"distorts"`
	// Colliding are the emitters that ask for the game's own collision.
	Colliding []string `json:"colliding,omitempty"`
	// Optional are the emitters that do not play at low quality.
	Optional []string `json:"optional,omitempty"`
}

// A Parameter has the fields of its type, which are its value until the game sets another.
type Parameter struct {
	Name  string               `json:"name"`
	Type  effect.ParameterType `json:"type"`
	Value *float64             `json:"value,omitempty"`
	Min   *float64             `json:"min,omitempty"`
	Max   *float64             `json:"max,omitempty"`
	Color string               `json:"color,omitempty"`
	Point []float64            `json:"point,omitempty"`
}

// An Event is a name that the game is told. After holds the triggers that lead to it, if it cannot
// come without one.
type Event struct {
	Name  string   `json:"name"`
	After []string `json:"after,omitempty"`
}

// Of gives the notes on an effect.
func Of(fx *effect.Effect) Notes {
	n := Notes{
		Name: fx.Name, Description: fx.Description, Dimensions: fx.Dimensions, Loop: fx.Loop, Hold: fx.Holding() != nil,
		Parameters: []Parameter{}, Triggers: append([]string{}, fx.Triggers()...), Events: []Event{},
	}
	for _, p := range fx.Parameters {
		noted := Parameter{Name: p.Name, Type: p.Type}
		switch p.Type {
		case effect.ParameterColor:
			noted.Color = hexcolor.Format(p.Color.From)
		case effect.ParameterPoint:
			noted.Point = []float64{p.Point.X.Min, p.Point.Y.Min, p.Point.Z.Min}
		default:
			noted.Value = &p.Value
			noted.Min = &p.Min
			noted.Max = &p.Max
		}
		n.Parameters = append(n.Parameters, noted)
	}
	n.HoldingTriggers = fx.HoldingTriggers()
	n.Bloom = fx.Glow() != nil
	graph := fx.Graph()
	roles := fx.Roles(graph)
	for _, e := range roles {
		if e.Enabled && e.WantsGameCollision() {
			n.Colliding = append(n.Colliding, e.Name)
		}
		if e.Enabled && e.IsEmitter() && e.MinQuality != effect.QualityLow {
			n.Optional = append(n.Optional, e.Name)
		}
		if e.Enabled && e.Render.Mode != effect.RenderNone {
			n.Soft = n.Soft || e.Material.Softness != effect.Number{}
			n.Distorts = n.Distorts || e.Material.Distortion != nil
		}
	}
	for _, name := range fx.EventNames() {
		n.Events = append(n.Events, Event{name, triggersBefore(roles, graph, name)})
	}
	return n
}

func triggersBefore(roles []effect.Role, graph *effect.Graph, event string) []string {
	var sources []int
	for i, e := range roles {
		if e.Enabled && slices.ContainsFunc(e.Events, func(v effect.Event) bool { return v.Name == event }) {
			sources = append(sources, i)
		}
	}
	triggers := map[string]bool{}
	met := make([]bool, len(roles))
	for next := 0; next < len(sources); next++ {
		if met[sources[next]] {
			continue
		}
		met[sources[next]] = true
		e := &roles[sources[next]]
		parents := graph.Parents(sources[next])
		waits := len(e.Bursts) > 0 && !slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger == "" })
		unasked := e.Rate != (effect.Number{}) || e.RatePerUnit != (effect.Number{}) || e.MinAlive > 0 || len(e.Bursts) > 0 && !waits
		switch {
		case !unasked:
			for _, burst := range e.Bursts {
				triggers[burst.Trigger] = true
			}
		case slices.ContainsFunc(parents, func(l effect.Link) bool { return l.Event == effect.OnLife }):
		case e.Carrier >= 0:
			sources = append(sources, e.Carrier)
		default:
			return nil
		}
		for _, link := range parents {
			if roles[link.Parent].Enabled {
				sources = append(sources, link.Parent)
			}
		}
	}
	return slices.Sorted(maps.Keys(triggers))
}

// String gives the notes as text, with the calls of package player.
func (n Notes) String() string {
	head := fmt.Sprintf("%s: %dD. %s", cmp.Or(n.Name, "Effect"), n.Dimensions, n.ending())
	if n.Description != "" {
		head += "\n" + n.Description
	}
	var parameters, triggers, events []string
	for _, p := range n.Parameters {
		parameters = append(parameters, p.call())
	}
	for _, name := range n.Triggers {
		line := fmt.Sprintf("Trigger(%q)", name)
		if slices.Contains(n.HoldingTriggers, name) {
			line += ", which holds until the next Release()"
		}
		triggers = append(triggers, line)
	}
	for _, e := range n.Events {
		line := fmt.Sprintf("%q", e.Name)
		if len(e.After) > 0 {
			line += ", after the trigger " + strings.Join(e.After, " or ")
		}
		events = append(events, line)
	}
	sections := []string{head, section("Parameters", parameters), section("Triggers", triggers), section("Events", events)}
	if len(n.Colliding) > 0 {
		sections = append(sections, section("Collision", []string{"It wants the game's own, from SetCollision(), for " + strings.Join(n.Colliding, ", ") + "."}))
	}
	if len(n.Optional) > 0 {
		sections = append(sections, section("Quality", []string{"At low, SetQuality() leaves out " + strings.Join(n.Optional, ", ") + "."}))
	}
	if needs := n.drawing(); len(needs) > 0 {
		sections = append(sections, section("Drawing", needs))
	}
	return strings.Join(sections, "\n\n")
}

// drawing lists what the effect asks of a game's renderer.
func (n Notes) drawing() (lines []string) {
	if n.Bloom {
		lines = append(lines, "It has its own bloom, for which it is drawn twice.")
	}
	if n.Soft {
		lines = append(lines, "It fades before the scene's depth, if the game gives that.")
	}
	if n.Distorts {
		lines = append(lines, "It distorts what is already drawn, so draw the scene first.")
	}
	return lines
}

func (n Notes) ending() string {
	switch {
	case n.Hold && n.Loop:
		return "It holds until Release(), and loops until Stop()."
	case n.Hold:
		return "It holds until Release(), and then ends: see Finished()."
	case n.Loop:
		return "It loops until Stop()."
	}
	return "It plays once and ends: see Finished()."
}

func (p Parameter) call() string {
	switch p.Type {
	case effect.ParameterColor:
		return fmt.Sprintf("SetColor(%q), at first %s", p.Name, p.Color)
	case effect.ParameterPoint:
		return fmt.Sprintf("SetPoint(%q), at first %g, %g, %g", p.Name, p.Point[0], p.Point[1], p.Point[2])
	}
	return fmt.Sprintf("SetNumber(%q), from %g to %g, at first %g", p.Name, *p.Min, *p.Max, *p.Value)
}

func section(title string, lines []string) string {
	if len(lines) == 0 {
		return title + ": none"
	}
	return title + ":\n  " + strings.Join(lines, "\n  ")
}
