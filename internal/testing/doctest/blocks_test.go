package doctest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// samples are the files that the manual's examples take the reader to have, and where each comes from.
var samples = map[string]string{
	"blast.fx.yaml":                "docs/blast.fx.yaml",
	"bolt.fx.yaml":                 "internal/testing/doctest/testdata/bolt.fx.yaml",
	"boss.fx.yaml":                 "internal/testing/doctest/testdata/boss.fx.yaml",
	"frost.fx.yaml":                "internal/testing/doctest/testdata/frost.fx.yaml",
	"hit.fx.yaml":                  "internal/testing/doctest/testdata/hit.fx.yaml",
	"huge.fx.yaml":                 "internal/testing/doctest/testdata/huge.fx.yaml",
	"campfire.fx.yaml":             "presets/campfire.fx.yaml",
	"torch.fx.yaml":                "presets/torch.fx.yaml",
	"effects/campfire.fx.yaml":     "presets/campfire.fx.yaml",
	"campfire.fxpack":              "examples/glfw/campfire.fxpack",
	"effects/campfire.fxpack":      "examples/glfw/campfire.fxpack",
	"fire.plist":                   "internal/importer/internal/cocos/testdata/fountain.plist",
	"Fire.unitypackage":            "internal/testing/doctest/testdata/Fire.unitypackage",
	"game.hex":                     "internal/testing/doctest/testdata/game.hex",
	"effects/elements/hit.fx.yaml": "presets/hit-sparks.fx.yaml",
	"sparks.efkproj":               "internal/importer/internal/effekseer/testdata/sparks.efkproj",
	"old/particles/ring.json":      "internal/importer/internal/pixi/testdata/ring.json",
}

func write(t *testing.T, folder, name, text string) {
	t.Helper()
	path := filepath.Join(folder, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o750))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

func scratchFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, source := range samples {
		write(t, folder, name, read(t, source))
	}
	return folder
}

// tryBlocks tries all but Go, each page in a folder of its own.
func tryBlocks(t *testing.T, pages []page) (faults []error) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the manual's commands need sh")
	}
	for _, p := range pages {
		folder := scratchFolder(t)
		for _, b := range p.blocks {
			if err := tryBlock(t, folder, b); err != nil {
				faults = append(faults, err)
			}
		}
	}
	return faults
}

func tryBlock(t *testing.T, folder string, b block) error {
	whole := true
	switch b.language {
	case "go":
	case "yaml":
		if !strings.Contains(b.text, "version:") {
			b.text = "version: 1\nemitters: [{name: sparks, rate: 10}]\n" + b.text
		}
		name := "block.fx.yaml"
		if first, _, _ := strings.Cut(b.text, "\n"); strings.HasPrefix(first, "# ") && strings.HasSuffix(first, ".fx.yaml") {
			name = first[len("# "):]
		}
		write(t, folder, name, b.text)
		_, err := shell(folder, b, "fxeditor check --strict "+name)
		return err
	case "console":
		command, want, _ := strings.Cut(b.text, "\n")
		command, whole = strings.CutPrefix(command, "$ fxeditor ")
		if whole {
			got, err := shell(folder, b, "fxeditor "+command)
			if err == nil && got != want {
				return b.fault("the command prints\n%s", got)
			}
			return err
		}
	case "sh":
		for line := range strings.Lines(b.text) {
			if !strings.HasPrefix(line, "fxeditor ") {
				whole = false
			} else if _, err := shell(folder, b, line); err != nil {
				return err
			}
		}
	default:
		whole = false
	}
	if !whole && !b.excused() {
		return b.fault("this block cannot be run; put <!-- not run: REASON --> above it")
	}
	return nil
}

// shell runs a line of a block, and holds it to the block's exit status.
func shell(folder string, b block, line string) (printed string, err error) {
	want := "exit status 0"
	if strings.HasPrefix(b.mark, "exit status ") {
		want = b.mark
	}
	command := exec.Command("sh", "-c", line)
	command.Dir = folder
	command.Env = append(os.Environ(), fmt.Sprintf("PATH=%s%c%s", programFolder, os.PathListSeparator, os.Getenv("PATH")))
	out, _ := command.CombinedOutput()
	if got := command.ProcessState.String(); got != want {
		return "", b.fault("%s gives %s, not %s:\n%s", strings.TrimSpace(line), got, want, out)
	}
	return string(out), nil
}
