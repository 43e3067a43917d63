package effect

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func TestStaleOverridesOfALenientSourceStayAsTyped(t *testing.T) {
	source, err := Parse("hit", []byte("emitters: [{name: sparks}]"))
	if err != nil {
		t.Fatal(err)
	}
	const text = "emitters:\n  - name: hit\n    effect: hit.fx.yaml\n    set: {power: 2}\n    overrides:\n      smoke.rate: 3 # gone\n      sparks.bursts[1].count: 4\n      sparks.rate: 5\n"
	file, err := ParseLinked("", []byte(text), func(EffectFile) (*Effect, error) { return source.Effect.AsLenient(), nil })
	if err != nil {
		t.Fatal(err)
	}
	if stale := file.Effect.Stale(); len(stale) != 3 || stale[1].Key != "emitters[0].overrides.smoke.rate" {
		t.Errorf("stale: %v", stale)
	}
	edited, _ := decl.With(file.Effect, "emitters[1].rate", Constant(6)).Absorbed(file.Effect)
	if got, want := string(file.Bytes(edited)), strings.Replace(text, "5", "6", 1); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestVariantIsReadAndSavedWithoutItsBase(t *testing.T) {
	const text = "extends: gone.fx.yaml\nloop: false\nhold: {start: 6, end: 7}\nparameters: [{name: power, value: 3}, {name: team, color: \"#0f0\"}]\n" +
		"overrides: {sparks.rate: 2}\nemitters:\n  - {name: own, rate: 5, tint: {param: team}, lifetime: {param: life}, position: {param: at}}\n"
	file, err := ParseLinked("", []byte(text), func(EffectFile) (*Effect, error) { return nil, nil })
	if err != nil {
		t.Fatal(err)
	}
	if got, want := string(file.Bytes(decl.With(file.Effect, "emitters[0].rate", Constant(8)))), strings.Replace(text, "5", "8", 1); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
