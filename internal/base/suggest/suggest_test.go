package suggest

import (
	"strings"
	"testing"
)

func TestHintNamesTheNearestWord(t *testing.T) {
	few := []string{"rate", "lifetime", "size"}
	many := append(strings.Fields("a b c d e f g h i j"), few...)
	for _, c := range []struct {
		typed string
		known []string
		want  string
	}{
		{"raet", few, `did you mean "rate"?`},
		{"LIFTIME", few, `did you mean "lifetime"?`},
		{"wobble", few, "the known ones are rate, lifetime, size"},
		{"z", []string{"x", "y"}, "the known ones are x, y"},
		{"lifespans", many, `the nearest known one is "lifetime"`},
	} {
		if got := Hint(c.typed, c.known); got != c.want {
			t.Errorf("%s: %s, want %s", c.typed, got, c.want)
		}
	}
}

func TestClipCutsBetweenLetters(t *testing.T) {
	if got, want := Clip(strings.Repeat("é", 99)), strings.Repeat("é", 60)+"…"; got != want {
		t.Errorf("got %s", got)
	}
}
