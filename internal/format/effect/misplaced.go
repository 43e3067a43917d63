package effect

import (
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// An openSection is one that the reader is within.
type openSection struct {
	*decl.Setting
	path decl.Path
}

// An openRow is the emitter, group or link that the reader is within.
type openRow struct {
	// path is its place in memory, and key its place as the file nests it.
	path, key decl.Path
	kind      Kind
}

// nested gives a hint with the row's path as the file has it.
func (r openRow) nested(hint string) string {
	if r.path == "" {
		return hint
	}
	return strings.ReplaceAll(hint, string(r.path), string(r.key))
}

// inRow reports whether the keys being read are a row's own.
func (r *reader) inRow() bool { return r.path != "" && r.path == r.row.path }

// rightRow says where a key belongs that only another kind of row has, or gives "".
func (r *reader) rightRow(key string) string {
	s := decl.Of[Emitter]().Field(key)
	switch {
	case !r.inRow():
	case r.row.kind == KindLink && key == emittersKey:
		return `in a group, which has no "effect"; put this link in one`
	case s == nil:
	case r.row.kind == KindLink && KindEmitter.Has(s):
		return fmt.Sprintf(`under "overrides", after an emitter's name, as "sparks.%s"`, key)
	case r.row.kind == KindLink:
		return "in the linked file"
	case KindEmitter.Has(s):
		return "in one of this group's emitters"
	case !KindGroup.Has(s):
		return `in a link, which names its "effect"`
	case key == "trigger":
		return `in an item of ` + string(r.row.key) + ".bursts, or in a group or link"
	case decl.Of[Effect]().Field(key) == nil:
		return `in a group, which lists its "emitters", or in a link`
	}
	return ""
}

// rightPlace says where a key belongs that the section being read does not know, or gives "". A key at the
// wrong depth is as common as a misspelt one, and the nearest word then misleads.
func (r *reader) rightPlace(key string, known []string) string {
	last := len(r.open) - 1
	// A value's own keys, and axes, mean nothing elsewhere.
	if last < 0 || r.open[last].path != r.path || len(key) == 1 {
		return ""
	}
	if _, near := suggest.Nearest(key, known); near {
		return ""
	}
	if len(known) <= suggest.Few {
		// These are listed, and one of them is more likely meant than a namesake further out.
		return r.open[last].holders(key)
	}
	for i := last - 1; i >= 0; i-- {
		switch outer := r.open[i]; {
		case outer.Field(key) != nil && outer.path == "":
			return "at the top of the file"
		case outer.Field(key) != nil:
			return "in " + string(outer.path)
		}
	}
	if inner := r.open[last].holders(key); inner != "" || last == 0 {
		return inner
	}
	return r.open[last-1].holders(key)
}

// holders names the maps and lists directly within the section that have a key.
func (s openSection) holders(key string) string {
	var places []string
	for _, field := range s.Fields {
		if field.Field(key) == nil {
			continue
		}
		place := "in "
		if field.Kind == decl.List {
			place = "in an item of "
		}
		places = append(places, place+string(s.path.Key(field.Key)))
	}
	return decl.OneOf(places)
}
