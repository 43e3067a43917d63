package exportpanel

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestOneQuestionNamesEveryFileAndIsNotAskedTwice(t *testing.T) {
	outside := project.Resolve(t.TempDir())
	sheet, texture := filepath.Join(outside, "new", "a.png"), filepath.Join(outside, "private.png")
	r := newFixture(t, "fps: 1, path: '"+sheet+"'}, {name: y, format: fxpack, path: other.fxpack")
	other := filepath.Join(project.Resolve(r.folder), "other.fxpack")
	png, _ := builtin.Texture("star")
	for path, content := range map[string][]byte{texture: png, other: []byte("another's"), filepath.Join(r.folder, "go.mod"): nil} {
		check(t, os.WriteFile(path, content, 0o600))
	}
	r.w.Document().Set("emitters[0].texture", effect.Texture(filepath.ToSlash(texture)))

	r.ExportAll()
	r.settle()
	if r.asked == nil || !slices.Equal(slices.Concat(r.asked.Reads, r.asked.Writes, r.asked.Replaces), []string{texture, sheet, other}) {
		t.Fatalf("asked %v, failed with %v", r.asked, r.failed)
	}
	if left, _ := os.ReadDir(outside); len(left) != 1 {
		t.Errorf("before the answer, the folder holds %v", left)
	}

	r.asked = nil
	r.allow()
	r.settle()
	r.w.Document().Set("emitters[0].bursts[0].count", effect.Constant(9))
	r.ExportAll()
	r.settle()
	_, missing := os.Stat(sheet)
	if bundle, _ := os.ReadFile(other); r.asked != nil || r.failed != nil || missing != nil || string(bundle[:2]) != "PK" {
		t.Errorf("asked %v, failed with %v, and the sheet gives %v", r.asked, r.failed, missing)
	}
}
