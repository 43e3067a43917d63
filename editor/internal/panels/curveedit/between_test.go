package curveedit

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/curves"
)

func TestACurveBecomesABandAndKeepsTheOneBeingEdited(t *testing.T) {
	p, w := openPanel(t, opacity)
	expect := func(step string, first, second float64) {
		t.Helper()
		if got := opacityOf(w); got.At(0) != first || math.Abs(got.MixAt(0, 1)-second) > 1e-12 || (got.Other == nil) != (first == second) {
			t.Fatalf("%s: it starts from %v to %v, want %v to %v", step, got.At(0), got.MixAt(0, 1), first, second)
		}
	}
	drag := func(from, to float64) {
		p.press(p.at(0, from))
		p.plot.Dragged(&fyne.DragEvent{PointEvent: p.at(0, to)})
		p.plot.DragEnd()
	}
	p.between.OnTapped()
	expect("made two", 1, 0.5)
	drag(1, 0.8)
	drag(0.5, 0.2)
	expect("both dragged", 0.8, 0.2)
	p.multiply(2)
	w.Document().EndGesture()
	expect("multiplied", 1.6, 0.4)
	p.between.OnTapped()
	expect("made one", 0.4, 0.4)
	w.Document().Undo()
	expect("undone", 1.6, 0.4)
	p.strandButtons[0].OnTapped()
	p.editor.Select(0, 1)
	p.editor.DeleteSelected()
	expect("the first's keys deleted", 0.4, 0.4)
}

func TestTwoMultipliersShowOnOneScale(t *testing.T) {
	p, w := openPanel(t, opacity)
	curve, other := curves.Constant(1), curves.Constant(0.1)
	curve.Multiplier, other.Multiplier, curve.Other = 2, 6, &other
	w.Document().Set(opacity, curve)
	if got := p.editor.Curves()[1].At(0); got != 0.3 {
		t.Errorf("0.6 is shown as %v × 2", got)
	}
}

func TestEachAxisHasItsOwnBand(t *testing.T) {
	p, w := openPanel(t, size)
	p.perAxis.OnTapped()
	p.axisButtons[1].OnTapped()
	p.between.OnTapped()
	p.editor.Replace(curves.Constant(3))
	if got := w.Effect().Emitters[0].SizeOverLife; got.X.Other != nil || got.Y.At(0) != 1 || got.Y.MixAt(0, 1) != 3 {
		t.Errorf("got %+v, with %+v", got, got.Y.Other)
	}
}
