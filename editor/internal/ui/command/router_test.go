package command

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

func TestEachKeyReachesOneTaker(t *testing.T) {
	size := fyne.NewSize(10, 10)
	none := func(fyne.Canvas) *widgets.Popover { return nil }
	picker := func(c fyne.Canvas) *widgets.Popover {
		return widgets.ShowPopover(c, &canvas.Rectangle{}, fyne.Position{}, size)
	}
	modal := func(c fyne.Canvas) *widgets.Popover { return widgets.ShowModal(c, &canvas.Rectangle{}, size) }
	for _, c := range []struct {
		name    string
		over    func(fyne.Canvas) *widgets.Popover
		pressed Chord
		want    []string
	}{
		{"a plain key runs its command", none, Plain(fyne.KeySpace), []string{"play"}},
		{"a panel comes first", none, Plain(fyne.KeyDelete), []string{"panel"}},
		{"a shortcut runs its command", none, Ctrl(fyne.KeyS), []string{"save"}},
		{"an impossible command is not run", none, Plain(fyne.KeyF2), nil},
		{"a picker takes plain keys", picker, Plain(fyne.KeyDelete), []string{"popover"}},
		{"Space plays behind a picker", picker, Plain(fyne.KeySpace), []string{"play"}},
		{"a shortcut closes a picker first", picker, Ctrl(fyne.KeyS), []string{"closed", "save"}},
		{"a question holds shortcuts back", modal, Ctrl(fyne.KeyS), nil},
		{"Escape closes a question", modal, Plain(fyne.KeyEscape), []string{"closed"}},
	} {
		var got []string
		note := func(what string) func() { return func() { got = append(got, what) } }
		window := test.NewTempApp(t).NewWindow("").Canvas()
		r := &router{canvas: window, groups: []Group{{Commands: []Command{
			{Keys: []Chord{Plain(fyne.KeySpace)}, Run: note("play")},
			{Keys: []Chord{Plain(fyne.KeyDelete)}, Run: note("delete")},
			{Keys: []Chord{Ctrl(fyne.KeyS)}, Run: note("save")},
			{Keys: []Chord{Plain(fyne.KeyF2)}, Run: note("rename"), Possible: func() bool { return false }},
		}}}}
		r.offer = func(key fyne.KeyName) bool {
			if key == fyne.KeyDelete {
				note("panel")()
			}
			return key == fyne.KeyDelete
		}
		if popover := c.over(window); popover != nil {
			popover.OnClosed, popover.OnKey = note("closed"), func(fyne.KeyName) { note("popover")() }
		}
		if c.pressed.Modifier == 0 {
			r.key(c.pressed)
		} else {
			r.shortcut(&desktop.CustomShortcut{KeyName: c.pressed.Key, Modifier: c.pressed.Modifier})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
