package settingsform

import (
	"reflect"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// summary says in a few words what a closed group holds: its types, and whatever was changed.
func summary(members []settingRef) string {
	if words := summaryWords(members); len(words) > 0 {
		return strings.Join(words, ", ")
	}
	switch first := members[0]; {
	case len(members) == 1 && first.setting.Kind == decl.List:
		return "none"
	case len(members) == 1 && first.isOptional():
		return "off"
	}
	return "default"
}

func summaryWords(members []settingRef) []string {
	var words []string
	for _, at := range members {
		s := at.setting
		label := strings.ToLower(at.setting.Label)
		_, isLayer := layers.Holding(at.path)
		switch {
		case isLayer && at.isChanged():
			words = append(words, label)
		case isType(s):
			words = append(words, strings.ToLower(choiceInWords(at.value().String())))
		case s.Kind == decl.Section && !isAxes(s) && (!at.isOptional() || at.isChanged()):
			inner := summaryWords(at.form.fieldsOf(at.path))
			if len(inner) == 0 && at.isOptional() {
				inner = []string{label}
			}
			words = append(words, inner...)
		case !at.isChanged():
		case s.Kind == decl.List && s.Fields[0].Type.Kind() == reflect.String:
			for i := range at.value().Len() {
				words = append(words, strings.ToLower(itemTitle(at, i)))
			}
		case s.IsChoice():
			words = append(words, strings.ToLower(choiceInWords(at.value().String())))
		case s.Type == reflect.TypeFor[effect.Texture]():
			words = append(words, strings.ToLower(textureInWords(effect.Texture(at.value().String()))))
		case s.Type == reflect.TypeFor[effect.Mesh]():
			words = append(words, strings.ToLower(meshInWords(effect.Mesh(at.value().String()))))
		case s.Type.Kind() == reflect.Bool && !at.value().Bool():
			words = append(words, label+": off")
		default:
			words = append(words, label)
		}
	}
	return words
}

// isType reports whether a setting chooses what kind of thing its section is.
func isType(s *decl.Setting) bool {
	return (s.Key == "type" || s.Key == "mode") && s.IsChoice()
}
