package shader

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/render"
)

// A Program is a list of stages, in every language. Its exported fields are for the templates.
type Program struct {
	GLSL, Kage, Go Bodies
	// Settings are the paths of the fields that become uniforms, in the uniforms' order.
	Settings   []string
	Conditions []NamedCondition
	// NeedsPixelLoop is a Go expression: whether a stage is on that the plain spans cannot do.
	NeedsPixelLoop string

	// layered is set for a program of Fragment functions.
	layered bool
	// paths names each of the material's fields by its address, and unread lists those that no stage has used.
	paths  map[any]string
	unread []string
}

// Bodies are the statements of all stages, at each rate.
type Bodies struct{ Particle, VertexColor, Vertex, Frames, Pixel Body }

// A Body is one function's statements. Go's pixel loop has a Prologue, for what no pixel changes.
type Body struct{ Prologue, Text string }

// A NamedCondition is a Condition's name in GLSL, and the Go expression that decides it.
type NamedCondition struct{ Name, Go string }

// Compile gives describe a material whose fields stages can point at, and translates the stages.
func Compile[Material any](describe func(*Material) []Stage) *Program {
	p := &Program{paths: map[any]string{}}
	p.condition(OnStrip) // So that no uniform array is empty.
	material := new(Material)
	p.listFields(reflect.ValueOf(material).Elem(), "")
	stages := describe(material)

	p.GLSL = p.translate(stages, glsl)
	p.Kage = p.translate(stages, kage)
	p.Go = p.translate(stages, golang)

	needs := []string{}
	for _, s := range stages {
		if s.Pixel == nil || s.InPlainSpans {
			continue
		}
		if s.When == nil {
			needs = []string{"true"}
			break
		}
		if test := p.Conditions[p.condition(s.When)].Go; !slices.Contains(needs, test) {
			needs = append(needs, test)
		}
	}
	if len(needs) == 0 {
		needs = []string{"false"}
	}
	p.NeedsPixelLoop = strings.Join(needs, " || ")
	return p
}

func (p *Program) listFields(group reflect.Value, prefix string) {
	for field, value := range group.Fields() {
		if value.Kind() == reflect.Struct {
			p.listFields(value, prefix+field.Name+".")
			continue
		}
		if layers, ok := value.Interface().(*render.Layers); ok && layers != nil {
			p.listFields(value.Elem(), prefix+field.Name+".")
			continue
		}
		p.paths[value.Addr().Interface()] = prefix + field.Name
		p.unread = append(p.unread, prefix+field.Name)
	}
}

// UnreadFields gives the material's fields that no stage depends on.
func (p *Program) UnreadFields() []string { return p.unread }

func (p *Program) read(field any) string {
	name, found := p.paths[field]
	if !found {
		panic(fmt.Sprintf("shader: a stage names a %T that is no field of the material", field))
	}
	p.unread = slices.DeleteFunc(p.unread, func(other string) bool { return other == name })
	return name
}

// setting gives a field's place in Settings.
func (p *Program) setting(field any) int { return place(&p.Settings, p.read(field)) }

// condition gives the place in Conditions of one that is not made of others.
func (p *Program) condition(c *Condition) int {
	named := c.named
	if c.field != nil {
		field := p.read(c.field)
		named = NamedCondition{"if" + strings.NewReplacer("Layers.", "", ".", "").Replace(field), "m." + field}
		switch kind := reflect.TypeOf(c.field).Elem().Kind(); {
		case c.choice != nil:
			named.Name += fmt.Sprint("Is", *c.choice)
			named.Go += fmt.Sprint(" == ", *c.choice)
		case kind == reflect.Pointer:
			named.Go += " != nil"
		case kind != reflect.Bool:
			named.Go += " != 0"
		}
	}
	if p.layered {
		// A shader declares both programs' conditions.
		named.Name = "layers" + strings.ToUpper(named.Name[:1]) + named.Name[1:]
	}
	return place(&p.Conditions, named)
}

// place finds an item in a list, and appends it if it is new.
func place[T comparable](list *[]T, item T) int {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
	return slices.Index(*list, item)
}

func (p *Program) translate(stages []Stage, to language) Bodies {
	body := func(call func(*Stage) run, hoists bool) Body {
		w := writer{program: p, language: to, hoists: hoists}
		for i := range stages {
			w.stage(&stages[i], call(&stages[i]))
		}
		return Body{strings.TrimSpace(w.prologue.String()), strings.TrimSpace(w.text.String())}
	}
	return Bodies{body(runParticle, false), body(runVertexColor, false), body(runVertex, false), body(runFrames, false), body(runPixel, to == golang)}
}

// Uses reports whether any of some bodies has a piece of text. A template decides its imports by it.
func (p *Program) Uses(text string, bodies ...Body) bool {
	return slices.ContainsFunc(bodies, func(b Body) bool { return strings.Contains(b.Prologue+b.Text, text) })
}
