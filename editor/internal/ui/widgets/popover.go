package widgets

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// Popover floats content over the window, which keeps playing behind it. A
// press elsewhere closes it and goes on to what is there, through
// ClosePopoversOutside. Escape closes it too, through the key router.
// Tests find the lowest by the name "popover.1".
type Popover struct {
	widget.BaseWidget
	// OnClosed is called once, however the popover was closed.
	OnClosed func()
	// OnCancelled is called before that, if it was by [Popover.Cancel].
	OnCancelled func()
	// OnKey is given the keys that the router gets while this is on top.
	OnKey func(key fyne.KeyName)
	// OnPointerMoved is told where the pointer is, while over no control.
	OnPointerMoved func(at fyne.Position)
	// Opener, if set, is the control that opened it. A click there only closes it, or it would open again.
	Opener fyne.CanvasObject

	canvas  fyne.Canvas
	content fyne.CanvasObject
	area    Rect
	modal   bool
	// bare popovers have no plate.
	bare bool
	// hidden are the overlays that it shows again as it closes.
	hidden []fyne.CanvasObject
	closed bool
}

// ShowPopover shows content at the given size, as near to at as fits the window.
func ShowPopover(c fyne.Canvas, content fyne.CanvasObject, at fyne.Position, size fyne.Size) *Popover {
	return (&Popover{canvas: c, content: content, area: Rect{at, size}}).open()
}

// ShowPopoverBelow shows content under anchor, or above it if there is no room.
func ShowPopoverBelow(anchor, content fyne.CanvasObject, size fyne.Size) *Popover {
	c, at := CanvasOf(anchor), PositionOf(anchor)
	below := at.AddXY(0, anchor.Size().Height+2)
	if below.Y+size.Height > c.Size().Height && at.Y > size.Height {
		below.Y = at.Y - size.Height - 2
	}
	p := ShowPopover(c, content, below, size)
	p.Opener = anchor
	return p
}

// ShowModal shows content in the middle of the dimmed window. A click elsewhere
// does not close it.
func ShowModal(c fyne.Canvas, content fyne.CanvasObject, size fyne.Size) *Popover {
	return (&Popover{canvas: c, content: content, area: Rect{Size: size}, modal: true}).open()
}

// ShowLayer lays content over the whole window, with nothing behind it. Other popovers are hidden until it closes.
func ShowLayer(c fyne.Canvas, content fyne.CanvasObject) *Popover {
	p := &Popover{canvas: c, content: content, bare: true, hidden: slices.Clone(c.Overlays().List())}
	for _, overlay := range p.hidden {
		overlay.Hide()
	}
	return p.open()
}

func (p *Popover) open() *Popover {
	p.ExtendBaseWidget(p)
	Name(p.content, fmt.Sprint("popover.", len(p.canvas.Overlays().List())+1))
	p.canvas.Unfocus()
	p.Resize(p.canvas.Size())
	p.canvas.Overlays().Add(p)
	return p
}

// Modal reports whether the popover must be answered before anything else.
func (p *Popover) Modal() bool { return p.modal }

// Close takes the popover away.
func (p *Popover) Close() {
	if p.closed {
		return
	}
	p.closed = true
	p.canvas.Unfocus() // commits what is being typed in it
	p.canvas.Overlays().Remove(p)
	for _, overlay := range p.hidden {
		overlay.Show()
	}
	ShowHelp("")
	if p.OnClosed != nil {
		p.OnClosed()
	}
}

// Cancel closes the popover as Escape does.
func (p *Popover) Cancel() {
	if p.OnCancelled != nil {
		p.OnCancelled()
	}
	p.Close()
}

// ClosePopoversOutside closes the popovers that a press misses, from the top down to a modal one, and
// reports whether there were any. Call it before Fyne gets the press, which it gives only to the top overlay.
func ClosePopoversOutside(c fyne.Canvas, at fyne.Position, primary bool) (closed bool) {
	for _, overlay := range slices.Backward(slices.Clone(c.Overlays().List())) {
		p, ours := overlay.(*Popover)
		if !ours || p.modal || p.covers(at) || primary && p.openedFrom(at) {
			break
		}
		p.Close()
		closed = true
	}
	return closed
}

func (p *Popover) covers(at fyne.Position) bool {
	return Rect{p.content.Position(), p.content.Size()}.Contains(at)
}

func (p *Popover) openedFrom(at fyne.Position) bool {
	return p.Opener != nil && Rect{PositionOf(p.Opener), p.Opener.Size()}.Contains(at)
}

// Tapped implements fyne.Tappable.
func (p *Popover) Tapped(e *fyne.PointEvent) {
	if !p.covers(e.Position) && !p.modal {
		p.Close()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (p *Popover) TappedSecondary(e *fyne.PointEvent) { p.Tapped(e) }

// MouseIn implements desktop.Hoverable.
func (p *Popover) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (p *Popover) MouseMoved(e *desktop.MouseEvent) {
	if p.OnPointerMoved != nil {
		p.OnPointerMoved(e.AbsolutePosition)
	}
}

// MouseOut implements desktop.Hoverable.
func (p *Popover) MouseOut() {}

// CreateRenderer implements fyne.Widget.
func (p *Popover) CreateRenderer() fyne.WidgetRenderer {
	scrim := canvas.NewRectangle(style.Faded(style.Divider, 0.6))
	scrim.Hidden = !p.modal
	plate := &canvas.Rectangle{FillColor: style.Header, StrokeColor: style.FieldOn, StrokeWidth: 1, CornerRadius: style.Radius + 2}
	plate.Hidden = p.bare
	return &Parts{List: []fyne.CanvasObject{scrim, plate, p.content}, Arrange: func(window fyne.Size) {
		at := p.area.Position
		size := p.area.Size.Min(window)
		if p.bare {
			size = window
		}
		if p.modal {
			at = fyne.NewPos((window.Width-size.Width)/2, (window.Height-size.Height)*0.4)
		}
		x := float32(int(max(0, min(at.X, window.Width-size.Width-style.Gap))))
		y := float32(int(max(0, min(at.Y, window.Height-size.Height-style.Gap))))
		scrim.Resize(window)
		Place(plate, x, y, size.Width, size.Height)
		Place(p.content, x, y, size.Width, size.Height)
	}}
}

// Contains reports whether the point lies in r.
func (r Rect) Contains(point fyne.Position) bool {
	d := point.Subtract(r.Position)
	return d.X >= 0 && d.Y >= 0 && d.X < r.Size.Width && d.Y < r.Size.Height
}
