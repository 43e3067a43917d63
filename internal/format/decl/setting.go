package decl

import (
	"fmt"
	"iter"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Kind says how a setting is built.
type Kind uint8

// The kinds of setting.
const (
	// Value is one value of the setting's Type, with a control of its own.
	Value Kind = iota
	// Section is a struct of further settings, or a pointer to one that is nil when left out.
	Section
	// List is a slice of sections.
	List
)

// A Setting is the declaration of one key. It is immutable.
type Setting struct {
	Key, Label, Help, Unit, Group string
	// Zero is what 0 means, where it is no amount but "auto" or the like.
	Zero string

	Kind Kind
	// Type is the Go type of the field.
	Type reflect.Type
	// Fields are the settings of a Section, or of each item of a List.
	Fields []*Setting

	// Min and Max bound each number in the value. AboveMin refuses Min itself.
	Min, Max float64
	AboveMin bool
	// SliderMin and SliderMax span the usual values. They are equal where there is no such span.
	SliderMin, SliderMax float64
	Choices              []string

	Whole, Infinite, Required, Written bool
	// An Unbound value cannot follow a parameter, and a Single one cannot be a range.
	Unbound, Single, MayBeOff bool
	// A Seldom setting is seldom used, so a form may fold it away while it is at its default.
	Seldom bool
	// A Linking setting names another effect or a part of one, so its value cannot be chosen by itself.
	Linking bool

	when         string
	in           []string
	inHelp       string
	index        int
	defaultValue reflect.Value
	defaultItem  reflect.Value
}

// Largest bounds numbers that declare no bound, so that sums and products of them stay finite.
const Largest = 1e9

var declared = map[reflect.Type]*Setting{}

// Declare reads the tags of T and of all that it holds, at start-up. parseDefault reads a default
// tag into a value of the setting's type.
func Declare[T any](parseDefault func(s *Setting, text string) reflect.Value) *Setting {
	return declareSection(reflect.TypeFor[T](), parseDefault)
}

// Of gives the Section that declares the struct T.
func Of[T any]() *Setting { return declared[reflect.TypeFor[T]()] }

// New gives a T with every setting at its default.
func New[T any]() T { return Of[T]().defaultValue.Interface().(T) }

func declareSection(t reflect.Type, parseDefault func(*Setting, string) reflect.Value) *Setting {
	if known := declared[t]; known != nil {
		return known
	}
	section := &Setting{Kind: Section, Type: t, defaultValue: reflect.New(t).Elem()}
	section.defaultItem = section.defaultValue
	group := ""
	for i := range t.NumField() {
		field := t.Field(i)
		if field.Tag.Get("key") == "" {
			continue
		}
		s := readTags(field)
		if s.Group == "" {
			s.Group = group
		}
		group = s.Group
		s.index = i
		s.defaultValue = reflect.Zero(field.Type)
		if inner, kind := sectionWithin(field.Type); kind != Value {
			item := declareSection(inner, parseDefault)
			s.Kind = kind
			s.Fields = item.Fields
			s.defaultItem = item.defaultValue
			if field.Type == inner {
				s.defaultValue = item.defaultValue
			}
		} else if text := field.Tag.Get("default"); text != "" {
			s.defaultValue = parseDefault(s, text)
		}
		section.defaultValue.Field(i).Set(s.defaultValue)
		section.Fields = append(section.Fields, s)
	}
	declared[t] = section
	return section
}

// sectionWithin finds the struct of settings that t is, points to or lists.
func sectionWithin(t reflect.Type) (reflect.Type, Kind) {
	kind := Section
	switch t.Kind() {
	case reflect.Slice:
		t = t.Elem()
		kind = List
	case reflect.Pointer:
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(0).Tag.Get("key") != "" {
		return t, kind
	}
	return nil, Value
}

func readTags(field reflect.StructField) *Setting {
	tag := field.Tag
	number := func(text string, otherwise float64) float64 {
		if text == "" {
			return otherwise
		}
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			panic(fmt.Sprintf("declaration of %s: %v", field.Name, err))
		}
		return value
	}
	traits := strings.Fields(tag.Get("is"))
	low, high, _ := strings.Cut(tag.Get("slider"), " ")
	s := &Setting{
		Key: tag.Get("key"), Label: tag.Get("label"), Help: tag.Get("help"),
		Unit: tag.Get("unit"), Group: tag.Get("group"), Zero: tag.Get("zero"), Type: field.Type,
		Min: number(tag.Get("min"), number(tag.Get("above"), -Largest)), Max: number(tag.Get("max"), Largest),
		AboveMin:  tag.Get("above") != "",
		SliderMin: number(low, 0), SliderMax: number(high, 0),
		Choices:  strings.Fields(tag.Get("choices")),
		Whole:    slices.Contains(traits, "whole") || field.Type.Kind() == reflect.Int,
		Infinite: slices.Contains(traits, "infinite"),
		Required: slices.Contains(traits, "required"),
		Written:  slices.Contains(traits, "written"),
		Unbound:  slices.Contains(traits, "unbound"),
		Single:   slices.Contains(traits, "single"),
		MayBeOff: slices.Contains(traits, "off"),
		Seldom:   slices.Contains(traits, "seldom"),
		Linking:  slices.Contains(traits, "linking"),
		when:     tag.Get("when"),
		in:       strings.Fields(tag.Get("in")),
		inHelp:   tag.Get("inHelp"),
	}
	if s.Label == "" {
		s.Label = inWords(s.Key)
	}
	return s
}

// inWords turns "angularVelocity" into "Angular velocity".
func inWords(key string) string {
	var words []rune
	for i, r := range key {
		switch {
		case i == 0:
			words = append(words, unicode.ToUpper(r))
		case unicode.IsUpper(r):
			words = append(words, ' ', unicode.ToLower(r))
		default:
			words = append(words, r)
		}
	}
	return string(words)
}

// Field gives the field with this key, or nil.
func (s *Setting) Field(key string) *Setting {
	for _, field := range s.Fields {
		if field.Key == key {
			return field
		}
	}
	return nil
}

// IsIn reports whether one kind of item has the setting, in a list whose items are of several kinds. The usual
// kind is "".
func (s *Setting) IsIn(kind string) bool {
	return slices.Contains(s.in, kind) || slices.Contains(s.in, "all") || kind == "" && len(s.in) == 0
}

// HelpIn gives the setting's help for one kind of item.
func (s *Setting) HelpIn(kind string) string {
	if kind != "" && s.inHelp != "" {
		return s.inHelp
	}
	return s.Help
}

// A kinded struct is an item of a list whose items are of several kinds.
type kinded interface{ ItemKind() string }

// FieldsOf yields those of a section's fields that its content's kind of item has.
func (s *Setting) FieldsOf(content reflect.Value) iter.Seq[*Setting] {
	return func(yield func(*Setting) bool) {
		kind := ""
		if content.Type().Implements(reflect.TypeFor[kinded]()) {
			if content.CanAddr() {
				content = content.Addr() // This saves copying it.
			}
			kind = content.Interface().(kinded).ItemKind()
		}
		for _, field := range s.Fields {
			if field.IsIn(kind) && !yield(field) {
				return
			}
		}
	}
}

// IsChoice reports whether the setting is one of a fixed set of words. Its Type is then a named
// string type with a constant for each word.
func (s *Setting) IsChoice() bool { return len(s.Choices) > 0 && s.Type.Kind() == reflect.String }

// In gives this setting's value within the struct that declares it.
func (s *Setting) In(section reflect.Value) reflect.Value { return section.Field(s.index) }

// Default gives the value that a file without the key has. It must not be changed.
func (s *Setting) Default() reflect.Value { return s.defaultValue }

// WithDefault gives a copy of the setting with another default, of the same Type.
func (s *Setting) WithDefault(value reflect.Value) *Setting {
	other := *s
	other.defaultValue = value
	return &other
}

// DefaultItem gives a new item of a List, or the content of a Section, with every default.
// It must not be changed.
func (s *Setting) DefaultItem() reflect.Value { return s.defaultItem }

// IsDefault reports whether value, of the setting's Type, is its default.
func (s *Setting) IsDefault(value reflect.Value) bool { return Equal(value, s.defaultValue) }

// Allows reports whether one of the setting's numbers may be x.
func (s *Setting) Allows(x float64) bool {
	if math.IsInf(x, 1) {
		return s.Infinite
	}
	return x >= s.Min && x <= s.Max && (!s.AboveMin || x > s.Min) && (!s.Whole || x == math.Trunc(x))
}

// Equal compares two values of one type. Unlike reflect.DeepEqual, it takes an empty slice for nil.
func Equal(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Slice:
		if a.Len() != b.Len() {
			return false
		}
		if a.Len() > 0 && a.Pointer() == b.Pointer() {
			return true
		}
		for i := range a.Len() {
			if !Equal(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return true
	case reflect.Struct:
		for i := range a.NumField() {
			if !Equal(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Pointer:
		if a.IsNil() || b.IsNil() || a.Pointer() == b.Pointer() {
			return a.Pointer() == b.Pointer()
		}
		return Equal(a.Elem(), b.Elem())
	case reflect.Func:
		return a.IsNil() && b.IsNil()
	}
	return a.Equal(b)
}
