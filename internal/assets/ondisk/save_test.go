package ondisk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func mustParse(t *testing.T, text string) *effect.File {
	t.Helper()
	file, err := effect.Parse("a.fx.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestSaveWritesOnlyWhatLosesNothing(t *testing.T) {
	const text = "version: 1\nemitters:\n  - name: a\n    rate: 1\n"
	file := mustParse(t, text)
	for _, c := range []struct {
		name, there string
		edited      *effect.Effect
		refusal     string
	}{
		{"a valid effect", "version: 1\n", file.Effect, ""},
		{"over a newer version", "version: 2\nnewThing: 1\n", file.Effect, "version 2"},
		{"an invalid effect", "version: 1\n", decl.With(file.Effect, "duration", -1.0), "duration"},
		{"a curve that is a function", "version: 1\n", decl.With(file.Effect, "emitters[0].opacityOverLife", curves.Curve{Func: func(t float64) float64 { return t }}), "Go function"},
	} {
		path := filepath.Join(t.TempDir(), "a.fx.yaml")
		if err := os.WriteFile(path, []byte(c.there), 0o666); err != nil {
			t.Fatal(err)
		}
		err := Save(file, path, c.edited)
		want := c.there
		if c.refusal == "" {
			want = text
		}
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.refusal)
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s: the file holds %q, want %q", c.name, got, want)
		}
	}
}

func TestASaveThatWouldLoseCommentsIsRefused(t *testing.T) {
	// Each anchor that goes takes a pass over the text to write out, and a save gives up long before 100.
	var anchors, aliases string
	for n := range 100 {
		anchors += fmt.Sprintf("      - {count: &n%d %[1]d}\n", n)
		aliases += fmt.Sprintf("      - {count: *n%d}\n", n)
	}
	for name, hasComment := range map[string]bool{"b # mine": true, `"b # mine"`: false} {
		text := "emitters:\n  - name: a\n    bursts:\n" + anchors + "  - name: " + name + "\n    bursts:\n" + aliases
		path := filepath.Join(t.TempDir(), "a.fx.yaml")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		file := mustParse(t, text)
		err := Save(file, path, decl.With(file.Effect, "emitters", file.Effect.Emitters[1:]))
		if now, _ := os.ReadFile(path); errors.Is(err, effect.ErrLosesComments) != hasComment || (string(now) == text) != hasComment {
			t.Errorf("%s: got %v, and the file is\n%s", name, err, now)
		}
	}
}
