package document

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestARefusalNamesTheEmitterAndTheSetting(t *testing.T) {
	d, got := withEmitters(5), ""
	d.OnRefused = func(p effect.Problem) { got = p.Key }
	d.Set("emitters[4].capacity", 4_000_000)
	if got != "e4: Capacity" {
		t.Errorf("the refusal is of %q", got)
	}
	fx := decl.With(d.Effect(), "emitters[1].bursts", make([]effect.Burst, 2))
	for path, want := range map[decl.Path]string{
		"":                            "",
		"duration":                    "Duration",
		"emitters[1]":                 "e1",
		"emitters[1].lifetime.min":    "e1: Lifetime",
		"emitters[1].shape.radius":    "e1: Shape: Radius",
		"emitters[1].bursts[1].count": "e1: Bursts 2: Count",
	} {
		if got := InWords(fx, path); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}
