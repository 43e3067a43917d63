package monkey

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

// paletteQueries find things of every kind, or nothing. None finds Quit.
var paletteQueries = strings.Fields("size tint strength bloom events palette sol flames spark preset undo group loop one.fx zzz")

// usePalette is a whole search with Ctrl+P. It is one action, since stray clicks in the palette could quit.
func (c *chooser) usePalette() action {
	words := []string{"key", "ctrl+p", "sleep", "0.2", "type", "--delay", "2", "--args", "1", "--", oneOf(c.random, paletteQueries), "key"}
	words = append(words, slices.Repeat([]string{oneOf(c.random, []string{"Down", "Down", "Up", "Next"})}, c.random.IntN(4))...)
	return action{"palette", append(words, oneOf(c.random, []string{"Return", "Return", "Return", "Escape"}))}
}

func showsPalette(s probe.State) bool { return s.Shows("palette.search") }
