package transform

import (
	"image/color"
	"math"
	"testing"
)

func TestThePrimariesHaveTheirPublishedOKLCH(t *testing.T) {
	for c, want := range map[color.NRGBA]oklch{
		{R: 0xff}: {0.62796, 0.25768, 29.234}, {G: 0xff}: {0.86644, 0.29483, 142.495}, {B: 0xff}: {0.45201, 0.31321, 264.052 - 360},
	} {
		got := oklchOf(c)
		if math.Abs(got.lightness-want.lightness)+math.Abs(got.chroma-want.chroma)+math.Abs(got.hue-want.hue*math.Pi/180) > 1e-4 || got.nrgba(0) != c {
			t.Errorf("%v is %v and comes back as %v, want %v", c, got, got.nrgba(0), want)
		}
	}
}

func TestATurnKeepsLightnessAndMovesHueByItsAngle(t *testing.T) {
	orange := color.NRGBA{R: 0xff, G: 0x80}
	yellow := color.NRGBA{R: 0xff, G: 0xd8, B: 0x40}
	muted := color.NRGBA{R: 0xa0, G: 0x80, B: 0x70}
	for _, c := range []color.NRGBA{orange, yellow, muted, {B: 0xff}} {
		for degrees := -180.0; degrees <= 180; degrees += 15 {
			before, after := oklchOf(c), oklchOf(turned(c, degrees))
			astray := math.Remainder((after.hue-before.hue)*180/math.Pi-degrees, 360)
			faded := c == muted && after.chroma < before.chroma-0.003
			if math.Abs(after.lightness-before.lightness) > 0.003 || math.Abs(astray) > 2 || faded {
				t.Errorf("%v by %v°: %v became %v", c, degrees, before, after)
			}
		}
	}
}
