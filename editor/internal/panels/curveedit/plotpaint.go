package curveedit

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot/graph"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

const (
	keyRadius           = 4.5
	plotPadding         = 12
	labelHeight float32 = 14
)

func (p *plot) paint(on curveplot.Painter) {
	view := p.editor.View
	corner := graph.Point{X: view.Width, Y: view.Height}
	on.Box(graph.Point{}, corner, style.Well)
	times, values := view.Ticks()
	for _, time := range times {
		x := view.Place(time, 0).X
		on.Box(graph.Point{X: x}, graph.Point{X: x, Y: corner.Y}, gridInk(time))
	}
	for _, value := range values {
		y := view.Place(0, value).Y
		on.Box(graph.Point{Y: y}, graph.Point{X: corner.X, Y: y}, gridInk(value))
	}
	if len(p.strands) != len(p.editor.Curves()) {
		return // There is nothing to edit.
	}
	activeAxis := p.strands[p.editor.Active()].axis
	p.paintBands(on, activeAxis)
	for i, each := range p.strands {
		if i != p.editor.Active() {
			p.paintCurve(on, i, exact.Mix(style.Well, curveplot.CurveColor(each.axis), 0.55))
		}
	}
	active := p.editor.Curves()[p.editor.Active()]
	ink := curveplot.CurveColor(activeAxis)
	if len(active.Keys) == 0 || p.note != "" {
		ink = style.TextDim
	} else if !slices.Contains(p.strands, strand{axis: activeAxis, second: true}) {
		on.Fill(style.Faded(ink, 0.11), curveplot.AreaUnder(view.Trace(active, 2), view.Place(0, 0).Y))
	}
	p.paintCurve(on, p.editor.Active(), ink)
	p.paintSelection(on)
}

// paintBands fills the room between the two curves of each axis that has two.
func (p *plot) paintBands(on curveplot.Painter, activeAxis int) {
	view, all := p.editor.View, p.editor.Curves()
	for i, each := range p.strands {
		strength := float32(0.08)
		if each.axis == activeAxis && p.note == "" {
			strength = 0.22
		}
		if each.second {
			on.Fill(style.Faded(curveplot.CurveColor(each.axis), strength), curveplot.AreaBetween(view.Trace(all[each.axis], 2), view.Trace(all[i], 2)))
		}
	}
}

// gridInk brings out 0 and 1, the two values that a curve is read against.
func gridInk(at float64) color.NRGBA {
	if at == 0 || at == 1 {
		return style.FieldHover
	}
	return style.Faded(style.Grid, 0.7)
}

func (p *plot) paintCurve(on curveplot.Painter, index int, ink color.NRGBA) {
	view := p.editor.View
	curve := p.editor.Curves()[index]
	width, radius := 2.0, keyRadius
	if index != p.editor.Active() {
		width, radius = 1.5, keyRadius-1
	}
	on.Fill(ink, curveplot.Stroke(view.Trace(curve, 1/on.Scale), width))
	var dots [][]graph.Point
	for i, key := range graph.KeysOf(curve) {
		dots = append(dots, curveplot.Disc(view.Place(key.Time, key.Value), p.hoverRadius(radius, graph.Target{Kind: graph.OnKey, Curve: index, Index: i})))
	}
	on.Fill(ink, dots...)
}

// hoverRadius gives a dot's radius, which is larger under the pointer.
func (p *plot) hoverRadius(radius float64, target graph.Target) float64 {
	if target == p.hovered {
		return radius + 1.5
	}
	return radius
}

func (p *plot) paintSelection(on curveplot.Painter) {
	var tangents, dots, holes [][]graph.Point
	for i, handle := range p.editor.Handles() {
		radius := p.hoverRadius(3.5, graph.Target{Kind: graph.OnHandle, Curve: p.editor.Active(), Index: i})
		tangents = append(tangents, curveplot.Stroke([]graph.Point{handle.Key, handle.Place}, 1))
		dots, holes = append(dots, curveplot.Disc(handle.Place, radius)), append(holes, curveplot.Disc(handle.Place, radius-1.2))
	}
	for _, i := range p.editor.Selected() {
		dots = append(dots, curveplot.Disc(pointOf(p.keyPosition(i)), keyRadius+1))
	}
	on.Fill(style.Faded(style.Text, 0.7), tangents...)
	on.Fill(color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, dots...)
	on.Fill(style.Well, holes...)
	if low, high, ok := p.editor.Box(); ok {
		on.Box(low, high, style.Faded(style.Text, 0.07))
		for _, corner := range []graph.Point{{X: low.X, Y: high.Y}, {X: high.X, Y: low.Y}} {
			on.Box(low, corner, style.TextDim)
			on.Box(corner, high, style.TextDim)
		}
	}
}

