package settingsform

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A Findable is a setting, as a search from outside the form lists it.
type Findable struct {
	Label, Help string
	// Place names its owner, its group and the sections that it is in.
	Place string
	// Synonyms are its key, its choices and what other tools call it.
	Synonyms string
	// Reveal shows its row. If it has none now, as in a section that is off, it shows the nearest that leads to it.
	Reveal func()
}

// Findables lists every setting of the selection, then of what else a search looks through, then of an export.
func (s *Selection) Findables() (found []Findable) {
	roots := []otherRoot{{title: "Effect"}}
	if row := s.w.Selected(); row != workspace.WholeEffect {
		roots[0] = otherRoot{s.form.root, s.w.Effect().Emitters[row].OwnName()}
	}
	if s.form.hasSeveral() {
		roots[0].title = "Selection"
	}
	if other := s.otherRoot(); other != nil {
		roots = append(roots, *other)
	}
	for _, root := range roots {
		for _, g := range s.form.groupsOf(root.path) {
			if g.card != nil { // Its settings are among the material's.
				continue
			}
			for _, at := range g.members {
				found = s.appendFindables(found, at.setting, at.path, []string{root.title, g.name}, func(path decl.Path) { s.revealOrJump(path, g.name) })
			}
		}
	}
	exports := s.form.refAt(document.ExportsPath)
	return s.appendFindables(found, exports.setting, exports.path, nil, s.w.Reveal)
}

func (s *Selection) appendFindables(found []Findable, setting *decl.Setting, path decl.Path, place []string, reveal func(decl.Path)) []Findable {
	place = slices.Compact(slices.Clone(place))
	found = append(found, Findable{
		Label: setting.Label, Help: setting.Help, Place: strings.Join(place, " › "),
		Synonyms: setting.Key + " " + otherNames[setting.Key] + " " + strings.Join(setting.Choices, " "),
		Reveal:   func() { reveal(path) },
	})
	if setting.Kind != decl.Section && setting.Kind != decl.List || isAxes(setting) {
		return found
	}
	for _, field := range setting.Fields {
		if !field.Linking {
			found = s.appendFindables(found, field, s.pathOfField(path, field), append(place, setting.Label), reveal)
		}
	}
	return found
}

// pathOfField gives a field of a section, or of the first item of a list that has it. Where there is none, it gives path.
func (s *Selection) pathOfField(path decl.Path, field *decl.Setting) decl.Path {
	holder, value, ok := s.form.settings.find(path)
	if !ok || holder.Field(field.Key) != field {
		return path
	}
	if holder.Kind == decl.Section {
		return path.Key(field.Key)
	}
	for i := range value.Len() {
		if own := path.Index(i).Key(field.Key); !s.form.settings.otherType(own) {
			return own
		}
	}
	return path
}

func (s *Selection) revealOrJump(path decl.Path, group string) {
	s.list.marked = ""
	if s.form.hasSeveral() && path.Within(s.form.root) {
		s.revealPath(path) // The workspace would select the one row alone.
	} else {
		s.w.Reveal(path)
	}
	if s.list.marked == "" {
		s.JumpTo(group)
	}
}
