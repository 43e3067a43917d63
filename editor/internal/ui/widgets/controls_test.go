package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestChoiceIsPickedByKeys(t *testing.T) {
	chosen := -1
	choice := NewChoice([]string{"Point", "Cone"}, "", func(i int) { chosen = i })
	c := show(t, choice)
	test.Tap(choice)
	menu := c.Overlays().Top().(*Popover)
	menu.OnKey(fyne.KeyUp)
	menu.OnKey(fyne.KeyReturn)
	if chosen != 1 || choice.Text() != "Cone" || c.Overlays().Top() != nil {
		t.Errorf("chose %d, shows %q", chosen, choice.Text())
	}
}

func TestArrowKeysGoOnFromTheChosenOption(t *testing.T) {
	for key, want := range map[fyne.KeyName]string{fyne.KeyDown: "Box", fyne.KeyUp: "Point"} {
		choice := NewChoice([]string{"Point", "Circle", "Box", "Cone"}, "", func(int) {})
		choice.SetSelected(1)
		c := show(t, choice)
		test.Tap(choice)
		menu := c.Overlays().Top().(*Popover)
		menu.OnKey(key)
		menu.OnKey(fyne.KeyReturn)
		if choice.Text() != want {
			t.Errorf("%s from Circle chose %s, want %s", key, choice.Text(), want)
		}
	}
}

func TestArrowKeysPassGreyedItems(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyUp} {
		done, owner := false, NewButton("Edit", "", nil)
		show(t, owner)
		menu := ShowMenuBelow(owner, []MenuItem{{Label: "Undo"}, {Label: "Find", Action: func() { done = true }}, {Label: "Redo"}})
		menu.OnKey(key)
		menu.OnKey(fyne.KeyReturn)
		if !done {
			t.Errorf("%s stopped on a greyed item", key)
		}
	}
}

func TestCheckboxLeavesTheKeysToTheWindow(t *testing.T) {
	checked := false
	box := NewCheckbox("", func(on bool) { checked = on })
	c := show(t, box)
	test.Tap(box)
	if !checked || c.Focused() != nil {
		t.Errorf("checked %v, focus on %T", checked, c.Focused())
	}
}

func TestEscapeRestoresTypedText(t *testing.T) {
	var typed string
	field := NewTextField("", "", func(text string) { t.Errorf("committed %q", text) })
	field.SetText("smoke")
	field.OnTyped = func(text string) { typed = text }
	c := show(t, field)
	field.BeginTyping()
	typeInto(c, "ash", fyne.KeyEnd)
	if typed != "ash" {
		t.Errorf("while typing: %q", typed)
	}
	typeInto(c, "", fyne.KeyEscape)
	if typed != "smoke" || field.Text() != "smoke" {
		t.Errorf("after Escape: told %q, holds %q", typed, field.Text())
	}
}

func TestDockedPanelKeepsItsSizeUntilThereIsNoRoom(t *testing.T) {
	test.NewTempApp(t)
	panel, rest := &canvas.Rectangle{}, &canvas.Rectangle{}
	rest.SetMinSize(fyne.NewSize(200, 0))
	split := NewSplit(Right, 300, panel, rest)
	for _, c := range []struct{ window, panel float32 }{{1000, 300}, {401, 200}, {800, 300}} {
		split.Resize(fyne.NewSize(c.window, 100))
		if panel.Size().Width != c.panel || panel.Position().X != c.window-c.panel {
			t.Errorf("in %v: panel is %v wide at %v", c.window, panel.Size().Width, panel.Position().X)
		}
	}
}
