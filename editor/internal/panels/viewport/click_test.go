package viewport

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestOnlyAPressThatStaysPutIsAClick(t *testing.T) {
	for name, c := range map[string]struct {
		strays float32
		want   bool
	}{"a trembling hand": {2, true}, "a drag that comes back": {20, false}} {
		press := click{possible: true}
		press.move(fyne.NewPos(c.strays, 0))
		if got := press.release(fyne.Position{}); got != c.want {
			t.Errorf("%s: clicked = %v", name, got)
		}
	}
}
