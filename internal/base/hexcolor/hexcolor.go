// Package hexcolor reads and writes colours as #rgb, #rgba, #rrggbb and #rrggbbaa.
package hexcolor

import (
	"encoding/hex"
	"image/color"
	"strings"
)

// Parse reads a colour that starts with "#" or "0x", in either letter case.
func Parse(text string) (color.NRGBA, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits, short := strings.CutPrefix(text, "#")
	if !short {
		var ok bool
		digits, ok = strings.CutPrefix(text, "0x")
		if !ok {
			return color.NRGBA{}, false
		}
	}
	if short && (len(digits) == 3 || len(digits) == 4) {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if err != nil || len(channels) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}, true
}

// Format writes "#rrggbb", with the alpha too unless the colour is opaque.
func Format(c color.NRGBA) string {
	channels := []byte{c.R, c.G, c.B, c.A}
	if c.A == 255 {
		channels = channels[:3]
	}
	return "#" + hex.EncodeToString(channels)
}
