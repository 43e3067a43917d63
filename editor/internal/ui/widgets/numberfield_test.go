package widgets

import (
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

// recorded is a number field in a window, with what it has reported.
type recorded struct {
	*NumberField
	changes []float64
	ends    int
}

func newRecorded(format NumberFormat, value float64) *recorded {
	r := &recorded{}
	r.NumberField = NewNumberField(format, "", func(v float64) { r.changes = append(r.changes, v) }, func() { r.ends++ })
	r.SetValue(value)
	return r
}

func show(t *testing.T, objects ...fyne.CanvasObject) fyne.Canvas {
	t.Helper()
	window := test.NewTempApp(t).NewWindow("")
	window.SetContent(container.NewVBox(objects...))
	window.Resize(fyne.NewSize(300, 300))
	t.Cleanup(window.Close)
	return window.Canvas()
}

func typeInto(c fyne.Canvas, text string, key fyne.KeyName) {
	for _, r := range text {
		c.Focused().TypedRune(r)
	}
	c.Focused().TypedKey(&fyne.KeyEvent{Name: key})
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"0,5": 0.5, "2*0.3": 0.6, "3*0.1": 0.3, " -(1+2)*2 ": -6, "1/4": 0.25, "1e-2": 0.01, "1-2-3": -4, "∞": math.Inf(1),
	} {
		if got, err := ParseNumber(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "fast", "1/0", "(1", "1 2", "1,000.5", "2*"} {
		if got, err := ParseNumber(text); err == nil {
			t.Errorf("%q read as %v", text, got)
		}
	}
}

func TestTypingReplacesTheValueAndHandsTheFocusBack(t *testing.T) {
	for _, c := range []struct {
		typed string
		key   fyne.KeyName
		want  []float64
	}{
		{"0,2", fyne.KeyReturn, []float64{0.2}},
		{"3 s", fyne.KeyReturn, []float64{3}},
		{"99", fyne.KeyReturn, []float64{10}},
		{"7", fyne.KeyEscape, nil},
		{"soon", fyne.KeyReturn, nil},
		{"inf", fyne.KeyReturn, nil},
		{"", fyne.KeyReturn, nil},
	} {
		field := newRecorded(NumberFormat{Unit: "s", Max: 10}, 1.5)
		canvas := show(t, field.NumberField)
		field.Tapped(nil)
		typeInto(canvas, c.typed, c.key)
		if !slices.Equal(field.changes, c.want) || field.ends != len(c.want) || canvas.Focused() != nil {
			t.Errorf("%q, %s: changes %v, %d ends, focus on %T; want %v", c.typed, c.key, field.changes, field.ends, canvas.Focused(), c.want)
		}
	}
}

func TestTabAndLeavingCommit(t *testing.T) {
	first, second := newRecorded(NumberFormat{}, 0), newRecorded(NumberFormat{}, 0)
	canvas := show(t, first.NumberField, second.NumberField)
	first.Tapped(nil)
	typeInto(canvas, "4", fyne.KeyTab)
	typeInto(canvas, "5", fyne.KeyEnd)
	canvas.Unfocus()
	if !slices.Equal(first.changes, []float64{4}) || !slices.Equal(second.changes, []float64{5}) || second.Typing() {
		t.Errorf("got %v and %v; want [4] and [5]", first.changes, second.changes)
	}
}

func TestDragIsOneGesture(t *testing.T) {
	for name, c := range map[string]struct {
		format NumberFormat
		held   fyne.KeyModifier
		want   float64
	}{
		"plain":   {NumberFormat{Step: 0.01}, 0, 1.33},
		"fine":    {NumberFormat{Step: 0.01}, fyne.KeyModifierShift, 1.033},
		"snapped": {NumberFormat{Step: 0.01}, fyne.KeyModifierControl, 1.3},
		"bounded": {NumberFormat{Step: 0.01, Max: 1.2}, 0, 1.2},
		"usual":   {NumberFormat{Step: 0.01, Max: 9, UsualMax: 1.1}, 0, 1.1},
		"unusual": {NumberFormat{Step: 0.01, Max: 9, UsualMax: 0.5}, 0, 1.33},
		"whole":   {NumberFormat{Step: 0.1, Whole: true}, 0, 4},
	} {
		field := newRecorded(c.format, 1)
		show(t, field.NumberField)
		for range 33 {
			field.dragBy(1, c.held)
		}
		field.DragEnd()
		if field.Value() != c.want || len(field.changes) < 3 || field.ends != 1 {
			t.Errorf("%s: %v after %d changes and %d ends; want %v, live, in one gesture", name, field.Value(), len(field.changes), field.ends, c.want)
		}
	}
}

func TestDragSpeedsUpAsTheValueGrows(t *testing.T) {
	field := newRecorded(NumberFormat{}, 3)
	show(t, field.NumberField)
	for range 134 { // 34 pixels at 0.01 to pass 10/3, then 100 at 0.1
		field.dragBy(1, 0)
	}
	if field.Value() != 13.3 {
		t.Errorf("got %v, want 13.3", field.Value())
	}
}

func TestNarrowFieldDropsItsUnitThenDecimals(t *testing.T) {
	test.NewTempApp(t)
	for _, want := range []string{"12.345 s", "12.345", "12.35", "12.3"} {
		if got := (NumberFormat{Unit: "s"}).showWithin(12.3451, TextWidth(want)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMenuCopiesAndPastes(t *testing.T) {
	from, to := newRecorded(NumberFormat{}, float64(float32(0.1))), newRecorded(NumberFormat{}, 0)
	canvas := show(t, from.NumberField, to.NumberField)
	from.TappedSecondary(&fyne.PointEvent{})
	test.Tap(Named("menu.Copy").(fyne.Tappable))
	to.TappedSecondary(&fyne.PointEvent{})
	test.Tap(Named("menu.Paste").(fyne.Tappable))
	if to.Value() != 0.1 || to.ends != 1 || canvas.Overlays().Top() != nil {
		t.Errorf("pasted %v in %d gestures; want 0.1 in one, and the menu gone", to.Value(), to.ends)
	}
}

func TestNumbersShowWithTheirUnit(t *testing.T) {
	for _, c := range []struct {
		format NumberFormat
		value  float64
		want   string
	}{
		{NumberFormat{Unit: "/s"}, 110, "110 /s"},
		{NumberFormat{Unit: "°"}, 12, "12°"},
		{NumberFormat{Prefix: "y"}, 1.5, "y 1.5"},
		{NumberFormat{}, 0.00025, "0.00025"},
		{NumberFormat{Unit: "s"}, math.Inf(1), "∞"},
	} {
		if got := c.format.show(c.value); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestZeroCanBeAWord(t *testing.T) {
	format := NumberFormat{Unit: "px", Zero: "auto"}
	if zero, other := format.show(0), format.show(64); zero != "auto" || other != "64 px" {
		t.Errorf("shown as %q and %q", zero, other)
	}
	if value, err := format.read(" Auto"); value != 0 || err != nil {
		t.Errorf("read as %v, %v", value, err)
	}
}

func TestATypedNumberPastItsRangeIsToldOf(t *testing.T) {
	defer OnNotice(nil)
	capacity := NumberFormat{Label: "Capacity", Min: 1, Max: 4e6, Whole: true}
	for _, c := range []struct {
		format      NumberFormat
		typed, want string
	}{
		{capacity, "99999999", "Capacity is at most 4,000,000"},
		{capacity, "-3", "Capacity is at least 1"},
		{capacity, "4000000", ""},
		{capacity, "7.4", ""},
		{NumberFormat{Prefix: "x", Unit: "u", Min: -100000.5, Max: 1}, "-1e9", "This number is at least -100,000.5 u"},
		{NumberFormat{Max: 10, Zero: "none", Endless: true}, "-1", "This number is at least 0"},
		{NumberFormat{Max: 10, Endless: true}, "inf", ""},
	} {
		said := ""
		OnNotice(func(text string) { said = text })
		newRecorded(c.format, 1).commit(c.typed)
		if said != c.want {
			t.Errorf("%s: said %q, want %q", c.typed, said, c.want)
		}
	}
}
