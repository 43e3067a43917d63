package projectpanel

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
)

func TestAFileThatIsSavedAgainKeepsOnePicture(t *testing.T) {
	kept := thumbnails{stills: map[*projectindex.File]*image.RGBA{}}
	other, last := &projectindex.File{Path: "b.fx.yaml"}, &projectindex.File{Path: "a.fx.yaml"}
	for _, f := range []*projectindex.File{{Path: last.Path}, other, {Path: last.Path}, last} {
		kept.keep(f, new(image.RGBA))
	}
	if len(kept.stills) != 2 || len(kept.drawn) != 2 || kept.pictureOf(other) == nil || kept.pictureOf(last) == nil {
		t.Errorf("it keeps %v, want the last picture of each of two files", kept.stills)
	}
}
