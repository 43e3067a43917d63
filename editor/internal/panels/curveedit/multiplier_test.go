package curveedit

import "testing"

func TestMultiplierOutlivesEditsOfTheKeys(t *testing.T) {
	p, w := openPanel(t, opacity)
	p.multiply(3)
	p.editor.Select(0)
	p.editor.SetValue(0.5)
	if got := opacityOf(w); got.At(0) != 1.5 || got.Multiplier != 3 {
		t.Errorf("got %+v, want 0.5 × 3 at the start", got)
	}
	p.editor.Select(0, 1)
	p.editor.DeleteSelected()
	if opacityOf(w).Multiplier != 0 || !opacityOf(w).IsZero() {
		t.Errorf("with no keys left, got %+v", opacityOf(w))
	}
}

func TestOffsetStartsFromZeroAndFactorFromOne(t *testing.T) {
	p, w := openPanel(t, "emitters[0].positionOverTime.y")
	p.editor.Select(1)
	p.editor.SetValue(2)
	if got := w.Effect().Emitters[0].PositionOverTime.Y; got.At(0) != 0 || got.At(1) != 2 || got.Func != nil {
		t.Errorf("got %+v, want 0 to 2", got)
	}
	if p.title.Text != "Position Y over time" || p.plot.axis.name != "effect time" {
		t.Errorf("titled %q, along %q", p.title.Text, p.plot.axis.name)
	}
	w.ChooseCurve("emitters[0].scaleOverTime.x")
	if p.editor.Keys()[0].Value != 1 {
		t.Errorf("a factor starts at %v", p.editor.Keys())
	}
}
