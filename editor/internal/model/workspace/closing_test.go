package workspace

import (
	"runtime"
	"testing"
	"weak"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
)

func TestAControlLeftOverFromAClosedDocumentDoesNotKeepItsHistory(t *testing.T) {
	w := threeEmitters()
	leftOver := w.Document()
	earlier := weak.Make(w.Effect())
	leftOver.AddEmitter()
	w.Open(document.New())
	runtime.GC()
	if earlier.Value() != nil {
		t.Error("an undo step of the closed document is still in memory")
	}
	runtime.KeepAlive(leftOver)
}
