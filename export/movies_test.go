package export

import (
	"context"
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// moviePlan plans six small frames of the campfire.
func moviePlan(t *testing.T, format effect.ExportFormat, change func(*effect.Export)) *frames.Plan {
	t.Helper()
	opened, err := ondisk.Open("preset:campfire")
	if err != nil {
		t.Fatal(err)
	}
	program, problems := playback.Compile(opened.File.Effect, opened.Assets)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	settings := effect.NewExport()
	settings.Format = format
	settings.Size = effect.FrameSize{Width: 32, Height: 32}
	settings.FPS = 12
	settings.From = 1
	settings.To = 1.5
	if change != nil {
		change(&settings)
	}
	plan, err := frames.NewPlan(t.Context(), program, settings)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func skipWithoutFFmpeg(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("ffmpeg is not installed")
	}
}

func entryNames(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestFFprobeCountsTheFramesOfEachAnimation(t *testing.T) {
	skipWithoutFFmpeg(t)
	for _, format := range []effect.ExportFormat{"gif", "apng", "mp4", "webm"} {
		path := filepath.Join(t.TempDir(), "-it's a fire."+string(format))
		if _, err := writePlan(t.Context(), moviePlan(t, format, nil), path, new(output.Transaction), nil); err != nil {
			t.Fatal(err)
		}
		count, err := exec.Command("ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=nb_read_frames", "-of", "csv=p=0", path).CombinedOutput()
		if err != nil || strings.TrimSpace(string(count)) != "6" {
			t.Errorf("%s: %s, %v", format, count, err)
		}
	}
}

func TestFramesReplaceAnEarlierRunAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "frame_notes.png"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, fps := range []float64{12, 4} {
		if _, err := writePlan(t.Context(), moviePlan(t, "frames", func(x *effect.Export) { x.FPS = fps }), folder, new(output.Transaction), nil); err != nil {
			t.Fatal(err)
		}
	}
	if got := entryNames(folder); !slices.Equal(got, []string{"frame_0000.png", "frame_0001.png", "frame_notes.png"}) {
		t.Error(got)
	}
}

func TestAFormatSaysWhatItCannotHold(t *testing.T) {
	solid := func(x *effect.Export) {
		x.Background = &effect.Color{From: color.NRGBA{A: 255}, To: color.NRGBA{A: 255}}
	}
	transparent := func(x *effect.Export) { x.Background = &effect.Color{} }
	for _, c := range []struct {
		format, warning string
		given           func(*effect.Export)
		spared          func(*effect.Export)
	}{
		{"gif", "solid or clear", transparent, solid},
		{"gif", "browsers slow down", func(x *effect.Export) { x.FPS = 60 }, func(x *effect.Export) { x.FPS = 50 }},
		{"mp4", "no alpha", transparent, solid},
		{"mp4", "the video is 34x32", func(x *effect.Export) { x.Size.Width = 33 }, nil},
	} {
		t.Run(c.warning, func(t *testing.T) {
			if c.format == "mp4" {
				skipWithoutFFmpeg(t)
			}
			for want, change := range map[bool]func(*effect.Export){true: c.given, false: c.spared} {
				report, err := writePlan(t.Context(), moviePlan(t, effect.ExportFormat(c.format), change), filepath.Join(t.TempDir(), "a"), new(output.Transaction), nil)
				if err != nil || strings.Contains(strings.Join(report.Warnings, "\n"), c.warning) != want {
					t.Errorf("wanted: %v; warnings %q, error %v", want, report.Warnings, err)
				}
			}
		})
	}
}

func TestAFormatWithNoSoftAlphaGetsASolidBackground(t *testing.T) {
	black, white := color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}
	for _, c := range []struct {
		format, emitter string
		corner          color.RGBA
	}{
		{"mp4", block + "}", black},
		{"gif", flame + "}", black},
		{"gif", block + ", blend: additive}", black},
		{"gif", block + ", blend: multiply, tint: '#888'}", white},
		{"gif", block + "}", color.RGBA{}},
		{"apng", flame + "}", color.RGBA{}},
	} {
		plan := planned(t, "duration: 1, emitters: ["+c.emitter+"]", "fps: 2, size: {width: 16}, format: "+c.format)
		if got := plan.Frame(1).RGBAAt(0, 0); got != c.corner || len(plan.Warnings) > 0 {
			t.Errorf("%s of %s: the corner is %v with warnings %q, want %v", c.format, c.emitter, got, plan.Warnings, c.corner)
		}
	}
}

func TestAnMP4OfTheCamerasViewHasEvenSides(t *testing.T) {
	if plan := planned(t, "pixelsPerUnit: 11, camera: {height: 3}, emitters: ["+block+"}]", "format: mp4, fps: 1"); plan.Size != image.Pt(34, 34) {
		t.Errorf("the size is %v, want 33 rounded up", plan.Size)
	}
}

// overEarlierVideo exports over a file, and holds that it is left alone with nothing beside it.
func overEarlierVideo(ctx context.Context, t *testing.T, progress func(done, total int)) error {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.webm")
	if err := os.WriteFile(path, []byte("earlier"), 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := writePlan(ctx, moviePlan(t, "webm", nil), path, new(output.Transaction), progress)
	if kept, _ := os.ReadFile(path); string(kept) != "earlier" || len(entryNames(filepath.Dir(path))) != 1 {
		t.Errorf("the file holds %q, in %v", kept, entryNames(filepath.Dir(path)))
	}
	return err
}

func TestACancelledVideoLeavesTheEarlierOne(t *testing.T) {
	skipWithoutFFmpeg(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := overEarlierVideo(ctx, t, func(done, _ int) {
		if done == 4 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAFailedFFmpegLeavesTheEarlierVideo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the failing ffmpeg is a shell script")
	}
	for ending, want := range map[string]string{
		"echo Unknown encoder >&2; exit 1":        "Unknown encoder",
		"cat >/dev/null; echo No space left >&2":  "No space left",
		"cat >/dev/null; exit 3":                  "exit status 3",
		"cat >/dev/null; echo \"$last: odd\" >&2": "the video: odd",
	} {
		t.Run(want, func(t *testing.T) {
			folder := t.TempDir()
			script := "#!/bin/sh\nfor last; do :; done\necho half >\"${last#file:}\"\n" + ending + "\n"
			if err := os.WriteFile(filepath.Join(folder, "ffmpeg"), []byte(script), 0o777); err != nil {
				t.Fatal(err)
			}
			t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
			if err := overEarlierVideo(t.Context(), t, nil); err == nil || !strings.Contains(err.Error(), want) {
				t.Error(err)
			}
		})
	}
}
