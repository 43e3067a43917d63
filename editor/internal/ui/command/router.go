package command

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// The clipboard's shortcuts are offered to a panel as these keys.
const (
	KeyCopy  fyne.KeyName = "Copy"
	KeyPaste fyne.KeyName = "Paste"
)

var clipboardKeys = map[Chord]fyne.KeyName{Ctrl(fyne.KeyC): KeyCopy, Ctrl(fyne.KeyV): KeyPaste}

type router struct {
	canvas fyne.Canvas
	groups []Group
	offer  func(fyne.KeyName) bool
	held   *hold
}

// Route takes every key of the canvas that no field is typing. A key goes to the
// popover on top if there is one, or else to offer, or else to its command.
func Route(c fyne.Canvas, groups []Group, offer func(fyne.KeyName) bool) {
	r := &router{canvas: c, groups: groups, offer: offer}
	r.routeHolds()
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { r.key(Chord{e.Name, widgets.Modifiers() & fyne.KeyModifierShift}) })
	widgets.OnShortcut(r.shortcut)
	// Fyne gives Ctrl+Z, Y, C, V and A types of their own.
	c.AddShortcut(&fyne.ShortcutUndo{}, r.shortcut)
	c.AddShortcut(&fyne.ShortcutRedo{}, r.shortcut)
	c.AddShortcut(&fyne.ShortcutCopy{}, r.shortcut)
	c.AddShortcut(&fyne.ShortcutPaste{}, r.shortcut)
	c.AddShortcut(&fyne.ShortcutSelectAll{}, r.shortcut)
	for _, group := range groups {
		for _, command := range group.Commands {
			for _, chord := range command.Keys {
				if chord.Modifier&^fyne.KeyModifierShift != 0 {
					c.AddShortcut(&desktop.CustomShortcut{KeyName: chord.Key, Modifier: chord.Modifier}, r.shortcut)
				}
			}
		}
	}
}

func (r *router) key(chord Chord) {
	popover := r.popover()
	switch {
	case popover == nil:
		if !r.offer(chord.Key) {
			r.run(chord)
		}
	case chord.Key == fyne.KeyEscape:
		popover.Cancel()
	case chord.Key == fyne.KeySpace && !popover.Modal():
		r.run(chord) // The effect is on show behind a picker, so it can be paused.
	case popover.OnKey != nil:
		popover.OnKey(chord.Key)
	}
}

func (r *router) shortcut(shortcut fyne.Shortcut) {
	pressed, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return
	}
	// A picker left open would go on editing what the command replaces.
	for popover := r.popover(); popover != nil; popover = r.popover() {
		if popover.Modal() {
			return
		}
		popover.Close()
	}
	chord := Chord{pressed.Key(), pressed.Mod()}
	if key, offered := clipboardKeys[chord]; !offered || !r.offer(key) {
		r.run(chord)
	}
}

func (r *router) popover() *widgets.Popover {
	popover, _ := r.canvas.Overlays().Top().(*widgets.Popover)
	return popover
}

func (r *router) run(chord Chord) {
	for _, group := range r.groups {
		for _, command := range group.Commands {
			if command.Held == nil && slices.Contains(command.Keys, chord) && command.possible() {
				command.Run()
				return
			}
		}
	}
}
