package effect

import (
	"fmt"
	"image/color"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// Inputs do to an effect what a game would, while it is exported or looked at from the command line.
//
// One that the effect lacks is no reason to refuse the file, since a game never uses it. [Inputs.Against] finds those.
type Inputs struct {
	Set      ParameterValues `key:"set" label:"Parameters" is:"unbound single" help:"Values that parameters have from the start, each as NAME: VALUE."`
	Triggers []Firing        `key:"triggers" max:"64" help:"Triggers that are fired, and when."`
	Release  *Number         `key:"release" min:"0" max:"1e6" unit:"s" is:"unbound single" help:"When the hold is released. If left out, after one pass, or at the last trigger if that is later."`
	Flip     Flip            `key:"flip" default:"none" choices:"none x" help:"Mirrors the effect, as for a hero who faces the other way. The camera is mirrored with it."`
	Quality  Quality         `key:"quality" default:"high" choices:"low medium high" help:"The quality setting that it plays at. Emitters that need a higher one are left out."`
}

// A Flip says which axis of an effect is mirrored. The zero Flip is FlipNone too.
type Flip string

// The values of Flip.
const (
	FlipNone Flip = "none"
	FlipX    Flip = "x"
)

// FlipOf gives FlipX or FlipNone.
func FlipOf(flipped bool) Flip {
	if flipped {
		return FlipX
	}
	return FlipNone
}

// ParameterValues are constants for some of an effect's own parameters.
type ParameterValues []Argument

// A Firing is a trigger at a time.
type Firing struct {
	Name string  `key:"name" label:"Trigger" default:"trigger" is:"required written" help:"The trigger that is fired."`
	Time float64 `key:"time" min:"0" max:"1e6" unit:"s" is:"written" help:"When it is fired."`
}

// ArgumentOf gives a parameter's own value.
func ArgumentOf(p Parameter) Argument {
	a := Argument{Name: p.Name, Type: p.Type}
	switch p.Type {
	case ParameterNumber:
		a.Number = Constant(p.Value)
	case ParameterColor:
		a.Color = p.Color
	case ParameterPoint:
		a.Point = p.Point
	}
	return a
}

// With gives the values with one more, which replaces any of its name.
func (values ParameterValues) With(a Argument) ParameterValues {
	values = slices.Clone(values)
	if i := Arguments(values).Index(a.Name); i >= 0 {
		values[i] = a
		return values
	}
	return append(values, a)
}

// IsTimed reports whether anything happens after the start.
func (in *Inputs) IsTimed() bool { return len(in.Triggers) > 0 || in.Release != nil }

// Against gives the inputs that an effect lacks or would refuse, with keys that start from at.
func (in *Inputs) Against(fx *Effect, at decl.Path) (problems Problems) {
	fail := func(at decl.Path, message string) {
		if message != "" {
			problems = append(problems, Problem{Key: string(at), Message: message})
		}
	}
	for _, a := range in.Set {
		fail(at.Key(setKey).Key(a.Name), fx.objectionTo(a))
	}
	triggers := fx.Triggers()
	for i, firing := range in.Triggers {
		if !slices.Contains(triggers, firing.Name) {
			fail(at.Key("triggers").Index(i).Key("name"), Lacks("trigger", firing.Name, triggers))
		}
	}
	if in.Release != nil && fx.Holding() == nil {
		fail(at.Key("release"), "the effect has no hold")
	}
	return problems
}

func (e *Effect) objectionTo(a Argument) string {
	index := e.ParameterIndex(a.Name)
	if index < 0 {
		return Lacks("parameter", a.Name, e.ParameterNames())
	}
	switch p := &e.Parameters[index]; {
	case p.Type != a.Type:
		return fmt.Sprintf("the parameter is a %s, but is given a %s", p.Type, a.Type)
	case p.Type == ParameterNumber && (a.Number.Min < p.Min || a.Number.Min > p.Max):
		return fmt.Sprintf("must be a number from %s to %s, not %s", formatFloat(p.Min), formatFloat(p.Max), formatFloat(a.Number.Min))
	}
	return ""
}

// Lacks says that an effect has nothing of a kind with a name, and what it has instead.
func Lacks(kind, name string, known []string) string {
	if len(known) == 0 {
		return fmt.Sprintf("the effect has no %ss", kind)
	}
	return fmt.Sprintf("the effect has no %s called %q; %s", kind, suggest.Clip(name), suggest.Hint(name, each(known, suggest.Clip)))
}

// ParameterNames lists the parameters in order.
func (e *Effect) ParameterNames() []string {
	return each(e.Parameters, func(p Parameter) string { return p.Name })
}

// Renamed gives what a name has become in an edit of a list: itself, or a new name in its place.
func Renamed(before, after []string, name string) (next string, ok bool) {
	if slices.Contains(after, name) {
		return name, true
	}
	if i := slices.Index(before, name); i >= 0 && len(before) == len(after) && !slices.Contains(before, after[i]) {
		return after[i], true
	}
	return "", false
}

// WithInputsCarried gives a valid, edited effect whose exports' inputs follow what the edit renamed, and go with what it
// deleted. Those that named nothing before stay, for the user to put right.
func (e *Effect) WithInputsCarried(before *Effect) *Effect {
	edited := e
	for i := range e.Exports {
		in := &e.Exports[i].Inputs
		if len(in.Set) == 0 && !in.IsTimed() {
			continue
		}
		if carried := in.carried(before, e); !slices.Equal(carried.Set, in.Set) || !slices.Equal(carried.Triggers, in.Triggers) || carried.Release != in.Release {
			edited = decl.With(edited, decl.Path("exports").Index(i).Key("inputs"), carried)
		}
	}
	return edited
}

func (in *Inputs) carried(before, after *Effect) (out Inputs) {
	out.Flip = in.Flip
	out.Quality = in.Quality
	oldNames, newNames := before.ParameterNames(), after.ParameterNames()
	for _, a := range in.Set {
		if was := before.ParameterIndex(a.Name); was >= 0 && before.Parameters[was].Type == a.Type {
			name, kept := Renamed(oldNames, newNames, a.Name)
			if !kept || after.Parameters[after.ParameterIndex(name)].Type != a.Type {
				continue
			}
			a.Name = name
		}
		out.Set = out.Set.With(a)
	}
	oldNames, newNames = before.Triggers(), after.Triggers()
	for _, firing := range in.Triggers {
		name, kept := Renamed(oldNames, newNames, firing.Name)
		if kept {
			firing.Name = name
		}
		if kept || !slices.Contains(oldNames, firing.Name) {
			out.Triggers = append(out.Triggers, firing)
		}
	}
	if in.Release != nil && (before.Holding() == nil || after.Holding() != nil) {
		out.Release = in.Release
	}
	return out
}

func (r *reader) parameterValues(node *yaml.Node) ParameterValues {
	return ParameterValues(r.arguments(node))
}

func writeParameterValues(values ParameterValues) *yamltext.Value {
	return writeArguments(Arguments(values))
}

func (c *checker) parameterValues(values ParameterValues) {
	at := c.path
	for i, a := range values {
		c.path = at.Key(a.Name)
		checkText(c, a.Name)
		if Arguments(values).Index(a.Name) != i {
			c.fail("is given two values; keep one")
		}
		switch a.Type {
		case ParameterNumber:
			c.number(a.Number)
		case ParameterColor:
			c.color(a.Color)
			if a.Color.From != a.Color.To {
				c.fail("must be one colour, not a range")
			}
		case ParameterPoint:
			c.vector(a.Point)
		}
	}
	c.path = at
}

// StoreIn puts each value in the map for its type, in the place of any other of that name.
func (values ParameterValues) StoreIn(numbers map[string]float64, colors map[string]color.NRGBA, points map[string][3]float64) {
	for _, a := range values {
		delete(numbers, a.Name)
		delete(colors, a.Name)
		delete(points, a.Name)
		switch a.Type {
		case ParameterNumber:
			numbers[a.Name] = a.Number.Min
		case ParameterColor:
			colors[a.Name] = a.Color.From
		case ParameterPoint:
			points[a.Name] = [3]float64{a.Point.X.Min, a.Point.Y.Min, a.Point.Z.Min}
		}
	}
}
