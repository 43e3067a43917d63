package fxeditor_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/fxeditor/fxeditor/"

// layers lists the packages from the bottom up, each with the packages inside it.
var layers = []string{
	"internal/base/limits", "internal/base/panics", "internal/base/exact", "internal/base/kernel", "internal/base/workers", "internal/plainlocale", "internal/base/suggest", "internal/base/hexcolor", "internal/base/plural", "internal/base/utf8text", "internal/base/safefile", "internal/assets/project", "internal/testing/xvfb",
	"internal/base/reuse", "internal/base/curvetable", "curves", "engine", "internal/format/decl", "internal/format/yamltext", "internal/format/effect", "internal/testing/randomeffect",
	"internal/assets/builtin", "internal/draw/texels", "render", "internal/assets/decode", "presets", "internal/assets/catalogue",
	"internal/assets", "internal/format/schema", "internal/assets/source", "internal/playback", "player", "render/ebitenfx", "internal/draw/still", "internal/analysis/diagnose", "internal/analysis/describe", "internal/analysis/bench",
	"internal/draw/scenery", "internal/draw/hiddenwindow", "internal/draw/opengl", "preview", "internal/importer", "internal/export", "internal/testing/compat", "internal/testing/doctest", "editor", "cmd", "examples", "bench", "packaging",
}

// layerOf gives the last that holds a package, so that one may be listed above its parent.
func layerOf(path string) int {
	for i, layer := range slices.Backward(layers) {
		if strings.HasPrefix(path+"/", module+layer+"/") {
			return i
		}
	}
	return -1
}

func list(t *testing.T, arguments ...string) []string {
	t.Helper()
	command := exec.Command("go", append([]string{"list"}, arguments...)...)
	command.Env = append(os.Environ(), "CGO_ENABLED=1")
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestPackagesImportOnlyThoseBelowThem(t *testing.T) {
	for _, line := range list(t, "-f", `{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./...") {
		paths := strings.Fields(line)
		layer := layerOf(paths[0])
		if layer < 0 {
			t.Errorf("%s has no place among the layers", paths[0])
			continue
		}
		for _, imported := range paths[1:] {
			if layerOf(imported) > layer {
				t.Errorf("%s imports %s, which lies above it", paths[0], imported)
			}
		}
	}
}

func TestAGameLinksNoFyneAndNoCgo(t *testing.T) {
	for _, line := range list(t, "-deps", "-f", "{{.ImportPath}} {{len .CgoFiles}}", "./player") {
		if strings.Contains(line, "fyne") || !strings.HasSuffix(line, " 0") {
			t.Errorf("player depends on %s", strings.Fields(line)[0])
		}
	}
}

func TestAGameThatDrawsWithOpenGLLinksNoWindowLibrary(t *testing.T) {
	for _, path := range list(t, "-deps", "./preview") {
		if strings.Contains(path, "glfw") || strings.Contains(path, "fyne") {
			t.Errorf("preview depends on %s", path)
		}
	}
}
