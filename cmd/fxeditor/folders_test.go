package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// inTeamFolder goes to a project with a hit, five variants of it in a subfolder, and files that are not to be found.
func inTeamFolder(t *testing.T) (variants []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	files := map[string]string{
		"fx/hit.fx.yaml": "version: 1\nloop: false\nduration: 0.2\nemitters: [{name: sparks, rate: 0, lifetime: 0.2, bursts: [{time: 0, count: 10}]}]\n" +
			"exports: [{name: sheet, size: {width: 8, height: 8}, fps: 10}]",
		"fx/parts/glow.fx.yaml":        "version: 1\nemitters: [{name: glow, rate: 1}, {name: extra, minQuality: high, rate: 100}]",
		"fx/.trash/old.fx.yaml":        "broken: [",
		"fx/node_modules/some.fx.yaml": "broken: [",
	}
	variants = []string{"earth", "fire", "ice", "poison", "storm"}
	for _, name := range variants {
		files["fx/elements/"+name+".fx.yaml"] = "version: 1\nextends: ../hit.fx.yaml"
	}
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return variants
}

func runLine(t *testing.T, line string, want int) (stdout, stderr string) {
	t.Helper()
	var out, messages bytes.Buffer
	if status := run(strings.Fields(line), &out, &messages); status != want {
		t.Fatalf("%s ends with %d, want %d:\n%s", line, status, want, &messages)
	}
	return out.String(), messages.String()
}

func TestExportOfAFolderWritesAllBelowItIntoTheSameSubfolders(t *testing.T) {
	variants := inTeamFolder(t)
	if _, said := runLine(t, "export fx -o out", exitDone); !strings.Contains(said, "passed over 1 effect") {
		t.Errorf("it does not tell of the effect with no exports:\n%s", said)
	}
	runLine(t, "export fx --saved sheet", exitDone)
	for _, name := range variants {
		for _, folder := range []string{"out", "fx"} {
			if _, err := os.Stat(filepath.Join(folder, "elements", name+"-sheet.png")); err != nil {
				t.Error(err)
			}
		}
	}
	runLine(t, "export fx --saved shet", exitFailure)
	runLine(t, "export fx/parts", exitFailure)
}

func TestCheckOfAFolderHoldsAllBelowItToABudgetAtAQuality(t *testing.T) {
	inTeamFolder(t)
	glow := filepath.Join("fx", "parts", "glow.fx.yaml")
	if _, said := runLine(t, "check fx --max-particles 20", exitFailure); !strings.HasSuffix(said, "1 of 7 effects failed:\n  "+glow+"\n") {
		t.Errorf("it ends with no list of failures:\n%s", said)
	}
	text, _ := runLine(t, "check fx --max-particles 20 --quality low --json", exitDone)
	var reports []struct{ File string }
	if err := json.Unmarshal([]byte(text), &reports); err != nil || len(reports) != 7 || !slices.Contains(reports, struct{ File string }{glow}) {
		t.Errorf("got %v, %v; want a report for each of 7 effects", reports, err)
	}
	if text, _ := runLine(t, "check --json "+t.TempDir(), exitFailure); !strings.Contains(text, "holds no effect") {
		t.Errorf("an empty folder gives %s", text)
	}
}