func (p *plot) CreateRenderer() fyne.WidgetRenderer {
	var pool []*canvas.Text
	parts := &widgets.Parts{}
	parts.Arrange = func(size fyne.Size) {
		widgets.Place(p.raster, gutterWidth, 0, size.Width-gutterWidth-style.Margin, size.Height-gutterHeight)
		view := &p.editor.View
		view.Width = float64(p.raster.Size().Width)
		view.Height = float64(p.raster.Size().Height)
		view.Padding = plotPadding
		parts.List = []fyne.CanvasObject{p.raster}
		for i, l := range slices.Concat(p.axisLabels(), p.notes()) {
			if i == len(pool) {
				pool = append(pool, &canvas.Text{TextSize: style.SmallTextSize})
			}
			widgets.Place(pool[i], float32(int(l.at.X)), float32(int(l.at.Y)), min(l.width()+1, size.Width-l.at.X), labelHeight)
			widgets.SetText(pool[i], l.text, l.ink)
			parts.List = append(parts.List, pool[i])
		}
	}
	parts.Arrange(p.Size())
	return parts
}

// A label is a small text on the plot, with its top left corner.
type label struct {
	text string
	ink  color.NRGBA
	at   fyne.Position
}

func (l label) width() float32 {
	return fyne.MeasureText(l.text, style.SmallTextSize, fyne.TextStyle{}).Width
}

func centred(text string, ink color.NRGBA, x, y float32) label {
	l := label{text: text, ink: ink}
	l.at = fyne.NewPos(x-l.width()/2, y-labelHeight/2)
	return l
}

func (p *plot) axisLabels() []label {
	view := p.editor.View
	below := float32(view.Height) + gutterHeight/2
	name := centred(p.axis.name, style.Text, gutterWidth+float32(view.Width)/2, below)
	labels := []label{name}
	times, values := view.Ticks()
	for _, time := range times {
		l := centred(curveplot.NumberText(time), style.TextDim, positionOf(view.Place(time, 0)).X, below)
		if l.at.X+l.width()+style.Margin < name.at.X || l.at.X > name.at.X+name.width()+style.Margin {
			labels = append(labels, l)
		}
	}
	for _, value := range values {
		l := centred(tickText(value), style.TextDim, 0, positionOf(view.Place(0, value)).Y)
		l.at.X = max(gutterWidth-style.Gap-1-l.width(), 1)
		labels = append(labels, l)
	}
	return labels
}

// notes gives what is written within the plot: the selected key's place, and why there is no effect.
func (p *plot) notes() (labels []label) {
	view, note := p.editor.View, p.note
	if note == "" && len(p.editor.Curves()[p.editor.Active()].Keys) == 0 {
		note = "No curve yet. Drag a key, or pick a shape."
		if widgets.TextWidth(note) > float32(view.Width) {
			note = "No curve yet."
		}
	}
	if note != "" {
		l := centred(note, style.TextDim, gutterWidth+float32(view.Width)/2, float32(view.Height)*0.38)
		l.at.X = max(l.at.X, gutterWidth+style.Gap)
		labels = append(labels, l)
	}
	if selected := p.editor.Selected(); len(selected) == 1 && p.shows(p.keyPosition(selected[0])) {
		key := p.editor.Keys()[selected[0]]
		l := label{text: fmt.Sprintf("%s, %s", curveplot.NumberText(key.Time), curveplot.NumberText(key.Value)), ink: style.Text}
		l.at = p.labelPosition(p.keyPosition(selected[0]), l.width())
		labels = append(labels, l)
	}
	return labels
}

func (p *plot) shows(at fyne.Position) bool {
	return widgets.Rect{Position: p.raster.Position(), Size: p.raster.Size()}.Contains(at)
}

// labelPosition finds the place for a label beside a key that keeps furthest from the curve.
func (p *plot) labelPosition(key fyne.Position, width float32) (best fyne.Position) {
	const gap, enough = 9, 14
	view := p.editor.View
	curve := p.editor.Curves()[p.editor.Active()]
	line := view.Trace(curve, 3)
	most := math.Inf(-1)
	for _, y := range []float32{key.Y + gap, key.Y - gap - labelHeight, key.Y + gap + labelHeight} {
		for _, x := range []float32{key.X - width/2, key.X + gap, key.X - gap - width} {
			at := fyne.NewPos(
				min(max(x, gutterWidth+style.Gap), gutterWidth+float32(view.Width)-style.Gap-width),
				min(max(y, 0), float32(view.Height)-labelHeight))
			corner := pointOf(at)
			clearance := float64(enough)
			for _, point := range line {
				if point.X > corner.X-keyRadius && point.X < corner.X+float64(width)+keyRadius {
					clearance = min(clearance, math.Abs(point.Y-corner.Y-float64(labelHeight)/2))
				}
			}
			if clearance > most {
				best, most = at, clearance
			}
		}
	}
	return best
}

// tickText keeps a large value within the gutter.
func tickText(v float64) string {
	for _, unit := range []struct {
		size   float64
		letter string
	}{{1e9, "G"}, {1e6, "M"}, {1e3, "k"}} {
		if math.Abs(v) >= unit.size {
			return curveplot.NumberText(v/unit.size) + unit.letter
		}
	}
	return curveplot.NumberText(v)
}
