package decl

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// A Path names a setting from the top of a document, as "emitters[0].shape.radius".
// The empty Path is the document itself.
type Path string

// Key gives the path of a field of the section at p.
func (p Path) Key(key string) Path {
	if p == "" {
		return Path(key)
	}
	return p + "." + Path(key)
}

// Index gives the path of an item of the list at p.
func (p Path) Index(i int) Path { return p + "[" + Path(strconv.Itoa(i)) + "]" }

// IndexIn gives the item of a list that p is or lies inside, if any.
func (p Path) IndexIn(list Path) (index int, ok bool) {
	rest, inList := strings.CutPrefix(string(p), string(list)+"[")
	digits, _, closed := strings.Cut(rest, "]")
	if !inList || !closed {
		return 0, false
	}
	index, err := strconv.Atoi(digits)
	return index, err == nil
}

// Parent gives the section or list that holds p.
func (p Path) Parent() Path { return p[:max(strings.LastIndexAny(string(p), ".["), 0)] }

// Within reports whether p is outer or lies inside it.
func (p Path) Within(outer Path) bool {
	rest, ok := strings.CutPrefix(string(p), string(outer))
	return ok && (outer == "" || rest == "" || rest[0] == '.' || rest[0] == '[')
}

// steps gives the keys and indices of the path, in order.
func (p Path) steps() []string {
	return strings.FieldsFunc(string(p), func(r rune) bool { return r == '.' || r == '[' || r == ']' })
}

// Find gives the declaration and the value at path; ok is false if there is none. An item of a
// list has the list's declaration. Within a section that was left out, it finds the defaults.
func Find[R any](root *R, path Path) (s *Setting, value reflect.Value, ok bool) {
	s = Of[R]()
	value = reflect.ValueOf(root).Elem()
	for _, step := range path.steps() {
		s, value, ok = descend(s, value, step)
		if !ok {
			return nil, reflect.Value{}, false
		}
	}
	return s, value, true
}

func descend(s *Setting, value reflect.Value, step string) (*Setting, reflect.Value, bool) {
	if s.Kind == List && value.Kind() == reflect.Slice {
		i, err := strconv.Atoi(step)
		if err != nil || i < 0 || i >= value.Len() {
			return nil, value, false
		}
		return s, value.Index(i), true
	}
	field := s.Field(step)
	if field == nil {
		return nil, value, false
	}
	return field, field.In(s.content(value)), true
}

// content gives the struct behind a section's value.
func (s *Setting) content(value reflect.Value) reflect.Value {
	if value.Kind() != reflect.Pointer {
		return value
	}
	if value.IsNil() {
		return s.defaultItem
	}
	return value.Elem()
}

// Get gives the value at path, or the zero T if the path leads nowhere or to another type.
func Get[T, R any](root *R, path Path) T {
	var result T
	if _, value, ok := Find(root, path); ok {
		result, _ = value.Interface().(T)
	}
	return result
}

// With gives a copy of root that has value at path. Only what lies along the path is copied, so
// neither document may be changed in place afterwards. It panics if the path leads nowhere.
func With[T, R any](root *R, path Path, value T) *R {
	return WithValue(root, path, reflect.ValueOf(value))
}

// WithValue is With for a value whose type is known only from its declaration.
func WithValue[R any](root *R, path Path, value reflect.Value) *R {
	if _, _, ok := Find(root, path); !ok {
		panic(fmt.Sprintf("no setting at %q", path))
	}
	changed := *root
	set(Of[R](), reflect.ValueOf(&changed).Elem(), path.steps(), value)
	return &changed
}

func set(s *Setting, target reflect.Value, steps []string, value reflect.Value) {
	if len(steps) == 0 {
		if value.Kind() == target.Kind() {
			value = value.Convert(target.Type())
		}
		target.Set(value)
		return
	}
	switch target.Kind() {
	case reflect.Slice:
		own := reflect.MakeSlice(target.Type(), target.Len(), target.Len())
		reflect.Copy(own, target)
		target.Set(own)
	case reflect.Pointer:
		own := reflect.New(target.Type().Elem())
		own.Elem().Set(s.content(target))
		target.Set(own)
	}
	s, target, _ = descend(s, target, steps[0])
	set(s, target, steps[1:], value)
}

// Walk visits every setting of root in the order declared, a section or list before its fields. It leaves out
// those of other kinds of item.
func Walk[R any](root *R, visit func(path Path, s *Setting, value reflect.Value)) {
	walk("", Of[R](), reflect.ValueOf(root).Elem(), visit)
}

func walk(path Path, section *Setting, content reflect.Value, visit func(Path, *Setting, reflect.Value)) {
	for s := range section.FieldsOf(content) {
		at := path.Key(s.Key)
		value := s.In(content)
		visit(at, s, value)
		switch {
		case s.Kind == List:
			for i := range value.Len() {
				walk(at.Index(i), s, value.Index(i), visit)
			}
		case s.Kind == Section && (value.Kind() != reflect.Pointer || !value.IsNil()):
			walk(at, s, s.content(value), visit)
		}
	}
}
