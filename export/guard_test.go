package export

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// amongUserFiles puts an effect with one export in a folder, among the user's own files.
func amongUserFiles(t *testing.T, settings string) (home string, from *Effect) {
	t.Helper()
	home = t.TempDir()
	photo := &fstest.MapFile{Data: picture("star")}
	if err := os.CopyFS(home, fstest.MapFS{
		"fx/a.fx.yaml": {Data: []byte("{dimensions: 2, emitters: [" + block + "}], exports: [{name: a, size: {width: 8}, fps: 2, to: 1, " + settings + "}]}")},
		"notes.txt":    {Data: []byte("private")}, "atlas.json": {Data: []byte(`{"frames": {}}`)}, "hero.tres": {Data: []byte(`"SpriteFrames"`)},
		"retouched.png": {Data: append(picture("star"), marker.PNGText...)},
		"photo.png":     photo, "book.page2.png": photo, "glow-additive.png": photo, "walk/frame_0009.png": photo, "photo.fxpack": photo,
	}); err != nil {
		t.Fatal(err)
	}
	from, err := Open(filepath.Join(home, "fx", "a.fx.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return home, from
}

func writeSaved(t *testing.T, from *Effect, force bool) error {
	_, err := from.Write(t.Context(), from.Saved()[0], Options{Force: force})
	return err
}

func needsUser(err error) bool {
	return errors.Is(err, ErrNotChosen) || errors.As(err, new(*ConsentError))
}

func TestAnEffectsOwnPathHarmsNoFileButTheUsersChoiceStands(t *testing.T) {
	for settings, want := range map[string]string{
		"path: ../notes.txt":                         "does not end in .png",
		"path: ../run.sh, format: fxpack":            "does not end in .fxpack",
		"path: ../.start.d/a.fxpack, format: fxpack": "hidden folder",
		`path: '..\.config\a.png'`:                   "hidden folder",
		`path: "a\tb.png"`:                           "control character",
		"path: ../photo.png":                         "photo.png",
		"path: ../photo.fxpack, format: fxpack":      "photo.fxpack",
		"path: ../retouched.png":                     "retouched.png",
		"path: ../atlas.png":                         "atlas.json",
		"path: ../hero.png, sheet: {godot: godot4}":  "hero.tres",
		"path: ../book.png":                          "book.page2.png",
		"path: ../glow.png, alpha: split":            "glow-additive.png",
		"path: ../walk, format: frames":              "frame_0009.png",
	} {
		home, from := amongUserFiles(t, settings)
		before := treeOf(t, home)
		if err := writeSaved(t, from, false); !needsUser(err) || !strings.Contains(err.Error(), want) || !maps.Equal(treeOf(t, home), before) {
			t.Errorf("%s: got %v, want %q and no change", settings, err, want)
		}
		if err := writeSaved(t, from, true); err != nil && want != "control character" { // Windows has no such names.
			t.Errorf("%s, once chosen: %v", settings, err)
		}
	}
}

func TestAnEffectsOwnPathIsNotLedAstrayByALink(t *testing.T) {
	home, from := amongUserFiles(t, "path: fire.png")
	if err := os.Symlink("../notes.txt", filepath.Join(home, "fx", "fire.png")); err != nil {
		t.Skip("no links here:", err)
	}
	if err := writeSaved(t, from, false); !needsUser(err) {
		t.Errorf("got %v", err)
	}
}

func TestEveryFormatReplacesItsOwnEarlierExport(t *testing.T) {
	for format, ending := range endings {
		t.Run(string(format), func(t *testing.T) {
			if format == "mp4" || format == "webm" {
				skipWithoutFFmpeg(t)
			}
			// To ffmpeg, the name would be an option.
			home, from := amongUserFiles(t, "format: "+string(format)+", path: '../assets/-f data"+ending+"', alpha: split, sheet: {godot: godot3}")
			err := errors.Join(writeSaved(t, from, false), writeSaved(t, from, false))
			if _, missing := os.Stat(filepath.Join(home, "assets", "-f data"+ending)); err != nil || missing != nil {
				t.Error(err, missing)
			}
		})
	}
}

func TestABundlesOwnPathStaysInItsFolder(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "a.png")
	for path, allowed := range map[string]bool{"": true, "out/a.png": true, "../a.png": false, `out\..\..\a.png`: false, elsewhere: false} {
		_, from := amongUserFiles(t, "path: '"+path+"'")
		from.kind = source.Bundle
		if err := writeSaved(t, from, false); (err == nil) != allowed {
			t.Errorf("%q: %v", path, err)
		}
	}
}

func TestAFileThatDoesNotDecodeIsNeverPacked(t *testing.T) {
	for _, setting := range []string{
		"texture: ../notes.txt", "enabled: false, texture: ../notes.txt", "shape: {texture: ../notes.txt}",
		"render: {bandTexture: ../notes.txt}", "render: {mesh: ../notes.txt}",
	} {
		home, from := amongUserFiles(t, "format: fxpack")
		edited, err := effect.Parse("a", []byte("{emitters: [{name: a, "+setting+"}], exports: [{name: a, format: fxpack}]}"))
		if err != nil {
			t.Fatal(err)
		}
		from.file = edited
		before := treeOf(t, home)
		if err := writeSaved(t, from, true); err == nil || !strings.Contains(err.Error(), `cannot use "../notes.txt"`) || !maps.Equal(treeOf(t, home), before) {
			t.Errorf("%s: %v", setting, err)
		}
	}
}
