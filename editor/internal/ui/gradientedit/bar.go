package gradientedit

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Bar is a gradient in a row. Its stops can be dragged where they are, and a click
// opens the colour picker on one.
type Bar struct {
	track
	// MoreItems, if set, adds to the right-click menu.
	MoreItems func() []widgets.MenuItem
	// BindItems, if set, offers the parameters that a stop can follow. An item calls set with the stop changed.
	BindItems func(stop curves.Stop, set func(curves.Stop)) []widgets.MenuItem

	editor *stopEditor // while it is open
}

// NewBar returns a bar that calls onChanged with each new gradient, and onDone
// after the last one of a gesture.
func NewBar(onChanged func(curves.Gradient), onDone func()) *Bar {
	b := &Bar{}
	b.ExtendBaseWidget(b)
	b.emptyText, b.clicked = "Add colours…", b.open
	b.init(&model{selected: -1})
	b.model.change = func(edited stops, selected int) {
		changed := !slices.Equal(edited, b.model.stops)
		b.model.stops, b.model.selected = edited, selected
		b.show()
		if changed {
			onChanged(curves.Gradient{Stops: edited})
		}
	}
	b.model.ended = func() {
		b.model.selected = max(b.model.selected, 0) // the selected stop may have been dragged away
		b.show()
		onDone()
	}
	return b
}

// SetGradient shows a gradient, in the open picker too, without calling back. A bound stop needs its Color too.
func (b *Bar) SetGradient(gradient curves.Gradient) {
	if !slices.Equal(b.model.stops, gradient.Stops) {
		b.model.stops = gradient.Stops
		b.show()
	}
}

// SetDimmed fades the gradient. It can still be edited.
func (b *Bar) SetDimmed(dimmed bool) { colorpick.Fade(b.raster, dimmed) }

func (b *Bar) show() {
	b.model.selected = min(b.model.selected, len(b.model.stops.orWhite())-1)
	b.repaint()
	if b.editor != nil {
		b.editor.show()
	}
}

func (b *Bar) open() {
	b.model.selected = max(b.model.selected, 0)
	b.editor = newStopEditor(b.model, func() []widgets.MenuItem { return b.bindItems(max(b.model.selected, 0)) })
	popover := widgets.ShowPopoverBelow(b, b.editor.content, b.editor.content.MinSize())
	popover.Opener = nil // A press on the bar chooses, drags or adds a stop, as it does while this is closed.
	popover.OnKey = b.editor.key
	popover.OnClosed = func() { b.editor = nil }
}

func (b *Bar) bindItems(index int) []widgets.MenuItem {
	if b.BindItems == nil {
		return nil
	}
	m := b.model
	return b.BindItems(m.stops.orWhite()[index], func(changed curves.Stop) {
		m.change(m.stops.orWhite().with(index, func(stop *curves.Stop) { *stop = changed }), index)
	})
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Bar) TappedSecondary(e *fyne.PointEvent) {
	m := b.model
	items := []widgets.MenuItem{
		{Label: "Remove stop", Help: "Take out the stop under the pointer."},
		{Label: "Reverse", Help: "Run the colours the other way.", Action: func() { m.commit(m.stops.reversed(), 0) }},
		{Label: "Space evenly", Help: "Give every colour the same time.", Action: func() { m.commit(m.stops.spacedEvenly(), 0) }},
		{Label: "Clear", Help: "Remove every stop, so that the colour does not change.", Action: func() { m.commit(nil, 0) }},
	}
	if index := b.stopAt(e.Position); index >= 0 && !b.empty() {
		items[0].Action = func() { m.remove(index) }
		if binding := b.bindItems(index); len(binding) > 0 {
			items = slices.Concat(binding, []widgets.MenuItem{{}}, items)
		}
	}
	if b.MoreItems != nil {
		items = append(append(items, widgets.MenuItem{}), b.MoreItems()...)
	}
	widgets.ShowMenu(b, e.AbsolutePosition, items)
}
