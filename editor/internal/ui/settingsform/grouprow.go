package settingsform

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// groupKeys lists the settings of a group or link under their headings. The first has the row's kind as its heading.
var groupKeys = []struct {
	heading string
	keys    []string
}{
	{"", []string{"name", "enabled", "seed"}},
	{"Place and look", []string{"position", "orientation", "scale", "tint"}},
	{"Timing", []string{"start", "trigger", "timeScale", "duration", "loop", "hold"}},
}

// rowAt gives the emitter, group or link at path, or nil.
func rowAt(in settings, path decl.Path) *effect.Emitter {
	index, ok := document.EmitterIndex(path)
	if s, ofEffect := in.(effectSettings); ofEffect && ok && path == effect.EmitterPath(index) && index < len(s.doc.Effect().Emitters) {
		return &s.doc.Effect().Emitters[index]
	}
	return nil
}

// groupRowAt gives the group or link at path, or nil.
func groupRowAt(in settings, path decl.Path) *effect.Emitter {
	if row := rowAt(in, path); row != nil && !row.IsEmitter() {
		return row
	}
	return nil
}

// groupRowGroups gives the form of a group or link.
func (f *form) groupRowGroups(root decl.Path, kind effect.Kind) (groups []group) {
	fields := f.fieldsOf(root)
	for _, part := range groupKeys {
		g := group{name: part.heading}
		if g.name == "" && f.hasSeveral() {
			g.name = "General"
		} else if g.name == "" {
			g.name = choiceInWords(string(kind))
		}
		for _, key := range part.keys {
			if i := slices.IndexFunc(fields, func(at settingRef) bool { return at.setting.Key == key }); i >= 0 {
				g.members = append(g.members, fields[i])
			}
		}
		groups = append(groups, g)
	}
	return groups
}

// ownHelp gives the setting's help, in the words that suit its row.
func (at settingRef) ownHelp() string {
	if row := rowAt(at.settings, at.path.Parent()); row != nil {
		return at.setting.HelpIn(string(row.Kind))
	}
	return at.setting.Help
}

// isSeldom is false for a group's start, which is among its few settings, and for that of several rows, which delays them.
func (at settingRef) isSeldom() bool {
	return at.setting.Seldom && (at.setting.Key != "start" || groupRowAt(at.settings, at.path.Parent()) == nil && !at.form.hasSeveral())
}

// shownText gives a text setting as it is typed: a row's name lacks its group's.
func shownText(b binding[string]) string {
	if row := rowAt(b.settings, b.path.Parent()); row != nil && b.setting.Key == "name" {
		return row.OwnName()
	}
	return b.get()
}
