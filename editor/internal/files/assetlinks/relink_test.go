package assetlinks

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAnOlderVersionBorrowsOnlyTheFilesThatItMisses(t *testing.T) {
	files := assets.In(fstest.MapFS{"art/coin.png": {}, "art/gem.png": {}, "kept/coin.png": {}}, ".")
	using := func(texture string) *effect.Effect {
		e := effect.NewEmitter("a")
		e.Texture = effect.Texture(texture)
		return &effect.Effect{Emitters: []effect.Emitter{e}}
	}
	for _, c := range []struct{ name, older, newer, want string }{
		{"a relinked file is borrowed", "gone/coin.png", "art/coin.png", "art/coin.png"},
		{"a file that is still there stays", "kept/coin.png", "art/coin.png", "kept/coin.png"},
		{"another picture is no stand-in", "gone/coin.png", "art/gem.png", "gone/coin.png"},
		{"nor is another missing file", "gone/coin.png", "lost/coin.png", "gone/coin.png"},
	} {
		if got := Named(RelinkedLike(using(c.older), using(c.newer), files)); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestALinkedEffectIsStillBrokenWhenOnlyAnOverrideMendsIt(t *testing.T) {
	for _, c := range []struct {
		name, outer, texture string
		want                 []string
	}{
		{"a link", "emitters: [{name: l, effect: part.fx.yaml, overrides: {a.texture: new.png}}]", "gone.png", []string{"part.fx.yaml"}},
		{"a variant", "{extends: part.fx.yaml, overrides: {a.texture: new.png}}", "gone.png", []string{"part.fx.yaml"}},
		{"an override by choice", "emitters: [{name: l, effect: part.fx.yaml, overrides: {a.texture: new.png}}]", "kept.png", nil},
		{"no override", "emitters: [{name: l, effect: part.fx.yaml}]", "gone.png", nil},
	} {
		disk := fstest.MapFS{"new.png": {}, "kept.png": {}, "part.fx.yaml": {Data: []byte("emitters: [{name: a, texture: " + c.texture + "}]")}}
		file, err := effect.ParseLinked("a.fx.yaml", []byte(c.outer), effect.NewLoader("a.fx.yaml", disk.ReadFile))
		if err != nil {
			t.Fatal(err)
		}
		if got := StillBroken(file.Effect, assets.In(disk, ".")); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
