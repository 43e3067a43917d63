package settingsform

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// The headings of a group's or link's form. They start open.
const placeGroup, timingGroup = "Place and look", "Timing"

// groupKeys lists the settings of a group or link under their headings. The first has the row's kind as its heading.
var groupKeys = []struct {
	heading string
	keys    []string
}{
	{"", []string{"name", "enabled", "seed"}},
	{placeGroup, []string{"position", "orientation", "scale", "tint"}},
	{timingGroup, []string{"start", "trigger", "timeScale", "duration", "loop", "hold"}},
}

// groupHelp stands in for the help of the settings that a group shares with an emitter. KIND is "group" or "link".
var groupHelp = map[string]string{
	"name":        "What the KIND is called. It starts the full name of each member.",
	"enabled":     "A disabled KIND stays in the file, and none of its members emits.",
	"seed":        "Picks the random choices of all its members. If left out, a hash of its name.",
	"position":    "Where the KIND stands. Its members, with their forces and colliders, are placed from here.",
	"orientation": "Turns all of the KIND about X, then Y, then Z.",
	"scale":       "Enlarges all of the KIND: places, sizes, speeds and forces.",
	"tint":        "Multiplies the colour of every member.",
	"start":       "When the KIND starts. Its members' times count from here.",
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
		if g.name == "" {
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
	if row := groupRowAt(at.settings, at.path.Parent()); row != nil && groupHelp[at.setting.Key] != "" {
		return strings.ReplaceAll(groupHelp[at.setting.Key], "KIND", string(row.Kind))
	}
	return at.setting.Help
}

// isSeldom is false for a group's start, which is among its few settings.
func (at settingRef) isSeldom() bool {
	return at.setting.Seldom && (at.setting.Key != "start" || groupRowAt(at.settings, at.path.Parent()) == nil)
}

// shownText gives a text setting as it is typed: a row's name lacks its group's.
func shownText(b binding[string]) string {
	if row := rowAt(b.settings, b.path.Parent()); row != nil && b.setting.Key == "name" {
		return row.OwnName()
	}
	return b.get()
}
