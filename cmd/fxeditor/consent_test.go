package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

func putFile(t testing.TB, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func putLink(t *testing.T, link, target string) {
	t.Helper()
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no links here:", err)
	}
}

func builtinPNG(name string) string {
	png, _ := builtin.Texture(name)
	return string(png)
}

// amongPrivateFiles moves the test beside Downloads/pack, whose project is Downloads, and the user's own folders.
func amongPrivateFiles(t *testing.T) (top string) {
	t.Helper()
	top = project.Resolve(t.TempDir())
	t.Chdir(top)
	putFile(t, "Pictures/private.png", builtinPNG("star"))
	putFile(t, "Pictures/private.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")
	putFile(t, "Downloads/textures/dot.png", builtinPNG("dot"))
	putFile(t, "Downloads/pack/README", "")
	putFile(t, "game/go.mod", "")
	putLink(t, "Downloads/pack/linked.png", "../../Pictures/private.png")
	putLink(t, "Downloads/pack/art", "../../Pictures")
	putLink(t, "Downloads/pack/out", "../../game")
	return top
}

// tinyEffect has one emitter with some further settings, and these exports.
func tinyEffect(settings string, exports ...string) string {
	for i := range exports {
		exports[i] = fmt.Sprintf("{name: x%d, size: {width: 8}, fps: 20, to: 0.2, %s}", i, exports[i])
	}
	return "dimensions: 2\nemitters: [{name: a, bursts: [{count: 1}], " + settings + "}]\nexports: [" + strings.Join(exports, ", ") + "]\n"
}

func snapshot(t *testing.T) map[string]string {
	t.Helper()
	tree := map[string]string{}
	if err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path) // A folder has none.
		tree[path] = string(content)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return tree
}

// requireQuestion runs a command that must change nothing, and say all of the words.
func requireQuestion(t *testing.T, line string, words ...string) {
	t.Helper()
	before := snapshot(t)
	status, _, stderr := fxeditor(line)
	for _, word := range words {
		if status != exitFailure || !strings.Contains(stderr, filepath.FromSlash(word)) {
			t.Errorf("%s: status %d, %q; want it to name %s", line, status, stderr, word)
		}
	}
	if !maps.Equal(snapshot(t), before) {
		t.Errorf("%s changed a file", line)
	}
}

func TestNoFileOutsideTheProjectIsBundledOrDrawnUnasked(t *testing.T) {
	top := amongPrivateFiles(t)
	const file = "Downloads/pack/a.fx.yaml"
	for _, name := range []string{"../../Pictures/private.png", `..\..\Pictures\private.png`, filepath.Join(top, "Pictures/private.png"), "linked.png", "art/private.png"} {
		for _, setting := range []string{"texture: '%s'", "enabled: false, texture: '%s'", "shape: {texture: '%s'}", "render: {bandTexture: '%s'}"} {
			putFile(t, file, tinyEffect(fmt.Sprintf(setting, name)))
			requireQuestion(t, "export "+file+" -o new/o.fxpack --force", "Pictures/private.png", "--allow-outside")
			if !bytes.Contains(exported(t, file+" -o o.fxpack --allow-outside", "o.fxpack"), []byte(builtinPNG("star"))) {
				t.Errorf("with consent, the bundle lacks %s", name)
			}
		}
	}
	putFile(t, file, tinyEffect("texture: linked.png, render: {mode: mesh, mesh: art/private.obj}"))
	for _, out := range []string{"o.fxpack", "o.png", "o.gif", "o.apng", "o/"} {
		requireQuestion(t, "export "+file+" --size 8x8 --to 0.1 -o "+out, "Pictures/private.png", "Pictures/private.obj", "--allow-outside")
	}
	putFile(t, file, tinyEffect("texture: ../textures/dot.png}, {name: b, enabled: false, texture: linked.png"))
	exported(t, file+" --size 8x8 --to 0.1 -o o.png", "o.png")

	putFile(t, "Pictures/mine.fx.yaml", tinyEffect(""))
	putLink(t, "Downloads/pack/b.fx.yaml", "../../Pictures/mine.fx.yaml")
	requireQuestion(t, "export Downloads/pack -o all --format fxpack", "Pictures/mine.fx.yaml", "--allow-outside")
}

