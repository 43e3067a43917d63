package exact

import "image/color"

// Mix gives the colour that lies share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	channel := func(from, to uint8) uint8 {
		value := float64(from) + float64((float64(to)-float64(from))*share)
		// Not min and max, each of which is a call on wasm.
		switch {
		case value > 255:
			return 255
		case value > 0:
			return uint8(value + 0.5)
		}
		return 0
	}
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}
