package hexcolor

import (
	"image/color"
	"testing"
)

func TestColoursReadAndWrite(t *testing.T) {
	for _, c := range []struct {
		typed, written string
		want           color.NRGBA
	}{
		{"#F80", "#ff8800", color.NRGBA{255, 136, 0, 255}},
		{"#f80c", "#ff8800cc", color.NRGBA{255, 136, 0, 204}},
		{" 0x102030 ", "#102030", color.NRGBA{16, 32, 48, 255}},
		{"#10203000", "#10203000", color.NRGBA{16, 32, 48, 0}},
	} {
		if got, ok := Parse(c.typed); !ok || got != c.want || Format(got) != c.written {
			t.Errorf("%q reads as %v and is written %s", c.typed, got, Format(got))
		}
	}
}

func TestWhatMightBeAnotherColourIsRefused(t *testing.T) {
	for _, typed := range []string{"", "#", "red", "102030", "#12345", "#ggg", "0xf80", "#é0", "#1020304050"} {
		if got, ok := Parse(typed); ok {
			t.Errorf("%q reads as %v", typed, got)
		}
	}
}
