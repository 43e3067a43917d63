package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCompletionOffersWhatFitsThePlace(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"a.fx.yaml": {Data: []byte("version: 1\nexports:\n  - name: mobile\n  - name: desktop\n")},
		"a.yaml":    {}, "a.png": {}, "a.pex": {}, "art/B.FXPACK": {}, "art/b.txt": {}, ".git/config": {},
	}); err != nil {
		t.Fatal(err)
	}
	// Cobra ends the words with a number: 4 forbids other files, and 2 a space after the word.
	for line, want := range map[string]string{
		"check ":                       "a.fx.yaml art/ preset: :4",
		"check a.fx.yaml a":            "a.fx.yaml art/ :4",
		"a.":                           "a.fx.yaml :4",
		"dump ar":                      "art/ :6",
		"dump art/":                    "art/B.FXPACK :4",
		"dump a.fx.yaml a":             ":4",
		"render pre":                   "preset: :6",
		"render preset:campf":          "preset:campfire :4",
		"render a.fx.yaml -o a":        "a.png art/ :4",
		"render a.fx.yaml --seed ":     ":4",
		"import a":                     "a.pex art/ :4",
		"import a.pex -o a.":           "a.fx.yaml :4",
		"export --format f":            "frames fxpack :4",
		"export --filter ":             "linear nearest :4",
		"export --layout ":             "grid packed :4",
		"export --seamless a.":         "a.fx.yaml :4",
		"export a.fx.yaml --saved ":    "mobile desktop :4",
		"export a.png --saved ":        ":4",
		"presets copy campf":           "campfire :4",
		"presets copy campfire ":       "art/ :6",
		"presets copy campfire art ar": ":4",
		"completion z":                 "zsh :4",
	} {
		var out, messages strings.Builder
		run(strings.Split("__complete "+line, " "), &out, &messages)
		if got := strings.Join(strings.Fields(out.String()), " "); got != want {
			t.Errorf("%q completes to %q, not %q", line, got, want)
		}
	}
}

func TestEachShellGetsItsOwnScript(t *testing.T) {
	for shell, want := range map[string]string{
		"bash": "complete -o default", "zsh": "#compdef fxeditor", "fish": "complete -c fxeditor", "powershell": "Register-ArgumentCompleter",
	} {
		if !strings.Contains(output(t, "completion "+shell), want) {
			t.Errorf("the script for %s lacks %q", shell, want)
		}
	}
	requireRefusal(t, "completion tcsh", 2, "bash, zsh, fish or powershell")
}
