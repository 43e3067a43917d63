package gradientedit

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

func redToBlue() curves.Gradient {
	return curves.Gradient{Stops: []curves.Stop{{Color: color.NRGBA{R: 200, A: 255}}, {Time: 0.8, Color: color.NRGBA{B: 200, A: 255}}}}
}

// openBar shows a bar on which times 0 to 1 take 100 pixels, and returns it with the log of its callbacks.
func openBar(t *testing.T, start curves.Gradient) (*Bar, *[]string) {
	test.NewTempApp(t)
	var log []string
	b := NewBar(func(g curves.Gradient) {
		var texts []string
		for _, stop := range g.Stops {
			texts = append(texts, fmt.Sprint(stop.Time, hexcolor.Format(stop.Color)))
		}
		log = append(log, strings.Join(texts, " "))
	}, func() { log = append(log, "end") })
	b.SetGradient(start)
	test.NewTempWindow(t, container.NewWithoutLayout(b)).Resize(fyne.NewSize(600, 600))
	b.Resize(fyne.NewSize(100+2*inset, 20))
	return b, &log
}

func at(x, y float32) fyne.PointEvent { return fyne.PointEvent{Position: fyne.NewPos(inset+x, y)} }

// gesture presses at the first place, drags through the rest, and lets go, in the order that Fyne reports it.
func gesture(b *Bar, places ...fyne.PointEvent) {
	press := &desktop.MouseEvent{PointEvent: places[0], Button: desktop.MouseButtonPrimary}
	b.MouseDown(press)
	for _, place := range places[1:] {
		b.Dragged(&fyne.DragEvent{PointEvent: place})
	}
	b.MouseUp(press)
	if len(places) > 1 {
		b.DragEnd()
	} else {
		b.Tapped(&places[0])
	}
}

func TestGesturesReportLiveAndEndOnce(t *testing.T) {
	for name, c := range map[string]struct {
		places []fyne.PointEvent
		want   []string
	}{
		"a click adds the colour that is there": {[]fyne.PointEvent{at(20, 10)}, []string{"0#c80000 0.2#960032 0.8#0000c8"}},
		"a click on a stop changes nothing":     {[]fyne.PointEvent{at(87, 10)}, nil},
		"a stop passes another, up to the end":  {[]fyne.PointEvent{at(3, 10), at(33, 10), at(400, 10)}, []string{"0.3#c80000 0.8#0000c8", "0.8#0000c8 1#c80000"}},
		"dragged away it goes":                  {[]fyne.PointEvent{at(80, 10), at(80, 90)}, []string{"0#c80000"}},
		"and comes back with the pointer":       {[]fyne.PointEvent{at(80, 10), at(80, -60), at(70, 10)}, []string{"0#c80000", "0#c80000 0.7#0000c8"}},
	} {
		start := redToBlue()
		b, log := openBar(t, start)
		gesture(b, c.places...)
		if !slices.Equal(*log, append(c.want, "end")) {
			t.Errorf("%s: got %q, want %q and an end", name, *log, c.want)
		}
		if !slices.Equal(start.Stops, redToBlue().Stops) {
			t.Errorf("%s: changed the old gradient in place", name)
		}
	}
}

func typeHex(text string) { widgets.Named("color.hex").(*widgets.TextField).OnCommitted(text) }

func TestPickerColoursTheClickedStop(t *testing.T) {
	b, log := openBar(t, redToBlue())
	gesture(b, at(80, 10))
	typeHex("#0f0")
	b.editor.key(fyne.KeyDelete)
	if want := []string{"end", "0#c80000 0.8#00ff00", "end", "0#c80000", "end"}; !slices.Equal(*log, want) {
		t.Errorf("got %q, want %q", *log, want)
	}
}

func TestUnsetGradientStaysSoUntilAColourIsPicked(t *testing.T) {
	b, log := openBar(t, curves.Gradient{})
	gesture(b, at(50, 10))
	typeHex("#f00")
	if want := []string{"0#ff0000 1#ffffff", "end"}; !slices.Equal(*log, want) {
		t.Errorf("got %q, want %q", *log, want)
	}
}

func TestPickerOutlivesAnUndoOfItsStop(t *testing.T) {
	b, _ := openBar(t, redToBlue())
	gesture(b, at(95, 10))
	b.SetGradient(redToBlue())
	if hex := widgets.Named("color.hex").(*widgets.TextField).Text(); hex != "#0000c8" {
		t.Errorf("the picker shows %s, want the last stop's #0000c8", hex)
	}
}

func TestReversedGradientRunsBackwards(t *testing.T) {
	forwards := redToBlue()
	backwards := curves.Gradient{Stops: stops(forwards.Stops).reversed()}
	for _, time := range []float64{0, 0.1, 0.4, 1} {
		if got, want := backwards.At(1-time), forwards.At(time); got != want {
			t.Errorf("at %v: got %v, want %v", 1-time, got, want)
		}
	}
}
