package commandpalette

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestTheBestMatchComesFirst(t *testing.T) {
	var candidates []candidate
	for _, e := range []Entry{
		{Label: "Save as variant…", Kind: "command", Place: "File", Keys: "Ctrl+K"},
		{Label: "Save", Kind: "command", Place: "File", Help: "Comments are kept."},
		{Label: "Recover unsaved work…", Kind: "command", Place: "File"},
		{Label: "Size over life", Kind: "setting", Place: "Over life"},
		{Label: "End size", Kind: "setting", Place: "Particle"},
		{Label: "Size", Kind: "setting", Place: "Particle"},
		{Label: "Tint", Kind: "setting", Place: "Particle", Synonyms: "color"},
		{Label: "Colour over life", Kind: "setting", Place: "Over life"},
		{Label: "Strength", Kind: "setting", Place: "Forces"},
		{Label: "Strength", Kind: "setting", Place: "Bloom"},
		{Label: "Rate", Kind: "setting", Place: "fire"},
		{Label: "Campfire", Kind: "preset"},
		{Label: "fire_hit", Kind: "project"},
		{Label: "Éclair", Kind: "project"},
	} {
		e.Run = func() {}
		candidates = append(candidates, newCandidate(e))
	}
	for query, want := range map[string]string{
		"sav":            "Save/File, Save as variant…/File, Recover unsaved work…/File",
		"SIZE":           "Size/Particle, Size over life/Over life, End size/Particle",
		"life size":      "Size over life/Over life",
		"sol":            "Size over life/Over life",
		"sizeOverLife":   "Size over life/Over life",
		"color":          "Colour over life/Over life, Tint/Particle",
		"bloom strength": "Strength/Bloom",
		"fire":           "fire_hit/, Campfire/, Rate/fire",
		"preset fire":    "Campfire/",
		"cmpfr":          "Campfire/",
		"écl":            "Éclair/",
		"comments":       "Save/File",
		"ctrl+k":         "Save as variant…/File",
		"zebra":          "",
	} {
		var found []string
		for _, e := range rank(candidates, query, nil) {
			found = append(found, e.Label+"/"+e.Place)
		}
		if got := strings.Join(found, ", "); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestKeysChooseAndRun(t *testing.T) {
	for _, c := range []struct {
		name, typed, keys, ran string
		staysOpen              bool
	}{
		{name: "the first", keys: "Return", ran: "item 0"},
		{name: "past the rows on show", keys: "Next Down Return", ran: "item 13"},
		{name: "round from the top", typed: "item", keys: "Up Return", ran: "item 29"},
		{name: "what is typed", typed: "item 17", keys: "Return", ran: "item 17"},
		{name: "escape", typed: "item", keys: "Escape"},
		{name: "nothing found", typed: "zebra", keys: "Down Up Return", staysOpen: true},
		{name: "unavailable", typed: "undo", keys: "Return", staysOpen: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			canvas, ran := open(t, nil)
			test.Type(canvas.Focused(), c.typed)
			press(canvas, c.keys)
			if open := canvas.Overlays().Top() != nil; *ran != c.ran || open != c.staysOpen {
				t.Errorf("ran %q, and open is %v", *ran, open)
			}
		})
	}
}

func TestWhatWasLastChosenLeads(t *testing.T) {
	canvas, _ := open(t, nil)
	press(canvas, "Down Down Return")
	canvas, ran := open(t, recent)
	press(canvas, "Return")
	if *ran != "item 2" {
		t.Errorf("ran %q", *ran)
	}
}

func open(t *testing.T, chosenBefore []string) (c fyne.Canvas, ran *string) {
	test.NewTempApp(t)
	recent = chosenBefore
	ran = new(string)
	entries := []Entry{{Label: "Undo"}}
	for i := range 30 {
		label := fmt.Sprint("item ", i)
		entries = append(entries, Entry{Label: label, Run: func() { *ran = label }})
	}
	window := fyne.CurrentApp().Driver().AllWindows()[0]
	window.Resize(fyne.NewSize(800, 600))
	Show(window.Canvas(), entries)
	return window.Canvas(), ran
}

func press(c fyne.Canvas, keys string) {
	for key := range strings.FieldsSeq(keys) {
		c.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(key)})
	}
}
