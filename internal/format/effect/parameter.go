package effect

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A Parameter is a named value that the game sets. A setting is bound to it by {param: NAME}.
type Parameter struct {
	Name  string        `key:"name" is:"required written" help:"What the game and the settings know it by."`
	Type  ParameterType `key:"type" default:"number" choices:"number color point" help:"The kind of value."`
	Value float64       `key:"value" when:"type=number" help:"The number until the game sets another."`
	Min   float64       `key:"min" label:"Least" when:"type=number" help:"The least that the game can set."`
	Max   float64       `key:"max" label:"Most" default:"1" when:"type=number" help:"The most that the game can set."`
	Color Color         `key:"color" label:"Colour" default:"'#ffffff'" when:"type=color" help:"The colour until the game sets another."`
	Point Vector        `key:"point" unit:"u" when:"type=point" help:"The point until the game sets another."`
}

// A ParameterType is the kind of value that a parameter holds.
type ParameterType string

// The values of ParameterType.
const (
	ParameterNumber ParameterType = "number"
	ParameterColor  ParameterType = "color"
	ParameterPoint  ParameterType = "point"
)

// A Hold is a stretch of an effect that repeats until the game releases it.
type Hold struct {
	Start float64 `key:"start" min:"0" max:"1e6" unit:"s" is:"written" help:"Where the repeating stretch starts."`
	End   float64 `key:"end" default:"1" above:"0" max:"1e6" unit:"s" is:"written" help:"Where it ends, and the outro starts."`
	Skip  bool    `key:"skip" label:"Leave at once" help:"On release jump to the outro, and do not play out the pass."`
}

// ParameterIndex gives the place of the parameter with a name, or -1.
func (e *Effect) ParameterIndex(name string) int {
	for i := range e.Parameters {
		if e.Parameters[i].Name == name {
			return i
		}
	}
	return -1
}

// Triggers lists the names that bursts, groups and links wait for, in order of first use.
func (e *Effect) Triggers() (names []string) {
	seen := map[string]bool{"": true}
	note := func(name string) {
		if !seen[name] {
			names = append(names, name)
			seen[name] = true
		}
	}
	for i := range e.Emitters {
		note(e.Emitters[i].Trigger)
		for _, burst := range e.Emitters[i].Bursts {
			note(burst.Trigger)
		}
	}
	return names
}

// Maps reports whether a number that is bound to a parameter maps it onto its own Min and Max.
func (n Number) Maps() bool { return n.Min != 0 || n.Max != 0 }

// param checks a binding, and gives the parameter if it is sound.
func (c *checker) param(name string, kind ParameterType) *Parameter {
	if c.path.Within("parameters") || c.path.Within("camera") {
		c.fail("cannot be bound to a parameter; only an emitter's settings and the bloom's can")
		return nil
	}
	if c.setting.Unbound {
		c.fail("cannot be bound to a parameter, as it is fixed once the effect loads; give it numbers")
		return nil
	}
	index := c.effect.ParameterIndex(name)
	if index < 0 {
		hint := `; list it under "parameters"`
		if len(c.effect.Parameters) > 0 {
			hint = c.hint(name, each(c.effect.Parameters, func(p Parameter) string { return p.Name }))
		}
		c.fail("the effect has no %s parameter called %q%s", kind, suggest.Clip(name), hint)
		return nil
	}
	p := &c.effect.Parameters[index]
	if p.Type != kind {
		c.fail("needs a %s, but the parameter %q is a %s", kind, name, p.Type)
		return nil
	}
	return p
}

// boundNumber makes sure that no value a game can set is one that the setting refuses.
func (c *checker) boundNumber(n Number) {
	p := c.param(n.Param, ParameterNumber)
	allowed := func(x float64) bool {
		if c.setting.Whole {
			x = math.Round(x)
		}
		return c.setting.Allows(x) && !math.IsInf(x, 0)
	}
	switch {
	case p == nil:
	case n.Maps() && (math.IsInf(n.Min, 0) || math.IsInf(n.Max, 0)):
		c.fail("a parameter cannot reach infinite")
	case n.Maps():
		c.float(n.Min)
		c.float(n.Max)
	case !allowed(p.Min) || !allowed(p.Max):
		c.fail("the parameter %q runs from %s to %s, which this setting does not allow; narrow it, or map it with from and to",
			p.Name, formatFloat(p.Min), formatFloat(p.Max))
	}
}

func (c *checker) parameters() {
	for i, p := range c.effect.Parameters {
		at := decl.Path("parameters").Index(i)
		switch {
		case p.Name != "" && c.effect.ParameterIndex(p.Name) != i:
			c.path = at.Key("name")
			c.fail("another parameter is already called %q; each needs its own name", p.Name)
		case p.Type == ParameterNumber && p.Min >= p.Max:
			c.path = at.Key("max")
			c.fail("must be above min, %s, not %s", formatFloat(p.Min), formatFloat(p.Max))
		case p.Type == ParameterNumber && (p.Value < p.Min || p.Value > p.Max):
			c.path = at.Key("value")
			c.fail("must lie from min, %s, to max, %s, not %s", formatFloat(p.Min), formatFloat(p.Max), formatFloat(p.Value))
		case p.Color.From != p.Color.To:
			c.path = at.Key("color")
			c.fail("must be one colour, not a range")
		case p.Point.X.Min != p.Point.X.Max || p.Point.Y.Min != p.Point.Y.Max || p.Point.Z.Min != p.Point.Z.Max:
			c.path = at.Key("point")
			c.fail("must be one point, with no ranges")
		}
	}
}

// shortestHold bounds how often a hold can repeat within a step.
const shortestHold = 0.001

func (c *checker) holdWithin(at decl.Path, hold *Hold, duration float64) {
	c.path = at.Key("end")
	switch {
	case hold == nil:
	case hold.End-hold.Start < shortestHold*0.999:
		c.fail("must come after the start, %s, not at %s", formatFloat(hold.Start), formatFloat(hold.End))
	case hold.End > duration:
		c.fail("must lie within the duration, %s, not at %s", formatFloat(duration), formatFloat(hold.End))
	}
}
