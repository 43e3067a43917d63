package importer

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

func blankPNG(t *testing.T, side int) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.White})); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestOnlyPicturesAreWrittenAndOnlyBesideTheOutput(t *testing.T) {
	embedded := base64.StdEncoding.EncodeToString([]byte(blankPNG(t, 1)))
	for _, c := range []struct{ name, data, want string }{
		{"../../escape.png", embedded, "escape.png"},
		{`..\..\escape.sh`, embedded, "escape.png"},
		{"C:escape.png", embedded, "C-escape.png"},
		{"../.profile", embedded, "texture.png"},
		{"../notes.txt", "", ""},
		{"a.png", base64.StdEncoding.EncodeToString([]byte("#!/bin/sh")), ""},
	} {
		home := t.TempDir()
		if err := os.Mkdir(filepath.Join(home, "in"), 0o777); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(home, "notes.txt"), "private")
		result, err := Open(write(t, filepath.Join(home, "in", "a.plist"), fmt.Sprintf(`<plist><dict>
<key>maxParticles</key><real>9</real><key>particleLifespan</key><real>1</real>
<key>textureFileName</key><string>%s</string><key>textureImageData</key><string>%s</string></dict></plist>`, c.name, c.data)))
		if err == nil {
			_, err = result.Save(filepath.Join(home, "out", "deep", "a.fx.yaml"), false)
		}
		var got []string
		_ = fs.WalkDir(os.DirFS(home), ".", func(name string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() && !slices.Contains([]string{"notes.txt", "in/a.plist", "out/deep/a.fx.yaml"}, name) {
				got = append(got, strings.TrimPrefix(name, "out/deep/"))
			}
			return nil
		})
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: wrote %q, want %q: %v", c.name, got, c.want, err)
		}
	}
}

func TestWhatASceneRefersToCountsTowardsTheLimits(t *testing.T) {
	// Each picture is damaged in its own way, and so is quick to try.
	picture := []byte(blankPNG(t, 5001))
	for want, c := range map[string]struct {
		ending string
		size   int64
	}{
		"32 MB":              {".tres", limits.ImportBytes},
		"200 MB":             {".png", limits.EffectAssetBytes + 1},
		"100 million pixels": {".png", int64(len(picture))},
	} {
		dir := t.TempDir()
		links := "[gd_scene format=2]\n"
		nodes := "[node name=\"root\" type=\"Node2D\"]\n"
		for n := 1; n <= 4; n++ {
			picture[bytes.Index(picture, []byte("IDAT"))+4] = byte(n)
			if err := os.Truncate(write(t, filepath.Join(dir, fmt.Sprint(n, c.ending)), string(picture)), c.size); err != nil {
				t.Fatal(err)
			}
			links += fmt.Sprintf("[ext_resource path=\"%d%s\" type=\"Texture\" id=%[1]d]\n", n, c.ending)
			nodes += fmt.Sprintf("[node name=\"p%d\" type=\"CPUParticles2D\" parent=\".\"]\ntexture = ExtResource(%[1]d)\n", n)
		}
		if _, err := Open(write(t, filepath.Join(dir, "a.tscn"), links+nodes)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASourceOfCountlessSmallPartsIsRefusedUnparsed(t *testing.T) {
	for want, text := range map[string]string{
		"1000000 values": "[gd_scene format=2]" + strings.Repeat("[a]", limits.ImportValues),
		"1000000 lines":  "a\n- Delay -\nactive: false" + strings.Repeat("\n", limits.ImportValues),
		"5000 values":    "<particleEmitterConfig>" + strings.Repeat("<a>", 2*limits.ImportSettings),
	} {
		if _, err := Open(write(t, filepath.Join(t.TempDir(), "a"), text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAReportSaysWhereItStops(t *testing.T) {
	text := "[gd_scene format=2]\n[node name=\"a\" type=\"CPUParticles2D\"]\n"
	for n := range 2 * limits.ImportNotes {
		text += fmt.Sprintf("unknown%d = 1\n", n)
	}
	result, err := Open(write(t, filepath.Join(t.TempDir(), "a.tscn"), text))
	if err != nil {
		t.Fatal(err)
	}
	if rest := result.Notes[limits.ImportNotes:]; len(rest) != 1 || !strings.Contains(rest[0].String(), "the rest of this report") {
		t.Errorf("it ends with %d more lines", len(rest))
	}
}