func TestNothingIsWrittenOutsideTheProjectUnasked(t *testing.T) {
	top := amongPrivateFiles(t)
	const file = "Downloads/pack/a.fx.yaml"
	exported(t, "preset:campfire -o game/fire.fxpack")
	exported(t, "preset:campfire -o game/frames/ --size 8x8 --fps 40 --to 0.3")
	for _, game := range []string{"../../game", `..\..\game`, filepath.Join(top, "game"), "out"} {
		putFile(t, file, tinyEffect("", "path: '"+game+"/new/deep/hit.png'", "format: fxpack, path: '"+game+"/fire.fxpack'",
			"format: frames, path: '"+game+"/frames'", "format: gif, path: '"+game+"/a.gif'", "format: apng, path: '"+game+"/a.apng'"))
		requireQuestion(t, "export "+file, "game/new/deep/hit.png", "game/fire.fxpack", "game/frames", "frame_0011.png", "a.gif", "a.apng", "--allow-outside --force")
	}
	requireQuestion(t, "export "+file+" --saved x1 --allow-outside", "game/fire.fxpack", "add --force")
	exported(t, file+" --saved x0 --allow-outside", "game/new/deep/hit.json")
	requireQuestion(t, "export "+file+" --saved x0", "game/new/deep/hit.png", "--allow-outside")
	exported(t, file+" --saved x0 --allow-outside --fps 10", "game/new/deep/hit.json")

	// A side file, a leftover page and the record may each be a link.
	for _, link := range []string{"hit.json", "hit.page2.png"} {
		putFile(t, file, tinyEffect("", "path: hit.png"))
		putLink(t, "Downloads/pack/"+link, "../../game/new/deep/hit"+filepath.Ext(link))
		requireQuestion(t, "export "+file, "game/new/deep/hit"+filepath.Ext(link), "--allow-outside")
		if err := os.Remove("Downloads/pack/" + link); err != nil {
			t.Fatal(err)
		}
	}
	putLink(t, "Downloads/pack/.hit.png.fxexport", "../../Pictures/private.png")
	if got := exported(t, file, "Pictures/private.png"); string(got) != builtinPNG("star") {
		t.Error("the record was written through a link")
	}

	putFile(t, "Downloads/.git/HEAD", "")
	putLink(t, "Downloads/pack/shown", "../.git")
	putFile(t, file, tinyEffect("", "path: shown/a.png"))
	requireQuestion(t, "export "+file, "hidden folder")
}

func TestAnEffectReplacesOnlyItsOwnExports(t *testing.T) {
	for _, c := range []struct{ settings, out string }{
		{"path: ../out/hit.png", "out/hit.png"}, {"format: fxpack, path: ../out/hit.fxpack", "out/hit.fxpack"},
		{"format: gif, path: ../out/hit.gif", "out/hit.gif"}, {"format: frames, path: ../out/hit", "out/hit/"},
	} {
		t.Run(c.out, func(t *testing.T) {
			t.Chdir(t.TempDir())
			rename := func(from, to string) {
				if err := os.Rename(from, to); err != nil {
					t.Fatal(err)
				}
			}
			edits := 0
			editAndExport := func(file, flags string) {
				t.Helper()
				edits++
				putFile(t, file, "name: Hit\n"+tinyEffect(fmt.Sprintf("tint: '#ff%x000'", edits), c.settings))
				exported(t, file+flags)
			}
			named := "game/" + strings.TrimSuffix(c.out, "/")

			// An export made with -o has no owner, like one from an earlier release.
			exported(t, "preset:campfire --size 8x8 --to 0.5 -o game/"+c.out)
			putFile(t, "game/fx/hit.fx.yaml", tinyEffect("", c.settings))
			requireQuestion(t, "export game/fx/hit.fx.yaml", named, "add --force")
			editAndExport("game/fx/hit.fx.yaml", " --force")
			editAndExport("game/fx/hit.fx.yaml", "")
			editAndExport("game/fx/hit.fx.yaml", " --saved x0 -o game/"+c.out)
			editAndExport("game/fx/hit.fx.yaml", "")

			duplicate, _ := os.ReadFile("game/fx/hit.fx.yaml")
			putFile(t, "game/pack/hit.fx.yaml", string(duplicate))
			requireQuestion(t, "export game/pack/hit.fx.yaml", named, "add --force")

			if err := os.CopyFS("clone", os.DirFS("game")); err != nil {
				t.Fatal(err)
			}
			editAndExport("clone/fx/hit.fx.yaml", "")
			rename("clone/fx", "clone/effects")
			editAndExport("clone/effects/hit.fx.yaml", "")
			rename("clone/effects/hit.fx.yaml", "clone/effects/blow.fx.yaml")
			editAndExport("clone/effects/blow.fx.yaml", "")

			exported(t, "preset:campfire --size 8x8 --to 0.5 -o game/"+c.out)
			requireQuestion(t, "export game/fx/hit.fx.yaml", named, "add --force")
		})
	}
}

