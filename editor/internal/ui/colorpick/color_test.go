package colorpick

import (
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

func TestHueRunsRoundTheWheel(t *testing.T) {
	for sixth, want := range []string{"#ff0000", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff00ff", "#ff0000"} {
		if got := hexcolor.Format(hsv{float64(sixth) / 6, 1, 1, 1}.color()); got != want {
			t.Errorf("%d° is %s, want %s", 60*sixth, got, want)
		}
	}
}

func TestColorsSurviveTheTripThroughHSV(t *testing.T) {
	for rgb := 0; rgb < 1<<24; rgb += 251 {
		want := color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: uint8(rgb / 7)}
		if got := (hsv{}).movedTo(want).color(); got != want {
			t.Fatalf("%v came back as %v", want, got)
		}
	}
}

func TestBlackKeepsHueAndSaturation(t *testing.T) {
	got := hsv{0.6, 0.8, 1, 1}.movedTo(color.NRGBA{A: 255})
	if want := (hsv{0.6, 0.8, 0, 1}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHexIsReadAsPasted(t *testing.T) {
	for text, want := range map[string]string{
		"#f80": "#ff8800", "FFB040": "#ffb040", " 0xFF3000\n": "#ff3000", `"#11223344"`: "#11223344", "#112233ff": "#112233",
	} {
		if got, err := parseHex(text); err != nil || hexcolor.Format(got) != want {
			t.Errorf("%q gave %s, %v; want %s", text, hexcolor.Format(got), err, want)
		}
	}
	for _, text := range []string{"", "red", "#12345", "#gggggg", "#1122334455", "é1"} {
		if got, err := parseHex(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}
