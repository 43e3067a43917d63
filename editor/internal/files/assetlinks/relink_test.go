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
