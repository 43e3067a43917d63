package importer_test

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/importer"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Real effects are not ours to ship, so their folder is named from outside.
func TestRealEffectsImportPassCheckAndDraw(t *testing.T) {
	corpus := os.Getenv("FXEDITOR_CORPUS")
	if corpus == "" {
		t.Skip("set FXEDITOR_CORPUS to a folder of other tools' effects")
	}
	tried := 0
	err := fs.WalkDir(os.DirFS(corpus), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.Contains(importer.Endings(), filepath.Ext(name)) {
			tried++
			t.Run(name, func(t *testing.T) { importCheckAndDraw(t, filepath.Join(corpus, name)) })
		}
		return err
	})
	if err != nil || tried == 0 {
		t.Errorf("%d files were tried: %v", tried, err)
	}
}

func importCheckAndDraw(t *testing.T, path string) {
	result, err := importer.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(t.TempDir(), "out.fx.yaml")
	if _, err := result.Save(out, false); err != nil {
		t.Fatal(err)
	}
	if report := diagnose.Check(out, diagnose.Budget{}); len(report.Errors) > 0 {
		t.Fatal(report.Errors)
	}
	saved, err := ondisk.Open(out)
	if err != nil {
		t.Fatal(err)
	}
	program, problems := playback.Compile(saved.File.Effect, saved.Assets)
	painter, err := still.NewPainter(still.Format{Size: image.Pt(512, 512), Supersample: 1})
	if len(problems) > 0 || err != nil {
		t.Fatal(problems, err)
	}
	instance := program.Play()
	camera := still.Camera(program, instance.Seed(), 1)
	for time := 0.05; time < 20; time *= 1.5 {
		if slices.Max(painter.Draw(instance, time, camera).Pix) >= 8 {
			return
		}
	}
	t.Error("nothing is drawn")
}
