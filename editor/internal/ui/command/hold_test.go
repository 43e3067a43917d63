package command

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

func TestAHeldKeyLastsUntilItIsLetGo(t *testing.T) {
	c, field := Plain(fyne.KeyC), widget.NewEntry()
	for name, row := range map[string]struct {
		do   func(r *router)
		want []bool
	}{
		"repeats and other keys change nothing": {func(r *router) { r.press(c); r.key(c); r.press(c); r.lift(fyne.KeyG) }, []bool{true}},
		"it ends as the key comes up":           {func(r *router) { r.press(c); r.lift(fyne.KeyC); r.lift(fyne.KeyC) }, []bool{true, false}},
		"a shortcut is not the key":             {func(r *router) { r.press(Ctrl(fyne.KeyC)); r.lift(fyne.KeyC) }, nil},
		"a field that starts typing ends it":    {func(r *router) { r.press(c); r.canvas.Focus(field); r.watchFocus(0) }, []bool{true, false}},
	} {
		var got []bool
		window := test.NewTempApp(t).NewWindow("")
		window.SetContent(field)
		row.do(&router{canvas: window.Canvas(), offer: func(fyne.KeyName) bool { return false }, groups: []Group{{Commands: []Command{
			{Keys: []Chord{c}, Held: func(down bool) { got = append(got, down) }, Run: func() { t.Errorf("%s: the key ran the menu's action", name) }},
		}}}})
		if !slices.Equal(got, row.want) {
			t.Errorf("%s: got %v, want %v", name, got, row.want)
		}
	}
}
