package command

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A hold is a command whose key is down.
type hold struct {
	Command
	watch *fyne.Animation
}

func (r *router) routeHolds() {
	if c, ok := r.canvas.(desktop.Canvas); ok {
		c.SetOnKeyDown(func(e *fyne.KeyEvent) { r.press(Chord{e.Name, widgets.Modifiers()}) })
		c.SetOnKeyUp(func(e *fyne.KeyEvent) { r.lift(e.Name) })
		fyne.CurrentApp().Lifecycle().SetOnExitedForeground(r.letGo)
	}
}

func (r *router) press(chord Chord) {
	if popover := r.popover(); r.held != nil || popover != nil && popover.Modal() {
		return
	}
	for _, group := range r.groups {
		for _, command := range group.Commands {
			if command.Held != nil && slices.Contains(command.Keys, chord) && command.possible() {
				r.held = &hold{command, &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: r.watchFocus}}
				command.Held(true)
				r.held.watch.Start()
				return
			}
		}
	}
}

// watchFocus ends the hold if a field starts typing, since Fyne then tells only that field of the key coming up.
func (r *router) watchFocus(float32) {
	if r.canvas.Focused() != nil {
		r.letGo()
	}
}

func (r *router) lift(key fyne.KeyName) {
	if r.held != nil && slices.Contains(r.held.Keys, Plain(key)) {
		r.letGo()
	}
}

func (r *router) letGo() {
	if held := r.held; held != nil {
		r.held = nil
		held.watch.Stop()
		held.Held(false)
	}
}
