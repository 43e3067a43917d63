package godot

import (
	"math"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot/tscn"
)

// largest bounds every number, as scenes hold slips such as a spin of 1e27.
const largest = 1e6

// A property remembers its file, because one scene can override the nodes of another.
type property struct {
	tscn.Entry
	file *file
}

// An object is a node or a resource. A nil one has every default.
type object struct {
	class string
	// label names it in the report.
	label string
	// path is set for a resource in a file that is not text, or was not found.
	path       string
	properties map[string]property
	read       map[string]bool
	scene      *scene
}

func (s *scene) newObject(class, label string) *object {
	return &object{class: class, label: label, scene: s, properties: map[string]property{}, read: map[string]bool{}}
}

func (o *object) addEntries(entries []tscn.Entry, from *file) {
	for _, entry := range entries {
		o.properties[entry.Key] = property{entry, from}
	}
}

func (o *object) is(classes ...string) bool { return o != nil && slices.Contains(classes, o.class) }

// get finds a property by any of its names, which are parted by "|".
func (o *object) get(names string) (property, bool) {
	if o == nil {
		return property{}, false
	}
	for name := range strings.SplitSeq(names, "|") {
		if p, ok := o.properties[name]; ok {
			o.read[name] = true
			return p, p.Value.Kind != tscn.Word || p.Value.Text != "null"
		}
	}
	return property{}, false
}

// skip marks the properties with some prefixes as read. It is only for those that have no effect in
// Godot, or that a line of the report already covers.
func (o *object) skip(prefixes ...string) {
	if o == nil {
		return
	}
	for key := range o.properties {
		o.read[key] = o.read[key] || hasPrefix(key, prefixes)
	}
}

func hasPrefix(key string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func (o *object) note(verdict draft.Verdict, key, format string, args ...any) {
	o.scene.draft.Note(verdict, o.label+": "+key, format, args...)
}

func (o *object) bounded(p property, v tscn.Value) float64 {
	if v.Kind != tscn.Number || math.IsNaN(v.Number) {
		o.scene.fail(p, "expected a number, such as 1.5")
		return 0
	}
	if math.Abs(v.Number) > largest {
		o.note(draft.Approximated, p.Key, "%s is held to a million", v.Text)
	}
	return clamp(v.Number, -largest, largest)
}

func (o *object) number(key string, usual float64) float64 {
	if p, ok := o.get(key); ok {
		return o.bounded(p, p.Value)
	}
	return usual
}

// within reads a number that Godot's inspector holds to a range.
func (o *object) within(key string, usual, least, most float64) float64 {
	value := o.number(key, usual)
	held := clamp(value, least, most)
	if held != value {
		o.note(draft.Approximated, key, "%g is held to %g", value, held)
	}
	return held
}

func (o *object) choice(key string, usual int) int { return int(o.number(key, float64(usual))) }

// bits reads a mask of layers, which may be larger than other numbers.
func (o *object) bits(key string, usual uint32) uint32 {
	if p, ok := o.get(key); ok && p.Value.Kind == tscn.Number && p.Value.Number >= 0 {
		return uint32(min(p.Value.Number, math.MaxUint32))
	}
	return usual
}

func (o *object) flag(key string, usual bool) bool {
	p, ok := o.get(key)
	switch {
	case !ok:
		return usual
	case p.Value.Kind == tscn.Number:
		return p.Value.Number != 0
	case p.Value.Text != "true" && p.Value.Text != "false":
		o.scene.fail(p, "expected true or false")
	}
	return p.Value.Text == "true"
}

// numbers reads a constructor or an array of at least so many numbers, or gives nil.
func (o *object) numbers(key string, least int) []float64 {
	p, ok := o.get(key)
	if !ok {
		return nil
	}
	if len(p.Value.Items) < least || p.Value.Kind != tscn.Call && p.Value.Kind != tscn.Array {
		o.scene.fail(p, "expected a type with at least %d numbers in brackets, as in Vector2(1, 0)", least)
		return nil
	}
	numbers := make([]float64, len(p.Value.Items))
	for i, item := range p.Value.Items {
		numbers[i] = o.bounded(p, item)
	}
	return numbers
}

// vector reads a Vector2 or a Vector3.
func (o *object) vector(key string, usual vector) vector {
	copy(usual[:], o.numbers(key, 2))
	return usual
}

func (o *object) colour(key string) colour {
	c := white
	copy(c[:], o.numbers(key, 3))
	return c
}

// text gives a string, or the string in a NodePath.
func (o *object) text(key string) string {
	p, _ := o.get(key)
	if len(p.Value.Items) > 0 {
		return p.Value.Items[0].Text
	}
	return p.Value.Text
}

// resource follows a SubResource or ExtResource, or gives nil.
func (o *object) resource(key string) *object {
	p, ok := o.get(key)
	if !ok {
		return nil
	}
	found := o.scene.resolve(p)
	if found != nil && !slices.Contains(o.scene.consulted, found) {
		found.label = o.label + "." + p.Key
		o.scene.consulted = append(o.scene.consulted, found)
	}
	return found
}

// settings is resource for something that is of use only if its properties could be read.
func (o *object) settings(key string) *object {
	found := o.resource(key)
	if found != nil && found.path != "" {
		o.note(draft.Missing, key, "%q was not found, or is not a text resource; defaults stand in", found.path)
		return nil
	}
	return found
}
