package widgets

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

func TestALongNameKeepsItsEnd(t *testing.T) {
	test.NewTempApp(t)
	got := ShortenMiddle("big-magic-explosion-02", 90, style.TextSize)
	if !strings.HasPrefix(got, "big") || !strings.HasSuffix(got, "…on-02") || TextWidth(got) > 90 {
		t.Errorf("got %q, which is %v wide", got, TextWidth(got))
	}
}
