package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// ButtonStyle is how much a button stands out.
type ButtonStyle int

// The button styles.
const (
	Raised  ButtonStyle = iota // on a plate
	Flat                       // no plate until the pointer is over it
	Quiet                      // Flat, with small dim text that takes the accent when on
	Primary                    // on the accent colour
)

// Button is a flat button that shows a text or an icon. As a toggle it is switched by
// SetOn; whoever handles the tap decides.
type Button struct {
	widget.BaseWidget
	Hover
	Style    ButtonStyle
	OnTapped func()
	// OpensMenu, set before the button is shown, adds a small arrow at its right.
	OpensMenu bool

	text       string
	icon       fyne.Resource
	on, dimmed bool
}

// NewButton returns a Raised button with a text.
func NewButton(text, help string, tapped func()) *Button {
	b := &Button{Hover: Hover{Help: help}, OnTapped: tapped, text: text}
	b.ExtendBaseWidget(b)
	return b
}

// NewIconButton returns a Flat button with an SVG icon, such as one of Fyne's.
func NewIconButton(icon fyne.Resource, help string, tapped func()) *Button {
	b := NewButton("", help, tapped)
	b.Style, b.icon = Flat, icon
	return b
}

// NewToggle returns a button that is highlighted while on, and switches when tapped.
func NewToggle(text, help string, on bool, toggled func(on bool)) *Button {
	b := NewButton(text, help, nil)
	b.on = on
	b.OnTapped = func() {
		b.SetOn(!b.on)
		toggled(b.on)
	}
	return b
}

// Text returns the button's text.
func (b *Button) Text() string { return b.text }

// On reports whether the button is on.
func (b *Button) On() bool { return b.on }

// SetText changes the text.
func (b *Button) SetText(text string) { update(b, &b.text, text) }

// SetIcon changes the icon.
func (b *Button) SetIcon(icon fyne.Resource) { update(b, &b.icon, icon) }

// SetOn shows the button as on or off.
func (b *Button) SetOn(on bool) { update(b, &b.on, on) }

// SetUrgent makes a Raised button Primary, or Raised again.
func (b *Button) SetUrgent(urgent bool) {
	look := Raised
	if urgent {
		look = Primary
	}
	update(b, &b.Style, look)
}

// SetDimmed greys the button. It still takes taps.
func (b *Button) SetDimmed(dimmed bool) { update(b, &b.dimmed, dimmed) }

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	if b.OnTapped != nil {
		b.OnTapped()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	b.OnCrossed = b.Refresh
	plate := NewPlate(style.Clear)
	label := NewText("", style.Text)
	label.Alignment = fyne.TextAlignCenter
	if b.Style == Quiet {
		label.TextSize = style.SmallTextSize
	}
	picture := &canvas.Image{FillMode: canvas.ImageFillContain}
	var drawn fyne.Resource
	var drawnInk fyne.ThemeColorName
	parts := []fyne.CanvasObject{plate, label, picture}
	var arrow *canvas.Image
	if b.OpensMenu {
		arrow = canvas.NewImageFromResource(theme.NewColoredResource(theme.MenuDropDownIcon(), theme.ColorNamePlaceHolder))
		parts = append(parts, arrow)
	}
	return &Parts{List: parts, Min: b.minSize, Arrange: func(size fyne.Size) {
		fill, ink, iconInk := b.colors()
		plate.Resize(size)
		SetFill(plate, fill)
		SetVisible(plate, fill != style.Clear)
		inset := float32(2)
		if arrow != nil {
			inset = style.IconSize
			Place(arrow, size.Width-inset-1, (size.Height-inset)/2, inset, inset)
		}
		Place(label, inset, 0, size.Width-2*inset, size.Height)
		SetText(label, b.text, ink)
		SetVisible(label, b.text != "")
		SetVisible(picture, b.icon != nil)
		side := min(style.IconSize, size.Width, size.Height)
		Place(picture, (size.Width-side)/2, (size.Height-side)/2, side, side)
		if b.icon != nil && (drawn != b.icon || drawnInk != iconInk) {
			drawn, drawnInk = b.icon, iconInk
			picture.Resource = theme.NewColoredResource(b.icon, iconInk)
			picture.Refresh()
		}
	}}
}

func (b *Button) minSize() fyne.Size {
	if b.text == "" {
		return fyne.NewSize(style.RowHeight, style.ControlHeight)
	}
	return fyne.NewSize(float32(int(TextWidth(b.text)))+2*style.Margin-2, style.ControlHeight)
}

func (b *Button) colors() (fill, ink color.NRGBA, iconInk fyne.ThemeColorName) {
	if b.Style == Primary {
		if b.Hovered() {
			return style.AccentHover, style.OnAccent, theme.ColorNameForegroundOnPrimary
		}
		return style.Accent, style.OnAccent, theme.ColorNameForegroundOnPrimary
	}
	switch {
	case b.on && b.Style != Quiet:
		fill = style.FieldOn
	case b.Hovered():
		fill = style.FieldHover
	case b.Style == Raised:
		fill = style.Field
	}
	switch {
	case b.dimmed:
		return fill, style.TextOff, theme.ColorNameDisabled
	case b.Style == Quiet && b.on:
		return fill, style.Accent, theme.ColorNamePrimary
	case b.Style == Quiet && !b.Hovered():
		return fill, style.TextDim, theme.ColorNamePlaceHolder
	}
	return fill, style.Text, theme.ColorNameForeground
}

// update sets one of a widget's fields, and repaints only if that changed it.
func update[T comparable](w fyne.Widget, field *T, value T) {
	if *field != value {
		*field = value
		w.Refresh()
	}
}
