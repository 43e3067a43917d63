package frameedit

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// openBuilder shows a strip on a row of four frames, and returns its builder
// with the log of its callbacks.
func openBuilder(t *testing.T, sequence ...int) (*builder, *[]string) {
	test.NewTempApp(t)
	var log []string
	s := NewStrip("", func(sequence []int) { log = append(log, fmt.Sprint(sequence)) }, func() { log = append(log, "end") })
	a := Animation{Picture: image.NewRGBA(image.Rect(0, 0, 32, 8)), Sequence: sequence}
	for i := range 4 {
		a.Frames = append(a.Frames, image.Rect(8*i, 0, 8*i+8, 8))
	}
	s.SetAnimation(a)
	test.NewTempWindow(t, s).Resize(fyne.NewSize(600, 600))
	test.Tap(s)
	return s.builder, &log
}

func dragTo(at fyne.Position) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}}
}

func expect(t *testing.T, log *[]string, want ...string) {
	t.Helper()
	if !slices.Equal(*log, want) {
		t.Errorf("got %v, want %v", *log, want)
	}
}

func TestDragAcrossTheSheetAddsARunAsOneGesture(t *testing.T) {
	b, log := openBuilder(t, 0)
	cells := b.sheet.spots()
	press := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: cells["3"]}, Button: desktop.MouseButtonPrimary}
	b.sheet.MouseDown(press)
	b.sheet.Dragged(dragTo(cells["1"]))
	b.sheet.Dragged(dragTo(cells["2"]))
	b.sheet.MouseUp(press)
	b.sheet.DragEnd()
	expect(t, log, "[0 3]", "[0 3 2 1]", "[0 3 2]", "end")
}

func TestEntryDraggedAwayComesBackWithThePointer(t *testing.T) {
	b, log := openBuilder(t, 1, 2, 3)
	tiles := b.sequenceView.spots()
	for _, at := range []fyne.Position{tiles["0"], tiles["1"], {Y: -100}, tiles["2"].AddXY(200, 0)} {
		b.sequenceView.Dragged(dragTo(at))
	}
	b.sequenceView.DragEnd()
	expect(t, log, "[2 1 3]", "[2 3]", "[2 3 1]", "end")
}

func TestDeleteRemovesOnlyASelectedEntry(t *testing.T) {
	b, log := openBuilder(t, 1, 2, 3)
	b.key(fyne.KeyDelete)
	test.TapAt(b.sequenceView, b.sequenceView.spots()["1"])
	b.key(fyne.KeyDelete)
	expect(t, log, "[1 3]", "end")
}
