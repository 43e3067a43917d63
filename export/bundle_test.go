package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func picture(name string) []byte {
	png, _ := builtin.Texture(name)
	return png
}

// scatteredTextures makes an effect whose textures lie beside it, above it and at an absolute path.
func scatteredTextures(t *testing.T) (dir string, opened *source.Source) {
	t.Helper()
	dir = t.TempDir()
	text := fmt.Sprintf(`emitters: # all of them
  - {name: near, texture: a.png}
  - {name: above, texture: ../art/A.png}
  - {name: absolute, texture: '%s'}
  - {name: again, texture: ./a.png, enabled: false}
  - {name: built in, texture: "builtin:glow"}
`, filepath.Join(dir, "else where", "é.png"))
	if err := os.CopyFS(dir, fstest.MapFS{
		"fx/a.fx.yaml": {Data: []byte(text)}, "fx/a.png": {Data: picture("dot")},
		"art/A.png": {Data: picture("star")}, "else where/é.png": {Data: picture("spark")},
	}); err != nil {
		t.Fatal(err)
	}
	return dir, open(t, filepath.Join(dir, "fx", "a.fx.yaml"))
}

func open(t *testing.T, path string) *source.Source {
	t.Helper()
	opened, err := ondisk.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

// writeBundle exports an edited effect as a draft, and any other from its file.
func writeBundle(t *testing.T, path string, from *source.Source, edited *effect.Effect) error {
	t.Helper()
	fx, err := Open(from.Path)
	if edited != from.File.Effect {
		fx, err = Parse(Draft{Text: from.File.Bytes(edited), Path: from.Path})
	}
	if err != nil {
		t.Fatal(err)
	}
	_, err = fx.Write(t.Context(), Settings{Format: FormatBundle}, Options{Path: path})
	return err
}

func bundled(t *testing.T, from *source.Source, edited *effect.Effect) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "a.fxpack")
	if err := writeBundle(t, path, from, edited); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, data
}

func TestBundleHoldsAMeshAndRefusesABrokenOne(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"a.fx.yaml":    {Data: []byte("emitters: [{name: a, render: {mode: mesh, mesh: art/chip.obj}}]")},
		"art/chip.obj": {Data: []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")}, "bad.obj": {Data: []byte("\nf 1 2 3")},
	}); err != nil {
		t.Fatal(err)
	}
	opened := open(t, filepath.Join(dir, "a.fx.yaml"))
	path, _ := bundled(t, opened, opened.File.Effect)
	bundle := open(t, path)
	if mesh, err := bundle.Assets.Mesh(bundle.File.Effect.Emitters[0].Render.Mesh); err != nil || len(mesh.Indices) != 3 {
		t.Errorf("the bundle's mesh has %d indices: %v", len(mesh.Indices), err)
	}
	err := writeBundle(t, path, opened, decl.With(opened.File.Effect, "emitters[0].render.mesh", effect.Mesh("bad.obj")))
	if err == nil || !strings.Contains(err.Error(), `"bad.obj": line 2`) {
		t.Errorf("a broken mesh gives %v", err)
	}
}

func TestBundleHoldsAShapesMesh(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"a.fx.yaml":    {Data: []byte("emitters: [{name: a, shape: {type: mesh, mesh: art/chip.obj}}]")},
		"art/chip.obj": {Data: []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")},
	}); err != nil {
		t.Fatal(err)
	}
	opened := open(t, filepath.Join(dir, "a.fx.yaml"))
	path, _ := bundled(t, opened, opened.File.Effect)
	bundle := open(t, path)
	if mesh, err := bundle.Assets.Mesh(bundle.File.Effect.Emitters[0].Shape.Mesh); err != nil || len(mesh.Indices) != 3 {
		t.Errorf("the bundle's mesh has %d indices: %v", len(mesh.Indices), err)
	}
}

func TestBundleHoldsTheEditedEffectAndEachTextureOnce(t *testing.T) {
	dir, opened := scatteredTextures(t)
	path, data := bundled(t, opened, decl.With(opened.File.Effect, "duration", 2.0))
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	bundle := open(t, path)
	fx := bundle.File.Effect
	for i, want := range []string{"dot", "star", "spark", "dot"} {
		if got, err := bundle.Assets.ReadFile(string(fx.Emitters[i].Texture)); !bytes.Equal(got, picture(want)) {
			t.Errorf("%s does not have the %s: %v", fx.Emitters[i].Name, want, err)
		}
	}
	if text := string(bundle.File.Bytes(fx)); fx.Duration != 2 || !strings.Contains(text, "# all of them") || strings.Contains(text, "else where") {
		t.Errorf("the bundle says:\n%s", text)
	}

	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
		if !file.Modified.Equal(time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)) {
			t.Errorf("%s is dated %v", file.Name, file.Modified)
		}
	}
	if want := "[effect.fx.yaml assets/a.png assets/A-2.png assets/é.png]"; fmt.Sprint(names) != want {
		t.Errorf("it holds %v, want %s", names, want)
	}
}

func TestSameInputGivesTheSameBytes(t *testing.T) {
	_, here := scatteredTextures(t)
	_, there := scatteredTextures(t)
	path, want := bundled(t, here, here.File.Effect)
	for name, from := range map[string]*source.Source{"a copy elsewhere": there, "the bundle itself": open(t, path)} {
		if _, got := bundled(t, from, from.File.Effect); !bytes.Equal(got, want) {
			t.Errorf("%s gives other bytes", name)
		}
	}
}

func TestMissingTextureLeavesTheOldBundle(t *testing.T) {
	dir, opened := scatteredTextures(t)
	path, old := bundled(t, opened, opened.File.Effect)
	if err := os.Remove(filepath.Join(dir, "art", "A.png")); err != nil {
		t.Fatal(err)
	}
	err := writeBundle(t, path, opened, opened.File.Effect)
	if _, ok := errors.AsType[effect.Problems](err); !ok || !strings.Contains(err.Error(), `a.fx.yaml:3:28: emitters[1].texture: cannot find "../art/A.png"`) {
		t.Errorf("got %v", err)
	}
	if now, _ := os.ReadFile(path); !bytes.Equal(now, old) {
		t.Error("the old bundle changed")
	}
}
