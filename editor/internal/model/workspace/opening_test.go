package workspace

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAnEffectWithNoFileOpensOnItsLargestEmitter(t *testing.T) {
	for emitters, want := range map[string]int{
		"[]": WholeEffect,
		"[{name: a, rate: 9}, {name: b, rate: 9}]":                                                                  0,
		"[{name: a, rate: 9, size: 2}, {name: b, rate: 40}, {name: c, rate: 99, size: 0.1}]":                        1,
		"[{name: a, bursts: [{count: 9}]}, {name: b, bursts: [{count: 4, cycles: 3}]}]":                             1,
		"[{name: a, rate: 9}, {name: b, rate: 99, enabled: false}, {name: c, bursts: [{count: 99, trigger: hit}]}]": 0,
	} {
		file, err := effect.Parse("a", []byte("emitters: "+emitters))
		if err != nil {
			t.Fatal(err)
		}
		doc := document.New()
		doc.Replace("", file.Effect)
		if got := New(doc).Selected(); got != want {
			t.Errorf("%s: selected %d, want %d", emitters, got, want)
		}
	}
}
