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
	"internal/limits", "internal/mishap", "internal/exact", "internal/kernel", "internal/crew", "internal/plainlocale", "internal/suggest", "internal/hexcolor", "internal/plural", "internal/widetext", "internal/safefile", "internal/project", "internal/xvfb",
	"internal/reuse", "internal/baked", "curves", "internal/backstage", "engine", "internal/decl", "internal/yamltext", "internal/effect", "internal/invent",
	"internal/builtin", "internal/texels", "render", "internal/decode", "presets", "internal/catalogue",
	"internal/assets", "internal/reference", "internal/source", "internal/playback", "player", "render/ebitenfx", "internal/picture", "internal/diagnose", "internal/handover", "internal/bench",
	"internal/scenery", "internal/hiddenwindow", "internal/opengl", "preview", "internal/importer", "internal/export", "internal/frozen", "internal/manual", "editor", "cmd", "examples", "bench", "packaging",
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
