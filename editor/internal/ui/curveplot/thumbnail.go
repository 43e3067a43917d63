package curveplot

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Thumbnail is a small picture of a curve, or of one for each axis.
type Thumbnail struct {
	widget.BaseWidget
	widgets.Hover
	// Menu, if set, gives the right-click menu.
	Menu func() []widgets.MenuItem

	tapped func()
	curves []curves.Curve
	// times is the multiplier in words, if there is one.
	times string
	// letter names the axis, if the curve is one of three side by side.
	letter string
	chosen bool
	raster *canvas.Raster
}

// NewThumbnail returns the picture of an unset curve.
func NewThumbnail(onTapped func()) *Thumbnail {
	t := &Thumbnail{tapped: onTapped, curves: make([]curves.Curve, 1)}
	t.Help = "Click to edit this curve in the curve panel."
	t.raster = NewRaster(t.paint)
	t.ExtendBaseWidget(t)
	return t
}

// TappedSecondary implements fyne.SecondaryTappable.
func (t *Thumbnail) TappedSecondary(e *fyne.PointEvent) {
	if t.Menu != nil {
		widgets.ShowMenu(t, e.AbsolutePosition, t.Menu())
	}
}

// SetCurves changes the picture.
func (t *Thumbnail) SetCurves(all ...curves.Curve) {
	if !graph.Same(all, t.curves) {
		t.curves = slices.Clone(all)
		t.raster.Refresh()
	}
}

// SetSetting is SetCurves for the curves of a setting, which may be unset or have multipliers.
func (t *Thumbnail) SetSetting(fx *effect.Effect, path decl.Path, all ...curves.Curve) {
	var shown []curves.Curve
	var times []string
	for _, curve := range all {
		if curve.Multiplier != 0 && (curve.Other == nil || curve.Other.Multiplier == curve.Multiplier) {
			times = append(times, "×"+NumberText(curve.Multiplier))
		}
		if curve.IsZero() {
			curve = UnsetCurve(fx, path)
		}
		shown = append(shown, ApplyMultiplier(curve))
	}
	t.SetCurves(shown...)
	letter := ""
	if setting, _, ok := decl.Find(fx, path); ok && len(setting.Key) == 1 {
		letter = setting.Key
	}
	if text := strings.Join(times, " "); text != t.times || letter != t.letter {
		t.times, t.letter = text, letter
		t.Refresh()
	}
}

// SetChosen outlines the thumbnail, for the curve that the panel is editing.
func (t *Thumbnail) SetChosen(chosen bool) {
	if chosen != t.chosen {
		t.chosen = chosen
		t.Refresh()
	}
}

// SetDimmed fades the curve, for a setting that has no effect.
func (t *Thumbnail) SetDimmed(dimmed bool) { colorpick.Fade(t.raster, dimmed) }

// Tapped implements fyne.Tappable.
func (t *Thumbnail) Tapped(*fyne.PointEvent) { t.tapped() }

// MouseIn implements desktop.Hoverable.
func (t *Thumbnail) MouseIn(e *desktop.MouseEvent) { t.Hover.MouseIn(e); t.Refresh() }

// MouseOut implements desktop.Hoverable.
func (t *Thumbnail) MouseOut() { t.Hover.MouseOut(); t.Refresh() }

// Cursor implements desktop.Cursorable.
func (t *Thumbnail) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (t *Thumbnail) paint(p Painter) {
	size := t.raster.Size()
	view := graph.View{
		Width: float64(size.Width), Height: float64(size.Height), Padding: max(float64(size.Height)/7, 3.5),
		Times: graph.Span{High: 1}, Values: graph.Extent(t.curves...),
	}
	if !slices.ContainsFunc(t.curves, func(curve curves.Curve) bool { return len(curve.Keys) > 0 }) {
		rest := t.curves[0].At(0.5)
		view.Values = graph.Span{Low: rest - 1, High: rest + 1} // through the middle, where it cannot be taken for the outline
	}
	for i, curve := range slices.Backward(t.curves) {
		ink := CurveColor(i)
		if len(curve.Keys) == 0 {
			ink = style.TextOff
		}
		line := view.Trace(curve, 1)
		if curve.Other != nil {
			other := view.Trace(*curve.Other, 1)
			p.Fill(style.Faded(ink, 0.3), AreaBetween(line, other))
			p.Fill(ink, Stroke(other, 1.4))
		}
		p.Fill(ink, Stroke(line, 1.4))
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Thumbnail) CreateRenderer() fyne.WidgetRenderer {
	plate := widgets.NewPlate(style.Field)
	plate.StrokeColor = style.Accent
	times, letter := widgets.NewText("", style.TextDim), widgets.NewText("", style.TextDim)
	times.TextSize, letter.TextSize = style.SmallTextSize, style.SmallTextSize
	return &widgets.Parts{
		List: []fyne.CanvasObject{plate, t.raster, times, letter},
		Min:  func() fyne.Size { return fyne.NewSize(44, style.ControlHeight) },
		Arrange: func(size fyne.Size) {
			plate.FillColor, plate.StrokeWidth = style.Field, 0
			if t.Hovered() {
				plate.FillColor = style.FieldHover
			}
			if t.chosen {
				plate.StrokeWidth = 1
			}
			plate.Resize(size)
			plate.Refresh()
			if t.times != "" {
				width := widgets.TextWidth(t.times) + style.Gap
				size.Width -= width + style.Gap
				widgets.Place(times, size.Width+style.Gap, 0, width, size.Height)
			}
			widgets.SetText(times, t.times, style.TextDim)
			var left float32
			if t.letter != "" {
				left = style.Gap + widgets.TextWidth(t.letter)
				widgets.Place(letter, style.Gap, 0, left-style.Gap, size.Height)
			}
			widgets.SetText(letter, t.letter, style.TextDim)
			widgets.Place(t.raster, left, 0, max(size.Width-left, 1), size.Height)
		},
	}
}
