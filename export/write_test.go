package export

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

func written(t *testing.T, plan *frames.Plan, name string) []string {
	t.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(t.TempDir(), name)
	}
	report, err := writePlan(t.Context(), plan, name, new(output.Transaction), nil)
	if err != nil {
		t.Fatal(err)
	}
	return report.Files
}

func contentsOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func storedPixel(t *testing.T, path string, at image.Point) color.NRGBA {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(contentsOf(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return color.NRGBAModel.Convert(picture.At(at.X, at.Y)).(color.NRGBA)
}

// treeOf gives every file and folder under one, with its content.
func treeOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	tree := map[string]string{}
	if err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		tree[path] = ""
		if err == nil && !entry.IsDir() {
			tree[path] = string(contentsOf(t, path))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestOnePictureHoldsAddedLightAsItsAlphaAllows(t *testing.T) {
	for alpha, want := range map[string]color.NRGBA{"premultiplied": {200, 100, 0, 0}, "straight": {255, 128, 0, 200}} {
		plan := planned(t, "emitters: ["+block+", blend: additive, tint: '#c86400'}]", "format: frames, from: 0.5, to: 0.51, size: {width: 16}, alpha: "+alpha)
		if got := storedPixel(t, written(t, plan, "out")[0], image.Pt(8, 8)); got != want || len(plan.Warnings) > 0 {
			t.Errorf("%s: %v with warnings %q, want %v", alpha, got, plan.Warnings, want)
		}
	}
}

func TestSplitHalvesRecombineExactly(t *testing.T) {
	plan := planned(t, "emitters: ["+block+", tint: '#204060', opacity: 0.4}, "+flame+", blend: additive, tint: '#ff8020'}]",
		"format: frames, alpha: split, from: 0.9, to: 0.91, size: {width: 16, height: 16}")
	files, whole := written(t, plan, "out"), plan.Frame(0)
	if len(files) != 2 || filepath.Base(filepath.Dir(files[0])) != "out-additive" {
		t.Fatalf("wrote %q", files)
	}
	times := func(channel, alpha uint8) uint8 { return uint8((int(channel)*int(alpha) + 127) / 255) }
	for i := range 16 * 16 {
		at := image.Pt(i%16, i/16)
		light, cover := storedPixel(t, files[0], at), storedPixel(t, files[1], at)
		sum := func(covering, added uint8) uint8 { return times(covering, cover.A) + times(added, light.A) }
		if got := (color.RGBA{sum(cover.R, light.R), sum(cover.G, light.G), sum(cover.B, light.B), cover.A}); got != whole.RGBAAt(at.X, at.Y) {
			t.Fatalf("at %v the halves give %v, want %v", at, got, whole.RGBAAt(at.X, at.Y))
		}
	}
}

func TestACancelledExportChangesNothing(t *testing.T) {
	for _, format := range []Format{"frames", "sheet", "gif", "apng"} {
		folder, settings := t.TempDir(), "fps: 5, size: {width: 16}, alpha: split, format: "+string(format)
		written(t, planned(t, "emitters: ["+block+"}]", settings), filepath.Join(folder, "old"+endings[format]))
		before, plan := treeOf(t, folder), planned(t, "duration: 1, emitters: ["+flame+"}]", settings)
		for _, name := range []string{"old", "new/er"} {
			ctx, cancel := context.WithCancel(t.Context())
			_, err := writePlan(ctx, plan, filepath.Join(folder, name+endings[format]), new(output.Transaction), func(done, total int) {
				if done > total*3/4 {
					cancel()
				}
			})
			cancel()
			if after := treeOf(t, folder); !errors.Is(err, context.Canceled) || !maps.Equal(after, before) {
				t.Errorf("%s to %s: %v, leaving %q", format, name, err, slices.Sorted(maps.Keys(after)))
			}
		}
	}
}

func TestAShorterExportRemovesOnlyStaleFrames(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "out")
	written(t, planned(t, "emitters: ["+block+"}]", "format: frames, fps: 12"), folder)
	others := []string{filepath.Join(folder, "notes.txt"), filepath.Join(folder, "portrait2.png")}
	for _, other := range others {
		if err := os.WriteFile(other, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	files := written(t, planned(t, "emitters: ["+block+"}]", "format: frames, fps: 3, to: 1"), folder)
	want := slices.Sorted(slices.Values(slices.Concat(files, others, []string{folder})))
	if got := slices.Sorted(maps.Keys(treeOf(t, folder))); len(files) != 3 || !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}
