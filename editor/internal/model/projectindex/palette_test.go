package projectindex

import "testing"

func TestPalettesAreListed(t *testing.T) {
	for name, want := range map[string]Kind{"game.GPL": Palette, "game.hex": Palette, "game.png": Texture, "game.txt": 0} {
		if got := KindOf(name); got != want {
			t.Errorf("%s is of kind %d, want %d", name, got, want)
		}
	}
}
