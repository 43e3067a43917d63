package particledebug

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
)

const (
	cardWidth  = 224
	lineHeight = 16
	labelWidth = 50
	swatchSize = 10
	inner      = cardWidth - 2*style.Margin
	rowsTop    = 28
	buttonsTop = rowsTop + rows*lineHeight + 6
	buttonRow  = style.ControlHeight + style.Gap
)

// A card lists the values and history of the selected particle.
type card struct {
	widget.BaseWidget
	widgets.Hover

	plate, swatch        *canvas.Rectangle
	title, state         *canvas.Text
	labels, values       [rows]*canvas.Text
	birth, death, parent *widgets.Button
	// viewSize is the size of the view.
	viewSize fyne.Size
}

func newCard(d *Debugger) *card {
	c := &card{
		plate: widgets.NewPlate(style.Faded(style.Panel, 0.96)), swatch: widgets.NewPlate(style.Clear),
		title: widgets.NewText("", style.Text), state: widgets.NewText("", style.Warning),
		birth:  widgets.NewButton("Go to birth", "Pause at the first step of this particle's life.", d.goToBirth),
		death:  widgets.NewButton("Go to death", "Pause at the last step of this particle's life.", d.goToDeath),
		parent: widgets.NewButton("", "Study the particle that gave birth to this one, going back if that has died, and show its sub-emitter.", d.chooseParent),
	}
	c.ExtendBaseWidget(c)
	c.Help = "The particle's path is solid where it has been, and dashed where it will go. Drag the card to move it; Escape closes it."
	c.plate.StrokeColor, c.plate.StrokeWidth = style.FieldHover, 1
	c.title.TextStyle.Bold, c.state.Alignment = true, fyne.TextAlignTrailing
	for i, label := range labels {
		c.labels[i], c.values[i] = widgets.NewText(label, style.TextDim), widgets.NewText("", style.Text)
		c.values[i].Alignment = fyne.TextAlignTrailing
		y := float32(rowsTop + i*lineHeight)
		widgets.Place(c.labels[i], style.Margin, y, labelWidth, lineHeight)
		widgets.Place(c.values[i], style.Margin+labelWidth, y, inner-labelWidth, lineHeight)
	}
	const half = (inner - style.Gap) / 2
	widgets.Place(c.state, style.Margin+labelWidth, rowsTop, inner-labelWidth, lineHeight)
	widgets.Place(c.title, style.Margin, 7, inner, lineHeight)
	widgets.Place(c.birth, style.Margin, buttonsTop, half, style.ControlHeight)
	widgets.Place(c.death, style.Margin+half+style.Gap, buttonsTop, half, style.ControlHeight)
	widgets.Place(c.parent, style.Margin, buttonsTop+buttonRow, inner, style.ControlHeight)
	widgets.Name(c, "particle")
	widgets.Name(c.birth, "particle.birth")
	widgets.Name(c.death, "particle.death")
	widgets.Name(c.parent, "particle.parent")
	c.Hide()
	return c
}

func (c *card) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{c.plate, c.swatch, c.title, c.state, c.birth, c.death, c.parent}
	for i := range rows {
		parts = append(parts, c.labels[i], c.values[i])
	}
	return &widgets.Parts{List: parts, Arrange: c.plate.Resize}
}

// MouseDown keeps a click on the card from the view behind it.
func (c *card) MouseDown(*desktop.MouseEvent) {}

func (c *card) MouseUp(*desktop.MouseEvent) {}

// Dragged moves the card out of the way.
func (c *card) Dragged(e *fyne.DragEvent) { c.moveTo(c.Position().Add(e.Dragged)) }

func (c *card) DragEnd() {}

func (c *card) show(r particleState, history *particlehistory.History) {
	values, state := describe(r, history)
	if state != "" {
		values[ageRow] = ""
	}
	widgets.SetText(c.title, r.selected.String(), style.Text)
	widgets.SetText(c.state, state, style.Warning)
	for i, value := range values {
		widgets.SetText(c.values[i], value, style.Text)
	}
	widgets.SetFill(c.swatch, r.Tint)
	x := cardWidth - style.Margin - widgets.TextWidth(values[colourRow]) - swatchSize - 6
	widgets.Place(c.swatch, x, rowsTop+colourRow*lineHeight+(lineHeight-swatchSize)/2, swatchSize, swatchSize)

	c.birth.SetDimmed(history == nil || history.Source == engine.NotBorn)
	c.death.SetDimmed(history == nil || history.Ending == engine.NotDead)
	height, child := buttonsTop+style.ControlHeight+style.Margin, history != nil && history.Parent != ""
	widgets.SetVisible(c.parent, child)
	if child {
		c.parent.SetText("Parent: " + particleRef{history.Parent, history.ParentID}.String())
		height += buttonRow
	}
	c.Resize(fyne.NewSize(cardWidth, height))
	widgets.SetVisible(c, true)
}

// covers reports whether the card hides any of a ring.
func (c *card) covers(ring fyne.Position) bool {
	return widgets.Rect{
		Position: c.Position().SubtractXY(ringRadius, ringRadius), Size: c.Size().AddWidthHeight(2*ringRadius, 2*ringRadius),
	}.Contains(ring)
}

// moveBeside puts the card beside the ring that marks the particle, on the outer side if it fits.
func (c *card) moveBeside(ring fyne.Position) {
	const gap = 36
	left, right := ring.X-gap-cardWidth, ring.X+gap
	x := right
	if right+cardWidth > c.viewSize.Width || ring.X < c.viewSize.Width/2 && left >= 0 {
		x = left
	}
	c.moveTo(fyne.NewPos(float32(int(x)), float32(int(ring.Y-c.Size().Height/3))))
}

// moveTo moves the card, keeping it inside the view and below the toolbar.
func (c *card) moveTo(at fyne.Position) {
	at.X = max(min(at.X, c.viewSize.Width-cardWidth-style.Gap), style.Gap)
	at.Y = max(min(at.Y, c.viewSize.Height-c.Size().Height-style.Gap), style.BarHeight+style.Gap)
	if at != c.Position() {
		c.Move(at)
	}
}
