package workspace

import (
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
)

func TestAColourStaysWithItsEmitter(t *testing.T) {
	doc := document.New()
	doc.AddEmitter()
	doc.AddEmitter()
	w := New(doc)
	for _, step := range []struct {
		name string
		do   func()
		want []int
	}{
		{"delete", func() { doc.DeleteEmitter(0) }, []int{1, 2}},
		{"undo", doc.Undo, []int{0, 1, 2}},
		{"move", func() { doc.MoveEmitter(0, 2) }, []int{1, 2, 0}},
		{"rename", func() { _ = doc.RenameEmitter(1, "glow") }, []int{1, 2, 0}},
		{"duplicate", func() { doc.DuplicateEmitter(0) }, []int{1, 3, 2, 0}},
		{"delete and add", func() { doc.DeleteEmitter(2); doc.AddEmitter() }, []int{1, 3, 0, 2}},
	} {
		step.do()
		var got, want []color.NRGBA
		for i, slot := range step.want {
			got, want = append(got, w.EmitterColor(i)), append(want, style.EmitterColor(slot))
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s: %v, want %v", step.name, got, want)
		}
	}
}
