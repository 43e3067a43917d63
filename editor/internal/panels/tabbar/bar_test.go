package tabbar

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

func newBar(t *testing.T, actions Actions) *Bar {
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	b := New(actions)
	b.Content.Resize(fyne.NewSize(600, 28))
	return b
}

func TestTheTabOnShowIsAlwaysInTheRow(t *testing.T) {
	b := newBar(t, Actions{})
	var tabs []filemenu.Tab
	for i := range 40 {
		tabs = append(tabs, filemenu.Tab{Title: fmt.Sprint("a-rather-long-name-for-effect-", i)})
	}
	for _, shown := range []int{0, 39, 17, 16, 1} {
		b.Set(tabs, shown)
		if s := b.slots[shown]; !s.Visible() || !b.list.Visible() || s.Position().X+s.Size().Width > b.list.Position().X {
			t.Errorf("tab %d: visible %v at %v, and the list at %v", shown, s.Visible(), s.Position(), b.list.Position())
		}
	}
	b.scroll(100)
	if !b.slots[39].Visible() || !b.slots[38].Visible() {
		t.Error("the wheel did not stop at the end of the row")
	}
	b.Set(tabs[:2], 1)
	if !b.slots[0].Visible() || b.slots[2].Visible() || b.list.Visible() {
		t.Error("two tabs are not shown as two")
	}
}

func TestFilesOfOneNameShowTheirFolders(t *testing.T) {
	got := labelsOf([]filemenu.Tab{
		{Title: "hit.fx.yaml", Path: "/fire/hit.fx.yaml"}, {Title: "hit.fx.yaml", Path: "/ice/hit.fx.yaml"}, {Title: "hit.fxpack", Path: "/ice/hit.fxpack"},
	})
	if want := []string{"fire/hit", "ice/hit", "hit.fxpack"}; !slices.Equal(got, want) {
		t.Errorf("the labels are %q", got)
	}
}

func TestANarrowTabPassesAWideOneOnce(t *testing.T) {
	tabs := []filemenu.Tab{{Title: "a"}, {Title: "a-rather-long-name-for-an-effect"}}
	var b *Bar
	moves := 0
	b = newBar(t, Actions{Move: func(_, to int) {
		moves++
		b.Set([]filemenu.Tab{b.tabs[1], b.tabs[0]}, to)
	}})
	b.Set(tabs, 0)
	index := 0
	for x := range 500 {
		index = b.dragTo(index, float32(x))
	}
	if moves != 1 || index != 1 {
		t.Errorf("%d moves left it at %d", moves, index)
	}
}
