package effect

import (
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// rowOverrides are a link's overrides, seen from one of its rows. They are immutable.
type rowOverrides struct {
	original *Emitter
	// prefix starts the key of each of the row's.
	prefix string
	all    []rowOverride
}

// A rowOverride has the path of its setting, or "" if it is another row's.
type rowOverride struct {
	Override
	setting decl.Path
}

func (all Overrides) forRow(originals []Emitter, row int, link string) rowOverrides {
	r := rowOverrides{original: &originals[row], prefix: nameWithin(link, originals[row].Name) + "."}
	for _, o := range all {
		own := rowOverride{Override: o}
		if strings.HasPrefix(o.Key, r.prefix) {
			if target, setting := o.target(originals, link); target == row {
				own.setting = setting
			}
		}
		r.all = append(r.all, own)
	}
	return r
}

// applied gives the row that the overrides make. Any that do not fit it do nothing.
func (r rowOverrides) applied() *Emitter {
	row := *r.original
	for _, o := range r.all {
		if o.setting != "" {
			row, _ = withOverride(row, o.setting, o.Text)
		}
	}
	return &row
}

// edited gives overrides that make the row into an edited one, changing one of them for each setting that
// differs. former is the original before the edit. A setting that has changed there too has only followed the link,
// and gains no override: it may differ by a rounding, or by the spelling of a path.
func (r rowOverrides) edited(row, former *Emitter) Overrides {
	reached := r.applied()
	for at, value := range r.differences(reached, row) {
		_, now, known := decl.Find(r.original, at)
		if _, was, had := decl.Find(former, at); known && had && !decl.Equal(now, was) && r.lastAt(at) < 0 {
			continue
		}
		wanted, refusal := withOverride(*reached, at, value.Inline())
		for next := range r.waysToSet(at, value) {
			if refusal != "" || sameRow(next.applied(), &wanted) {
				r = next
				break
			}
		}
		reached = &wanted
	}
	return each(r.all, func(o rowOverride) Override { return o.Override })
}

// lastAt gives the last override of a setting, of a part of it or of what holds it, or -1.
func (r rowOverrides) lastAt(at decl.Path) int {
	for i, o := range slices.Backward(r.all) {
		if o.setting != "" && (o.setting.Within(at) || at.Within(o.setting)) {
			return i
		}
	}
	return -1
}

// waysToSet yields changes to the overrides that may give a setting a value, the tidiest first. The last always does.
func (r rowOverrides) waysToSet(at decl.Path, value *yamltext.Value) iter.Seq[rowOverrides] {
	return func(yield func(rowOverrides) bool) {
		with := func(all []rowOverride) rowOverrides { return rowOverrides{r.original, r.prefix, all} }
		// Overrides of its parts would be hidden.
		kept := with(slices.DeleteFunc(slices.Clone(r.all), func(o rowOverride) bool { return o.setting != at && o.setting.Within(at) }))
		if len(kept.all) < len(r.all) && !yield(kept) {
			return
		}
		if i := kept.lastAt(at); i >= 0 {
			if !yield(with(slices.Delete(slices.Clone(kept.all), i, i+1))) {
				return
			}
			inner := steps(string(at[len(kept.all[i].setting):]))
			for _, part := range []*yamltext.Value{nil, value} {
				if whole := withPart(kept.all[i].value(), inner, part); whole != nil {
					all := slices.Clone(kept.all)
					all[i].Text = whole.Inline()
					if !yield(with(all)) {
						return
					}
				}
			}
		}
		others := slices.DeleteFunc(kept.all, func(o rowOverride) bool { return o.setting == at })
		yield(with(append(others, rowOverride{Override{Key: r.prefix + string(at), Text: value.Inline()}, at})))
	}
}

// withPart changes what lies some steps inside a value, or takes it out for nil. It gives nil if it cannot.
func withPart(whole *yamltext.Value, steps []string, part *yamltext.Value) *yamltext.Value {
	if len(steps) == 0 {
		return part
	}
	index := slices.IndexFunc(whole.Keys, func(key string) bool { return yamltext.Fold(key) == yamltext.Fold(steps[0]) })
	if number, err := strconv.Atoi(steps[0]); err == nil && whole.Kind == yaml.SequenceNode && number < len(whole.Items) {
		index = number
	}
	switch {
	case index < 0 && whole.Kind == yaml.MappingNode && len(steps) == 1 && part != nil:
		return whole.Add(steps[0], part, false)
	case index < 0:
		return nil
	case len(steps) == 1 && part == nil && whole.Kind == yaml.MappingNode:
		whole.Keys = slices.Delete(whole.Keys, index, index+1)
		whole.Items = slices.Delete(whole.Items, index, index+1)
		return whole
	}
	whole.Items[index] = withPart(whole.Items[index], steps[1:], part)
	if whole.Items[index] == nil {
		return nil
	}
	return whole
}

// differences yields the smallest settings by which one row can be made into another.
func (r rowOverrides) differences(from, to *Emitter) iter.Seq2[decl.Path, *yamltext.Value] {
	return func(yield func(decl.Path, *yamltext.Value) bool) {
		r.compare("", sectionOf(to.Kind), reflect.ValueOf(from).Elem(), reflect.ValueOf(to).Elem(), yield)
	}
}

func (r rowOverrides) compare(path decl.Path, section *decl.Setting, from, to reflect.Value, yield func(decl.Path, *yamltext.Value) bool) bool {
	more := true
	for _, s := range section.Fields {
		at, old, edited := path.Key(s.Key), s.In(from), s.In(to)
		switch {
		case !more || decl.Equal(old, edited):
		case path == "" && slices.Contains(fixedKeys, s.Key):
			// They follow the linked file, whose members have their own differences.
		case s.Kind == decl.List && old.Len() == edited.Len():
			for i := range old.Len() {
				more = more && r.compare(at.Index(i), s, old.Index(i), edited.Index(i), yield)
			}
		case s.Kind == decl.Section && (old.Kind() != reflect.Pointer || !old.IsNil() && !edited.IsNil()):
			more = r.compare(at, s, reflect.Indirect(old), reflect.Indirect(edited), yield)
		case r.goesByAxis(at, old, edited):
			for _, axis := range axisKeys {
				field := strings.ToUpper(axis)
				if n := edited.FieldByName(field).Interface().(Number); n != old.FieldByName(field).Interface() {
					more = more && yield(at.Key(axis), writeNumber(n))
				}
			}
		default:
			more = yield(at, writeSetting(s, edited))
		}
	}
	return more
}

// goesByAxis reports whether a vector is overridden an axis at a time, and can go on being so.
func (r rowOverrides) goesByAxis(at decl.Path, old, edited reflect.Value) bool {
	last := r.lastAt(at)
	if !hasAxes(old.Type()) || last < 0 || r.all[last].setting.Parent() != at {
		return false
	}
	from, _ := old.Interface().(Vector)
	to, _ := edited.Interface().(Vector)
	return from.Param == "" && to.Param == ""
}
