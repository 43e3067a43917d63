package editor

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheManualListsEveryKeyAndNoOther(t *testing.T) {
	page, err := os.ReadFile("../docs/editor.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	_, table, _ := strings.Cut(string(page), "| keys | do |\n|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.Lines(table) {
		cell := strings.TrimSpace(strings.Split(row, "|")[1])
		listed = append(listed, regexp.MustCompile(`, | or `).Split(cell, -1)...)
	}

	var bound []string
	spelling := strings.NewReplacer("PgUp", "PgUp", "Left", "←", "Right", "→", "Up", "↑", "Down", "↓", "Cmd", "Ctrl", "BackSpace", "Backspace")
	w, _ := openWith(t, "{}")
	for _, group := range w.commands() {
		for _, c := range group.Commands {
			for _, chord := range c.Keys {
				key := spelling.Replace(chord.String())
				bound = append(bound, key)
				if !slices.Contains(listed, key) {
					t.Errorf("docs/editor.md does not list %s, for %s > %s", key, group.Label, c.Label)
				}
			}
		}
	}
	for _, key := range listed {
		if !slices.Contains(bound, key) {
			t.Errorf("docs/editor.md lists %s, which no command has", key)
		}
	}
}
