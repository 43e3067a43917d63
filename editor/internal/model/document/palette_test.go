package document

import (
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestSavingElsewhereKeepsAnExportsPalette(t *testing.T) {
	d, root := openSample(t)
	x := effect.NewExport()
	x.Palette = "art/flame.png"
	d.AddExport(x)
	save(t, d, filepath.Join(root, "other/copy.fx.yaml"))
	exports := must(ondisk.Open(d.Path())).File.Effect.Exports
	if got := exports[len(exports)-1].Palette; got != "../fx/art/flame.png" {
		t.Errorf("the palette is %q", got)
	}
}
