package source_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/base/limits"
)

func load(bundle []byte) (*source.Source, error) {
	return source.Load(fstest.MapFS{"a.fxpack": {Data: bundle}}, "a.fxpack")
}

// zipWith packs a good effect and one more entry, whose header may lie.
func zipWith(t *testing.T, header zip.FileHeader, stored []byte) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	text, err := archive.Create(source.BundledEffect)
	if err != nil {
		t.Fatal(err)
	}
	_, failed := text.Write([]byte(puff))
	entry, err := archive.CreateRaw(&header)
	if err != nil {
		t.Fatal(err)
	}
	_, err = entry.Write(stored)
	if err := errors.Join(failed, err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestBundleThatLeadsOutsideOrIsAmbiguousIsRefused(t *testing.T) {
	refused := func(bundle []byte, want string) {
		t.Helper()
		if _, err := load(bundle); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, name := range []string{"../a.png", "a/../../a.png", `..\a.png`, "/a.png", `\a.png`, "C:/a.png", `C:\a.png`, "C:a.png", `\\host\share\a.png`, "a.png:stream"} {
		refused(zipOf(t, source.BundledEffect, puff, name, ""), "is not a plain name inside the bundle")
		for _, setting := range []string{"texture: '%s'", "shape: {texture: '%s'}", "render: {bandTexture: '%s'}", "render: {mesh: '%s'}"} {
			refused(zipOf(t, source.BundledEffect, "emitters: [{name: a, "+fmt.Sprintf(setting, name)+"}]"), "lies outside the bundle")
		}
	}
	refused(zipOf(t, source.BundledEffect, puff, "a\x1b.png", ""), "not a plain name")
	refused(zipOf(t, source.BundledEffect, puff, strings.Repeat("a", limits.BundleNameBytes+1), ""), "more than 255 bytes")
	for _, duplicate := range []string{"art/a.png", "art/A.PNG", `art\a.png`, "./art//a.png"} {
		refused(zipOf(t, source.BundledEffect, puff, "art/a.png", "", duplicate, ""), "have the same name")
	}
	for _, mode := range []fs.FileMode{fs.ModeSymlink, fs.ModeNamedPipe, fs.ModeDevice} {
		header := zip.FileHeader{Name: "a.png"}
		header.SetMode(mode)
		refused(zipWith(t, header, nil), "is a link or a device")
	}
}

func TestBundleZippedByHandOpens(t *testing.T) {
	opened, err := load(zipOf(t, "./", "", "./"+source.BundledEffect, puff, "art/", "", `art\a.png`, "inside", "__MACOSX/art/._a.png", ""))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := opened.Assets.ReadFile("art/a.png"); string(data) != "inside" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestEntryIsReadNoFurtherThanItClaims(t *testing.T) {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestSpeed) // The level is valid.
	_, err := packer.Write(make([]byte, 1<<20))
	if err := errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	header := zip.FileHeader{Name: "a.png", Method: zip.Deflate, CompressedSize64: uint64(packed.Len()), UncompressedSize64: 10}
	opened, err := load(zipWith(t, header, packed.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := opened.Assets.ReadFile("a.png"); err == nil {
		t.Errorf("read %d bytes", len(data))
	}
}

func TestBundleMayHaveJustSoManyEntries(t *testing.T) {
	parts := []string{source.BundledEffect, puff}
	for n := 1; n < limits.BundleEntries; n++ {
		parts = append(parts, fmt.Sprint(n, "/"), "")
	}
	if _, err := load(zipOf(t, parts...)); err != nil {
		t.Error(err)
	}
	if _, err := load(zipOf(t, append(parts, "more/", "")...)); err == nil || !strings.Contains(err.Error(), "more than 5000 entries") {
		t.Errorf("one more gives %v", err)
	}
}

func TestHugeBundleIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.fxpack")
	if err := errors.Join(os.WriteFile(path, zipOf(t, source.BundledEffect, puff), 0o666), os.Truncate(path, limits.BundleBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := ondisk.Open(path); err == nil || !strings.Contains(err.Error(), "larger than 256 MB") {
		t.Errorf("got %v", err)
	}
}
