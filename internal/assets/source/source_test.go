package source_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const puff = "version: 1\nname: Puff\n"

// zipOf packs names and contents, given in turn, as an ordinary zip program would.
func zipOf(t testing.TB, parts ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		entry, err := archive.Create(parts[i])
		if err == nil {
			_, err = entry.Write([]byte(parts[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestBothKindsOpenFromDiskAndFromAFileSystem(t *testing.T) {
	files := fstest.MapFS{
		"fx/puff.fx.yaml": {Data: []byte(puff)},
		"fx/a.txt":        {Data: []byte("beside")},
		"fx/puff.bin":     {Data: zipOf(t, source.BundledEffect, puff, "a.txt", "inside")},
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for name, want := range map[string]struct {
		kind source.Kind
		text string
	}{"fx/puff.fx.yaml": {source.EffectFile, "beside"}, "fx/puff.bin": {source.Bundle, "inside"}} {
		opened, err := ondisk.Open(name)
		loaded, alsoErr := source.Load(files, name)
		if err := errors.Join(err, alsoErr); err != nil {
			t.Fatal(err)
		}
		for _, s := range []*source.Source{opened, loaded} {
			if text, err := s.Assets.ReadFile("a.txt"); s.File.Effect.Name != "Puff" || s.Kind != want.kind || string(text) != want.text {
				t.Errorf("%s: %+v, whose a.txt is %q, %v", name, s, text, err)
			}
		}
		if !filepath.IsAbs(opened.Path) {
			t.Errorf("the path %s would change with the working folder", opened.Path)
		}
	}
}

func TestBundleReadsNothingOutsideItself(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"a.txt": {}, "fx/a.txt": {}, "fx/puff.fxpack": {Data: zipOf(t, source.BundledEffect, puff)}}); err != nil {
		t.Fatal(err)
	}
	bundle, err := ondisk.Open(filepath.Join(dir, "fx", "puff.fxpack"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"a.txt", "../a.txt", filepath.ToSlash(filepath.Join(dir, "a.txt"))} {
		if _, err := bundle.Assets.ReadFile(name); err == nil {
			t.Errorf("read %s", name)
		}
	}
}

func TestBadBundleSaysWhatIsWrong(t *testing.T) {
	good := zipOf(t, source.BundledEffect, puff)
	flipped := bytes.Clone(good)
	flipped[30+len(source.BundledEffect)+8] ^= 1
	var boastful bytes.Buffer
	archive := zip.NewWriter(&boastful)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "a.png", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{good[:len(good)/2], "a.fxpack: the bundle is damaged or cut short"},
		{flipped, "a.fxpack: the bundle is damaged"},
		{zipOf(t), "has no effect.fx.yaml"},
		{zipOf(t, "folder/"+source.BundledEffect, puff), "has no effect.fx.yaml at its top"},
		{boastful.Bytes(), "unpacks to more than 256 MB"},
		{zipOf(t, source.BundledEffect, strings.Repeat(" ", limits.FileSize+1)), "larger than 16 MB"},
		{zipOf(t, source.BundledEffect, puff+"duration: -1\n"), "a.fxpack/effect.fx.yaml:3:11: duration"},
	} {
		_, err := source.Load(fstest.MapFS{"a.fxpack": {Data: c.data}}, "a.fxpack")
		if _, ok := errors.AsType[effect.Problems](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want problems with %q", err, c.want)
		}
	}
}
