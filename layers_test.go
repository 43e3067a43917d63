package fxeditor_test

import (
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/fxeditor/fxeditor/"

// allowed lists what each part of the tree may import. A name that ends in / stands for that folder's
// package and all below it, and the longest name that holds a package applies. Any package may import
// internal/base/ and what lies in its own folder. In the editor's rows, ~ stands for editor/internal.
var allowed = map[string]string{
	"internal/base/":       "",
	"internal/plainlocale": "",
	"curves":               "",
	"presets":              "",
	"engine/":              "curves",
	"render":               "curves engine/",
	"internal/format/":     "curves internal/format/",
	// The schema lists the built-in textures and meshes.
	"internal/format/schema/": "curves internal/format/ internal/assets internal/assets/builtin",
	"internal/assets/":        "engine render presets internal/format/effect internal/assets/",

	"internal/playback/": "curves engine render internal/format/ internal/assets internal/draw/extent internal/draw/texels",
	"player":             "engine render internal/format/effect internal/assets/source internal/playback internal/draw/compose internal/draw/extent",
	"internal/debug/":    "engine render internal/format/effect internal/playback/ internal/debug/",
	"internal/flat":      "engine render player internal/draw/glsl internal/draw/material/ internal/draw/webgl",
	"web/decoders":       "internal/assets/decode",
	"web/test/native":    "engine player export presets",
	"web/":               "engine render player internal/flat internal/draw/webgl",
	"web/test/pictures":  "render render/raster player internal/assets/catalogue internal/draw/material/materialtest",

	// Renderers draw a Frame, and know nothing of effects or of playing them.
	"internal/draw/":          "curves engine render",
	"internal/draw/compose":   "engine render internal/draw/extent",
	"internal/draw/merge":     "render internal/format/effect",
	"internal/draw/material/": "engine render internal/draw/material/",
	"internal/draw/glsl":      "engine render internal/draw/bloom internal/draw/material internal/draw/texels",
	"internal/draw/webgl":     "render internal/draw/bloom internal/draw/glsl internal/draw/material",
	"internal/draw/opengl/":   "curves engine/ render internal/draw/bloom internal/draw/glsl internal/draw/material internal/draw/scenery internal/draw/texels",
	"render/raster/":          "render render/raster/ internal/draw/bloom internal/draw/geometry internal/draw/material internal/draw/texels",
	// These two give a game a renderer and the player together.
	"render/ebitenfx/": "engine render player internal/draw/bloom internal/draw/geometry internal/draw/material internal/draw/texels",
	"preview":          "render player internal/draw/opengl",

	"internal/draw/still": "engine render render/raster internal/playback internal/debug/inputreplay internal/draw/extent",
	"internal/draw/frames": "engine render render/raster internal/format/effect internal/playback " +
		"internal/debug/inputreplay internal/draw/extent internal/draw/merge internal/draw/pixelart internal/draw/still",
	"export/": "internal/format/ internal/assets/ internal/playback internal/draw/frames internal/draw/still export/",
	"internal/analysis/": "curves engine render render/raster internal/format/ internal/assets/ internal/playback internal/debug/ " +
		"internal/draw/extent internal/draw/still",
	"internal/importer/":                     "curves internal/format/ internal/assets/ internal/importer/",
	"internal/importer/internal/unity/model": "render internal/assets/ internal/importer/",
	// The importers' test helpers play what was imported.
	"internal/importer/internal/designer/designertest": "internal/assets internal/playback internal/debug/dump internal/importer/",
	"internal/importer/internal/draft/drafttest":       "internal/assets internal/playback internal/debug/dump internal/importer/",

	"~/platform/": "~/platform/ ~/files/filelock",
	"~/model/": "curves engine render export internal/format/ internal/assets/ internal/importer internal/debug/inputreplay " +
		"~/model/ ~/files/settings ~/ui/style",
	"~/ui/": "curves internal/format/ ~/ui/ ~/platform/",
	// The form of settings edits the document, for the inspector and the export panel.
	"~/ui/settingsform": "curves render export internal/format/ internal/assets/ internal/playback internal/debug/dump " +
		"~/ui/ ~/platform/ ~/model/ ~/files/assetlinks",
	"~/files/": "internal/format/ internal/assets/ internal/importer ~/files/ ~/model/ ~/ui/ ~/platform/",
	"~/livepreview": "render render/raster internal/format/ internal/assets internal/playback internal/debug/ internal/draw/ " +
		"internal/analysis/diagnose ~/files/ ~/model/ ~/ui/style ~/platform/",
	"~/livepreview/environment": "engine render internal/assets",
	// No panel imports another: they share the workspace.
	"~/panels/": "curves engine render export internal/format/ internal/assets/ internal/playback internal/debug/ " +
		"internal/draw/frames internal/draw/scenery internal/analysis/ ~/livepreview/ ~/files/ ~/model/ ~/ui/ ~/platform/",
	"~/uitest/": "internal/format/effect internal/testing/xvfb ~/uitest/",
	"editor":    "internal/assets/",

	"cmd/": "editor engine export internal/plainlocale internal/format/ internal/assets/ internal/playback internal/debug/ " +
		"internal/draw/still internal/analysis/ internal/importer",
	"examples/":         "engine render/ player preview",
	"bench":             "engine render player presets internal/format/effect internal/assets/source internal/playback",
	"packaging/":        "",
	"internal/testing/": "curves internal/format/ internal/assets internal/playback internal/testing/",
}

// holds reports whether a name in the table stands for a package.
func holds(name, pkg string) bool {
	name = strings.Replace(name, "~", "editor/internal", 1)
	return name == pkg || strings.HasSuffix(name, "/") && strings.HasPrefix(pkg+"/", name)
}

// rowOf gives the name of the row that applies to a package, or "".
func rowOf(pkg string) string {
	for folder := pkg; folder != "."; folder = path.Dir(folder) {
		for name := range allowed {
			if holds(name, pkg) && holds(strings.TrimSuffix(name, "/"), folder) {
				return name
			}
		}
	}
	return ""
}

func mayImport(pkg, imported string) bool {
	if holds("internal/base/", imported) || holds(pkg+"/", imported) && pkg != "render" {
		return true
	}
	return slices.ContainsFunc(strings.Fields(allowed[rowOf(pkg)]), func(name string) bool { return holds(name, imported) })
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

func TestPackagesImportOnlyWhatTheyAreAllowed(t *testing.T) {
	for _, line := range list(t, "-f", `{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`, "./...") {
		paths := strings.Fields(line)
		pkg := strings.TrimPrefix(paths[0], module)
		if rowOf(pkg) == "" {
			t.Errorf("%s has no row in the table of allowed imports", pkg)
			continue
		}
		for _, full := range paths[1:] {
			if imported, ours := strings.CutPrefix(full, module); ours && !mayImport(pkg, imported) {
				t.Errorf("%s imports %s, which the row %q does not allow", pkg, imported, rowOf(pkg))
			}
		}
	}
}

func TestTheTableRefusesWhatWouldTangleTheLayers(t *testing.T) {
	for _, edge := range [][2]string{
		{"editor/internal/panels/timeline", "editor/internal/panels/viewport"},
		{"editor/internal/model/document", "editor/internal/panels/inspector"},
		{"editor/internal/ui/widgets", "editor/internal/model/workspace"},
		{"internal/draw/opengl", "player"},
		{"internal/playback", "internal/debug/dump"},
		{"engine", "internal/format/effect"},
		{"render", "render/raster"},
		{"internal/base/exact", "engine"},
	} {
		if mayImport(edge[0], edge[1]) {
			t.Errorf("%s may import %s", edge[0], edge[1])
		}
	}
}

func TestAGameLinksNoCgo(t *testing.T) {
	for _, line := range list(t, "-deps", "-f", "{{.ImportPath}} {{len .CgoFiles}}", "./player") {
		if !strings.HasSuffix(line, " 0") {
			t.Errorf("player depends on %s", strings.Fields(line)[0])
		}
	}
}

func TestAGameLinksNoPresetsSavingOrDesktopCode(t *testing.T) {
	desktop := []string{"presets", "internal/assets/catalogue", "internal/assets/ondisk", "internal/assets/project",
		"internal/base/safefile", "internal/debug/", "internal/analysis/", "internal/importer/", "export/", "editor/"}
	for _, full := range list(t, "-deps", "./player", "./preview", "./render/ebitenfx") {
		pkg := strings.TrimPrefix(full, module)
		if slices.ContainsFunc(desktop, func(name string) bool { return holds(name, pkg) }) || strings.Contains(full, "fyne") {
			t.Errorf("a game links %s", full)
		}
	}
}

func TestAGameThatDrawsWithOpenGLLinksNoWindowLibrary(t *testing.T) {
	for _, pkg := range list(t, "-deps", "./preview") {
		if strings.Contains(pkg, "glfw") {
			t.Errorf("preview depends on %s", pkg)
		}
	}
}

func TestTheBrowserModuleLinksNoRareDecodersOrBuiltInTextures(t *testing.T) {
	t.Setenv("GOOS", "wasip1")
	t.Setenv("GOARCH", "wasm")
	leftOut := []string{"internal/assets/decode/fbx", "internal/assets/decode/gltf", "internal/assets/decode/psd", "internal/assets/decode/tga",
		"internal/assets/decode/tiff", "golang.org/x/image/", "image/jpeg", "presets", "crypto/", "net/", "text/template", "testing/"}
	for _, full := range list(t, "-tags", "hostassets", "-deps", "./web/wasm") {
		pkg := strings.TrimPrefix(full, module)
		if slices.ContainsFunc(leftOut, func(name string) bool { return holds(name, pkg) }) {
			t.Errorf("the browser's module links %s", full)
		}
	}
	for _, files := range list(t, "-tags", "hostassets", "-deps", "-f", `{{join .EmbedFiles " "}}`, "./web/wasm") {
		if strings.Contains(files, ".png") {
			t.Errorf("the browser's module embeds %s", files)
		}
	}
}
