package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

// TextField is a line of text. A click selects it all for typing; Enter or
// leaving commits, and Escape cancels. Every callback may be nil.
type TextField struct {
	widget.BaseWidget
	Hover
	textInput
	Placeholder string
	Centered    bool
	// OnCommitted gets the new text when typing ends, if it changed.
	OnCommitted func(text string)
	// OnTyped gets the text at each keystroke, and the old text on Escape.
	OnTyped func(text string)
	// OnEntered follows OnCommitted when Enter ended the typing, changed or not.
	OnEntered func(text string)
	// OnCancelled is called when Escape ended the typing.
	OnCancelled func()
	// OnEnded is called last, however typing ended.
	OnEnded func()

	text   string
	dimmed bool
}

// NewTextField returns an empty field.
func NewTextField(placeholder, help string, committed func(text string)) *TextField {
	f := &TextField{Hover: Hover{Help: help}, Placeholder: placeholder, OnCommitted: committed}
	f.field = f
	f.ExtendBaseWidget(f)
	return f
}

// Text returns the committed text.
func (f *TextField) Text() string { return f.text }

// SetText changes the text without calling back.
func (f *TextField) SetText(text string) { update(f, &f.text, text) }

// SetDimmed greys the text. It can still be edited.
func (f *TextField) SetDimmed(dimmed bool) { update(f, &f.dimmed, dimmed) }

// BeginTyping gives the field the keyboard, with all its text selected.
func (f *TextField) BeginTyping() { f.begin(f.text, f.OnTyped, f.typingEnded) }

func (f *TextField) typingEnded(text string, how ending) {
	call := func(callback func(string)) {
		if callback != nil {
			callback(f.text)
		}
	}
	if how == cancelled {
		call(f.OnTyped)
		if f.OnCancelled != nil {
			f.OnCancelled()
		}
	} else if text != f.text {
		f.SetText(text)
		call(f.OnCommitted)
	}
	if how == entered {
		call(f.OnEntered)
	}
	if f.OnEnded != nil {
		f.OnEnded()
	}
}

// Tapped implements fyne.Tappable.
func (f *TextField) Tapped(*fyne.PointEvent) { f.BeginTyping() }

// FocusGained implements fyne.Focusable.
func (f *TextField) FocusGained() { f.BeginTyping() }

// Cursor implements desktop.Cursorable.
func (f *TextField) Cursor() desktop.Cursor { return desktop.TextCursor }

// CreateRenderer implements fyne.Widget.
func (f *TextField) CreateRenderer() fyne.WidgetRenderer {
	plate := NewPlate(style.Field)
	label := NewText("", style.Text)
	if f.Centered {
		label.Alignment = fyne.TextAlignCenter
	}
	resting := []fyne.CanvasObject{plate, label}
	parts := &Parts{Min: func() fyne.Size { return fyne.NewSize(60, style.ControlHeight) }}
	parts.List = f.objects(f.Size(), resting)
	parts.Arrange = func(size fyne.Size) {
		parts.List = f.objects(size, resting)
		plate.Resize(size)
		Place(label, 8, 0, size.Width-16, size.Height)
		switch {
		case f.text == "":
			SetText(label, f.Placeholder, style.TextDim)
		case f.dimmed:
			SetText(label, f.text, style.TextOff)
		default:
			SetText(label, f.text, style.Text)
		}
	}
	return parts
}
