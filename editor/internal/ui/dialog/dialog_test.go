package dialog

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

func TestADialogGrowsWithItsTextAndThenScrolls(t *testing.T) {
	test.NewTempApp(t)
	problem := strings.Repeat("a problem that takes more than one line ", 3) + "\n"
	for count, scrolls := range map[int]bool{1: false, 3: false, 50: true} {
		c := test.NewCanvas()
		c.Resize(fyne.NewSize(1200, 800))
		var scroll *container.Scroll
		for _, object := range test.LaidOutObjects(Ask(c, "Title", strings.Repeat(problem, count), Answer{Label: "OK"})) {
			if found, ok := object.(*container.Scroll); ok && scroll == nil {
				scroll = found
			}
		}
		if shown, needed := scroll.Size().Height, scroll.Content.MinSize().Height; needed > shown != scrolls || shown > min(needed+1, maxTextHeight) {
			t.Errorf("%d problems need %v and are given %v", count, needed, shown)
		}
	}
}
