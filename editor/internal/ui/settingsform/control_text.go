package settingsform

import (
	"reflect"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func stringLines(b binding[string]) []line {
	return []line{b.line(newCell(b.settingRef, "", func() *widgets.TextField { return widgets.NewTextField("", "", b.apply) },
		func(field *widgets.TextField) { field.SetText(shownText(b)) }))}
}

// typedChoiceLines is the control for a choice of any string type.
func typedChoiceLines(at settingRef) []line {
	return choiceLines(bindAs(at, reflect.Value.String))
}

func choiceLines(b binding[string]) []line {
	return []line{b.line(menuCell(b.settingRef, choiceInWords(b.get()), func() []widgets.MenuItem {
		return choiceItems(b.setting, b.get(), b.apply)
	}))}
}

func choiceItems(s *decl.Setting, current string, chosen func(string)) []widgets.MenuItem {
	items := make([]widgets.MenuItem, len(s.Choices))
	for i, choice := range s.Choices {
		items[i] = widgets.MenuItem{Label: choiceInWords(choice), Help: s.Help, Checked: choice == current, Action: func() { chosen(choice) }}
	}
	return items
}

// choiceLabels has the choices that a capital letter would not turn into words.
var choiceLabels = map[string]string{
	"gif": "GIF", "apng": "Animated PNG", "mp4": "MP4", "webm": "WebM", "fxpack": "Bundle", "godot3": "Godot 3", "godot4": "Godot 4",
}

// choiceInWords turns "replace-oldest" into "Replace oldest".
func choiceInWords(choice string) string {
	if words, ok := choiceLabels[choice]; ok {
		return words
	}
	choice = strings.ReplaceAll(choice, "color", "colour")
	first := min(len(choice), 1)
	return strings.ToUpper(choice[:first]) + strings.ReplaceAll(choice[first:], "-", " ")
}
