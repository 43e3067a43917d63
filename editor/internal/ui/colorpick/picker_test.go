package colorpick

import (
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

// openPicker shows a picker on red, and returns it with the log of its callbacks.
func openPicker(t *testing.T) (*Picker, *[]string) {
	test.NewTempApp(t)
	var log []string
	p := NewPicker(color.NRGBA{R: 255, A: 255},
		func(c color.NRGBA) { log = append(log, hexcolor.Format(c)) },
		func() { log = append(log, "end") })
	test.NewTempWindow(t, p.Content)
	return p, &log
}

func TestDragReportsLiveAndEndsOnce(t *testing.T) {
	p, log := openPicker(t)
	press := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	p.square.MouseDown(press)
	for _, beyondCorner := range []fyne.Position{{X: -50, Y: 900}, {X: 900, Y: -50}} {
		p.square.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: beyondCorner}})
	}
	p.square.MouseUp(press)
	p.square.DragEnd()
	if want := []string{"#ffffff", "#000000", "#ff0000", "end"}; !slices.Equal(*log, want) {
		t.Errorf("got %v, want %v", *log, want)
	}
}

func TestTypedHexFillsTheNumbers(t *testing.T) {
	p, log := openPicker(t)
	p.typeHex("00f")
	if want := []string{"#0000ff", "end"}; !slices.Equal(*log, want) {
		t.Errorf("got %v, want %v", *log, want)
	}
	if hue := p.numbers[0].Value(); hue != 240 {
		t.Errorf("the hue of blue shows as %v", hue)
	}
}

func TestBadHexChangesNothing(t *testing.T) {
	p, log := openPicker(t)
	p.hex.SetText("blue")
	p.typeHex("blue")
	if len(*log) != 0 || p.hex.Text() != "#ff0000" {
		t.Errorf("reported %v and shows %q", *log, p.hex.Text())
	}
}

func TestOnlyAClickOnTheHexStartsTyping(t *testing.T) {
	test.NewTempApp(t)
	for x, want := range map[float32]string{10: "#ffffff", 280: "#60c0ff"} {
		swatch := NewSwatch("", func(color.NRGBA) {}, func() {})
		window := test.NewTempWindow(t, swatch)
		window.Resize(fyne.NewSize(300, 300))
		test.TapAt(swatch, fyne.NewPos(x, 5))
		if focused := window.Canvas().Focused(); focused != nil {
			test.Type(focused, "60c0ff")
			focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		}
		if got := hexcolor.Format(swatch.Color()); got != want {
			t.Errorf("a click at %v and typing gave %s, want %s", x, got, want)
		}
	}
}

func TestEnterClosesThePickerOnlyOnAGoodHex(t *testing.T) {
	test.NewTempApp(t)
	for typed, open := range map[string]bool{"60c0ff": false, "": false, "blue": true} {
		swatch := NewSwatch("", func(color.NRGBA) {}, func() {})
		window := test.NewTempWindow(t, swatch)
		window.Resize(fyne.NewSize(300, 300))
		test.TapAt(swatch, fyne.NewPos(280, 5))
		test.Type(window.Canvas().Focused(), typed)
		window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		if got := window.Canvas().Overlays().Top() != nil; got != open {
			t.Errorf("after %q the picker is open: %v", typed, got)
		}
	}
}
