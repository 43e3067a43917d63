package viewport

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

func TestAnExportsFrameCoversItsPartOfTheWorld(t *testing.T) {
	screen := orbit.Screen{View: orbit.Default(true), Width: 400, Height: 200}
	tall := screen.View.Height()
	middle := screen.Under(orbit.Point{X: 300, Y: 50})
	got := placeOf(&workspace.ExportFrame{Middle: middle, Width: tall / 2, Height: tall / 4}, screen)
	if want := image.Rect(250, 25, 350, 75); got != want {
		t.Errorf("it lies at %v, want %v", got, want)
	}
}
