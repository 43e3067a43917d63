package colorpick

import (
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

var blue, green = color.NRGBA{B: 255, A: 255}, color.NRGBA{G: 255, A: 255}

// memory is a library that keeps nothing on disk, and a view that is blue left of x = 100.
type memory struct {
	recent, swatches []color.NRGBA
	sampling         bool
}

func (m *memory) Recent() []color.NRGBA { return slices.Clone(m.recent) }

func (m *memory) NoteRecent(c, replaced color.NRGBA) {
	m.recent = slices.Insert(slices.DeleteFunc(m.recent, func(o color.NRGBA) bool { return o == c || o == replaced }), 0, c)
}

func (m *memory) ReadSwatches(show func([]color.NRGBA)) { show(m.swatches) }

func (m *memory) AddSwatch(c color.NRGBA, show func([]color.NRGBA)) {
	m.swatches = append(m.swatches, c)
	show(m.swatches)
}

func (m *memory) RemoveSwatch(color.NRGBA, func([]color.NRGBA)) {}

func (m *memory) SetSampling(on bool) { m.sampling = on }

func (m *memory) ColorAt(at fyne.Position, _ bool) (color.NRGBA, bool) { return blue, at.X < 100 }

func use(t *testing.T, m *memory) *memory {
	Use(Sources{Library: m, View: m})
	t.Cleanup(func() { Use(Sources{}) })
	return m
}

func tap(name string) { test.Tap(widgets.Named(name).(fyne.Tappable)) }

func TestTheEyedropperIsOneGestureOrNone(t *testing.T) {
	clickAt := func(x float32) func(*eyedropper) {
		return func(e *eyedropper) { e.Tapped(&fyne.PointEvent{AbsolutePosition: fyne.NewPos(x, 5)}) }
	}
	for name, c := range map[string]struct {
		finish func(*eyedropper)
		want   []string
	}{
		"in the view": {clickAt(50), []string{"#0000ff80", "end"}},
		"outside it":  {clickAt(150), nil},
		"escape":      {func(e *eyedropper) { e.popover.Cancel() }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			view := use(t, &memory{})
			p, log := openPicker(t)
			p.SetColor(color.NRGBA{R: 255, A: 0x80})
			picker := p.ShowBelow(widgets.NewButton("", "", nil))
			tap("color.eyedropper")
			if !view.sampling || picker.Visible() {
				t.Fatal("the view should be ready, with the picker out of the way")
			}
			c.finish(widgets.Named("color.sampler").(*eyedropper))
			if !slices.Equal(*log, c.want) || view.sampling || !picker.Visible() {
				t.Errorf("got %v, want %v; sampling %v, picker shown %v", *log, c.want, view.sampling, picker.Visible())
			}
		})
	}
}

func TestAPickerLeavesOneRecentColourAndLosesNone(t *testing.T) {
	library := use(t, &memory{recent: []color.NRGBA{green}})
	p, _ := openPicker(t)
	p.typeHex("123")
	tap("color.recent.0")
	p.typeHex("456")
	p.typeHex("0000ff80")
	if want := []color.NRGBA{blue, green}; !slices.Equal(library.recent, want) {
		t.Errorf("got %v, want %v", library.recent, want)
	}
}

func TestAnAddedSwatchIsScrolledToAndCanBeUsed(t *testing.T) {
	use(t, &memory{swatches: slices.Repeat([]color.NRGBA{green}, 30)})
	p, log := openPicker(t)
	tap("color.addSwatch")
	p.SetColor(blue)
	tap("color.swatch.11") // An empty place.
	tap("color.swatch.10")
	if want := []string{"#ff0000", "end"}; !slices.Equal(*log, want) {
		t.Errorf("got %v, want %v", *log, want)
	}
}

func TestEveryColourOfThePaletteCanBeUsed(t *testing.T) {
	use(t, &memory{})
	sources.Palette = func() []color.NRGBA { return append(slices.Repeat([]color.NRGBA{green}, 50), blue) }
	p, log := openPicker(t)
	tap("color.palette.0")
	for range 5 {
		p.palette.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -1}})
	}
	tap("color.palette.30")
	if want := []string{"#00ff00", "end", "#0000ff", "end"}; !slices.Equal(*log, want) {
		t.Errorf("got %v, want %v", *log, want)
	}
}
