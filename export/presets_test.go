package export

import (
	"image"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/export/internal/movie"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestEveryPresetExportsWellByDefault(t *testing.T) {
	for _, name := range catalogue.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			opened, err := ondisk.Open(ondisk.PresetPrefix + name)
			if err != nil {
				t.Fatal(err)
			}
			program, _ := playback.Compile(opened.File.Effect, opened.Assets)
			mustPlan := func(settings effect.Export) *frames.Plan {
				plan, err := frames.NewPlan(t.Context(), program, settings)
				if err != nil {
					t.Fatal(err)
				}
				if len(plan.Warnings) > 0 {
					t.Errorf("%s, as %s: %q", settings.Name, settings.Format, plan.Warnings)
				}
				return plan
			}
			plan := mustPlan(effect.NewExport())
			if slices.Max(plan.Frame(0).Pix) < 8 {
				t.Error("the first frame is empty")
			}
			if plan.Loops {
				expectNoJump(t, plan)
			}
			// Writing warns only of these.
			if plan.FPS > movie.FastestGIF || movie.MP4Size(plan.Size) != plan.Size {
				t.Errorf("%g frames a second of %v do not suit a GIF and an MP4", plan.FPS, plan.Size)
			}
			// The framing is the same in each format, so a few frames will do.
			for format := range formats {
				settings := effect.NewExport()
				settings.Format, settings.FPS = format, 1
				mustPlan(settings)
			}
			for _, saved := range opened.File.Effect.Exports {
				saved.FPS = min(saved.FPS, 4)
				if slices.Max(mustPlan(saved).Frame(0).Pix) < 8 {
					t.Errorf("the first frame of %s is empty", saved.Name)
				}
			}
		})
	}
}

// expectNoJump holds the step from a loop's last frame to its first against the steps on each side.
func expectNoJump(t *testing.T, plan *frames.Plan) {
	t.Helper()
	const reach = 4
	var frames []*image.RGBA
	for k := -reach; k < reach; k++ {
		frames = append(frames, plan.Frame((k+plan.Count)%plan.Count))
	}
	var steps []int
	for i := 1; i < len(frames); i++ {
		steps = append(steps, change(frames[i-1], frames[i]))
	}
	seam := steps[reach-1]
	if others := slices.Delete(steps, reach-1, reach); seam > slices.Max(others)*3/2 {
		t.Errorf("the seam changes by %d, and the steps round it by %v", seam, others)
	}
}