func TestAnExportWithNoRecordIsTakenOverOnlyIfNothingIsLost(t *testing.T) {
	t.Chdir(t.TempDir())
	putFile(t, "fx/hit.fx.yaml", tinyEffect("", "path: ../out/a.png", "format: gif"))
	exported(t, "fx/hit.fx.yaml")
	for _, record := range []string{"out/.a.png.fxexport", "fx/.hit-x1.gif.fxexport"} {
		if err := os.Remove(record); err != nil {
			t.Fatal(err)
		}
	}
	text, _ := os.ReadFile("out/a.json")
	putFile(t, "out/a.json", strings.ReplaceAll(string(text), "\n", "\r\n"))
	exported(t, "fx/hit.fx.yaml --saved x0")          // The same bytes.
	exported(t, "fx/hit.fx.yaml --saved x1 --fps 10") // Named after the effect's file.
	exported(t, "fx/hit.fx.yaml --fps 15")

	for _, fps := range []string{"10", "15"} {
		exported(t, "fx -o all --format gif --size 8x8 --to 0.2 --fps "+fps)
	}
	if left, _ := os.ReadDir("all"); len(left) != 1 {
		t.Errorf("the folder holds %v, want only the GIF", left)
	}
}

func plistNaming(texture, embedded string) string {
	return `<plist><dict><key>maxParticles</key><real>9</real><key>particleLifespan</key><real>1</real><key>textureFileName</key><string>` +
		texture + `</string><key>textureImageData</key><string>` + base64.StdEncoding.EncodeToString([]byte(embedded)) + `</string></dict></plist>`
}

func TestImportCopiesNothingFromOutsideTheProjectUnasked(t *testing.T) {
	sample := func(pattern, texture string) string {
		paths, _ := filepath.Glob("../../internal/importer/" + pattern)
		for _, path := range paths {
			if text, _ := os.ReadFile(path); bytes.Contains(text, []byte(texture)) {
				return strings.ReplaceAll(string(text), texture, "TEXTURE")
			}
		}
		t.Fatalf("no %s names %s", pattern, texture)
		return ""
	}
	formats := map[string]string{
		"a.plist": plistNaming("TEXTURE", ""),
		"a.pex":   sample("testdata/embers.pex", "ember.png"),
		"a.p":     sample("internal/gdx/testdata/*.p", "ember.png"),
		"a.json":  `{"lifetime": {"min": 1, "max": 1}, "frequency": 0.1, "pos": {"x": 0, "y": 0}, "behaviors": [{"type": "textureSingle", "config": {"texture": "TEXTURE"}}]}`,
		"a.tscn":  "[gd_scene format=2]\n[ext_resource path=\"TEXTURE\" type=\"Texture\" id=1]\n[node name=\"a\" type=\"CPUParticles2D\"]\ntexture = ExtResource(1)\n",
	}
	top := amongPrivateFiles(t)
	putLink(t, "Downloads/pack/dot.png", "../textures/dot.png")
	for file, text := range formats {
		file = "Downloads/pack/" + file
		names := []string{"linked.png", "../../Pictures/private.png", filepath.ToSlash(top) + "/Pictures/private.png", "art/private.png"}
		inside := "../textures/dot.png"
		if filepath.Ext(file) == ".p" { // libGDX looks only beside the file.
			names, inside = names[:1], "dot.png"
		}
		for _, name := range names {
			putFile(t, file, strings.ReplaceAll(text, "TEXTURE", name))
			requireQuestion(t, "import "+file+" -o new/a.fx.yaml --force", "Pictures/private.png", "--allow-outside")
		}
		if status, _, stderr := fxeditor("import " + file + " -o allowed/a.fx.yaml --force --allow-outside"); status != 0 || strings.Contains(stderr, "missing") {
			t.Errorf("%s with consent: status %d: %s", file, status, stderr)
		}
		putFile(t, file, strings.ReplaceAll(text, "TEXTURE", inside))
		if status, _, stderr := fxeditor("import " + file + " -o inside/a.fx.yaml --force"); status != 0 || !strings.Contains(stderr, ", dot.png") {
			t.Errorf("%s beside textures: status %d: %s", file, status, stderr)
		}
	}

	putFile(t, "Downloads/pack/b.plist", plistNaming("linked.png", builtinPNG("dot")))
	status, _, stderr := fxeditor("import Downloads/pack/b.plist -o embedded/b.fx.yaml")
	if got, _ := os.ReadFile("embedded/linked.png"); status != 0 || string(got) != builtinPNG("dot") || !strings.Contains(stderr, "outside the project") {
		t.Errorf("the embedded image did not stand in: status %d: %s", status, stderr)
	}
	putLink(t, "Downloads/pack/b.fx.yaml", "../../Pictures/private.png")
	requireQuestion(t, "import Downloads/pack/b.plist -o Downloads/pack --force", "Pictures/private.png", "--allow-outside")
}

func TestRenderDrawsNoOutsideFileUnasked(t *testing.T) {
	amongPrivateFiles(t)
	putFile(t, "Downloads/pack/a.fx.yaml", tinyEffect("texture: linked.png"))
	const line = "render Downloads/pack/a.fx.yaml --time 0 -o a.png"
	requireQuestion(t, line, "Pictures/private.png", "--allow-outside")
	output(t, line+" --allow-outside")
}
