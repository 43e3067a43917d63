package timeline

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestADragOfSeveralBarsKeepsTheirSpacing(t *testing.T) {
	w, _, rows := timed(t)
	doc := w.Document()
	doc.DuplicateEmitter(0)
	doc.Set("emitters[1].start", 0.11)
	w.SelectRows(0, 1)
	expect := func(first, second float64) {
		t.Helper()
		if e := w.Effect().Emitters; e[0].Start != first || e[1].Start != second || !w.HasSeveral() {
			t.Fatalf("they start at %v and %v, with %v selected", e[0].Start, e[1].Start, w.SelectedRows())
		}
	}
	y := rows.rows()[0].top + rows.rows()[0].height - 1
	across := rows.view.axis().place
	rows.pull(across(0.4), across(0), y)
	expect(0.09, 0)
	w.OfferKey(fyne.KeyEscape)
	rows.MouseUp(nil)
	expect(0.2, 0.11)
	rows.pull(across(0.4), across(0.5), y)
	rows.MouseUp(nil)
	expect(0.3, 0.21)
	doc.Undo()
	expect(0.2, 0.11)
}

func TestTheNamesColumnGrowsToFitUpToAShareOfThePanel(t *testing.T) {
	w, _, rows := timed(t)
	var widths []float32
	for _, name := range []string{"a", "embers that drift up", strings.Repeat("long ", 40)} {
		if err := w.Document().RenameEmitter(0, name); err != nil {
			t.Fatal(err)
		}
		widths = append(widths, rows.view.names)
	}
	if widths[0] != leastNamesWidth || widths[1] <= widths[0] || widths[2] <= widths[1] || widths[2] > rows.Size().Width/2 {
		t.Error(widths)
	}
}
