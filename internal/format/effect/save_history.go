package effect

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// An itemHistory follows the effect, or one item of a list, through edits. Two versions alone cannot tell a
// burst that was changed from one that was deleted while another was added; each single edit can.
type itemHistory struct {
	// origin is the item's index in the text's list, or a row's among all those of the text.
	origin int
	// lists has, by key, the itemHistory of each item in those that have changed. A new item's is nil.
	lists map[string][]*itemHistory
}

func traceHistory(parsed *Effect, history []*Effect, edited *Effect) *itemHistory {
	// If the file was reloaded, its text already holds the edits up to then.
	for i, fx := range slices.Backward(history) {
		if Same(parsed, fx) {
			history = history[i+1:]
			break
		}
	}
	whole := new(itemHistory)
	before := parsed
	for _, after := range append(slices.Clip(history), edited) {
		whole.follow(declaration, reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem())
		before = after
	}
	if parsed.Base != nil || edited.Base != nil {
		delete(whole.lists, parametersKey) // A variant's text lists only some, and their names tell them apart.
	}
	return whole
}

// follow records one edit of a section.
func (l *itemHistory) follow(section *decl.Setting, before, after reflect.Value) {
	for _, s := range section.Fields {
		if s.Kind != decl.List || decl.Equal(s.In(before), s.In(after)) {
			continue
		}
		old, edited := s.In(before), s.In(after)
		if s.Key == emittersKey {
			old, edited = reflect.ValueOf(ownRows(old.Interface().([]Emitter))), reflect.ValueOf(ownRows(edited.Interface().([]Emitter)))
		}
		known, changedBefore := l.lists[s.Key]
		if !changedBefore {
			for i := range old.Len() {
				known = append(known, &itemHistory{origin: i})
			}
		}
		items := make([]*itemHistory, edited.Len())
		for to, from := range matchEdit(s, old, edited) {
			if from >= 0 && known[from] != nil {
				items[to] = known[from]
				items[to].follow(s, old.Index(from), edited.Index(to))
			}
		}
		if l.lists == nil {
			l.lists = map[string][]*itemHistory{}
		}
		l.lists[s.Key] = items
	}
}

// matchEdit gives the index that each item of a list had before one edit, or -1.
func matchEdit(list *decl.Setting, before, after reflect.Value) []int {
	origins := make([]int, after.Len())
	start := 0
	endBefore := before.Len()
	endAfter := after.Len()
	for ; start < min(endBefore, endAfter) && decl.Equal(before.Index(start), after.Index(start)); start++ {
		origins[start] = start
	}
	for start < min(endBefore, endAfter) && decl.Equal(before.Index(endBefore-1), after.Index(endAfter-1)) {
		endBefore--
		endAfter--
		origins[endAfter] = endBefore
	}
	if endBefore == start+1 && endAfter == start+1 {
		origins[start] = start
		return origins
	}
	for i, from := range matchItems(list, before.Slice(start, endBefore), after.Slice(start, endAfter)) {
		origins[start+i] = -1
		if from >= 0 {
			origins[start+i] = start + from
		}
	}
	return origins
}

func matchItems(list *decl.Setting, before, after reflect.Value) []int {
	if old, isRows := before.Interface().([]Emitter); isRows {
		if rows := after.Interface().([]Emitter); isNested(old) || isNested(rows) {
			return matchRows(old, rows)
		}
	}
	return yamltext.Match(writeSetting(list, before).Items, writeSetting(list, after).Items)
}

// mark tells each list in want where its items lie in have.
func (l *itemHistory) mark(have, want *yamltext.Value) {
	for key, items := range l.lists {
		if key == emittersKey {
			markRows(items, have, want)
			continue
		}
		old, edited := have.Get(key), want.Get(key)
		origins := make([]int, len(items))
		for i, item := range items {
			origins[i] = -1
			if item != nil {
				origins[i] = item.origin
				item.mark(old.Items[item.origin], edited.Items[i])
			}
		}
		edited.SetOrigins(old, origins)
	}
}
