package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

var shortcutListener func(fyne.Shortcut)

// OnShortcut sets who gets the shortcuts, such as Ctrl+S, that are pressed while
// typing and mean nothing to a line of text. What was typed is committed first.
func OnShortcut(listener func(fyne.Shortcut)) { shortcutListener = listener }

// ending is how typing ended.
type ending int

const (
	left ending = iota // the focus went elsewhere
	entered
	cancelled
)

// textInput is the part of a field that turns into an entry while it is typed in.
// Entries are costly to paint and take the wheel, so one exists only that long.
type textInput struct {
	// OnBegan, if set, is called when typing begins, as it does when Tab reaches the field.
	OnBegan func()
	// OnKey, if set, is offered each key during typing, and reports whether it used it.
	OnKey func(key fyne.KeyName) bool

	field interface {
		fyne.Widget
		fyne.Focusable
	}
	entry *lineEntry
	// forwardingFocus is set while the field holds the focus only to hand it on.
	forwardingFocus bool
}

// begin shows an entry with all of text selected. changed may be nil.
func (t *textInput) begin(text string, changed func(string), ended func(string, ending)) {
	if t.entry != nil || t.forwardingFocus {
		return
	}
	e := &lineEntry{textInput: t, ended: ended}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.SetText(text)
	e.OnChanged = changed
	t.entry = e
	t.field.Refresh()
	CanvasOf(t.field).Focus(e)
	e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	if t.OnBegan != nil {
		t.OnBegan()
	}
}

// objects returns what the field shows: its own parts, or the entry.
func (t *textInput) objects(size fyne.Size, resting []fyne.CanvasObject) []fyne.CanvasObject {
	if t.entry == nil {
		return resting
	}
	// An entry lower than its text would grow a scroll bar.
	height := max(size.Height, float32(math.Ceil(float64(t.entry.MinSize().Height))))
	Place(t.entry, 0, (size.Height-height)/2, size.Width, height)
	return []fyne.CanvasObject{t.entry}
}

// FocusLost implements fyne.Focusable.
func (t *textInput) FocusLost() {}

// TypedRune implements fyne.Focusable.
func (t *textInput) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (t *textInput) TypedKey(*fyne.KeyEvent) {}

// MouseDown ends typing in any other field, which Fyne leaves to focusable widgets.
func (t *textInput) MouseDown(*desktop.MouseEvent) { CanvasOf(t.field).Unfocus() }

// MouseUp implements desktop.Mouseable.
func (t *textInput) MouseUp(*desktop.MouseEvent) {}

// Typing reports whether the field is being typed in.
func (t *textInput) Typing() bool { return t.entry != nil }

type lineEntry struct {
	widget.Entry
	textInput *textInput
	ended     func(string, ending)
}

func (e *lineEntry) end(how ending) {
	t := e.textInput
	if t.entry != e {
		return
	}
	t.entry = nil
	if how != left {
		CanvasOf(t.field).Unfocus()
	}
	t.field.Refresh()
	CanvasOf(t.field).Refresh(t.field)
	e.ended(e.Text, how)
}

func (e *lineEntry) FocusGained() {
	if e.textInput.entry != e {
		// The window is active again, but typing ended when the user left it.
		CanvasOf(e.textInput.field).Unfocus()
		return
	}
	e.Entry.FocusGained()
}

func (e *lineEntry) FocusLost() {
	e.Entry.FocusLost()
	e.end(left)
}

func (e *lineEntry) AcceptsTab() bool { return true }

func (e *lineEntry) TypedKey(key *fyne.KeyEvent) {
	if offer := e.textInput.OnKey; offer != nil && offer(key.Name) {
		return
	}
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		e.end(entered)
	case fyne.KeyEscape:
		e.end(cancelled)
	case fyne.KeyTab:
		e.moveOn(Modifiers()&fyne.KeyModifierShift != 0)
	default:
		e.Entry.TypedKey(key)
	}
}

func (e *lineEntry) moveOn(backwards bool) {
	t, c := e.textInput, CanvasOf(e.textInput.field)
	t.forwardingFocus = true
	c.Focus(t.field)
	t.forwardingFocus = false
	if backwards {
		c.FocusPrevious()
	} else {
		c.FocusNext()
	}
	if c.Focused() == fyne.Focusable(t.field) {
		c.Unfocus()
	}
}

func (e *lineEntry) TypedShortcut(shortcut fyne.Shortcut) {
	// Custom shortcuts on letters are the window's; the entry's own are on
	// arrows and the like.
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && len(custom.KeyName) == 1 &&
		custom.Modifier&fyne.KeyModifierShortcutDefault != 0 && custom.Modifier&fyne.KeyModifierAlt == 0 && shortcutListener != nil {
		CanvasOf(e.textInput.field).Unfocus()
		shortcutListener(shortcut)
		return
	}
	e.Entry.TypedShortcut(shortcut)
}
