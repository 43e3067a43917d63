package pixi

import (
	"testing"

	"github.com/fxeditor/fxeditor/importer/internal/draft"
)

func FuzzParse(f *testing.F) {
	f.Add([]byte("{\"a\": [1, true, null, \"//\",], /* b */\n\"c\": {}}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if root, err := parse(&draft.Source{Name: "a.json", Data: data}); (root == nil) == (err == nil) {
			t.Fatalf("got %v and %v; want one of them", root, err)
		}
	})
}
