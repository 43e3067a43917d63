// Package widetext reads UTF-16, in which some Windows programs save text.
package widetext

import (
	"encoding/binary"
	"unicode/utf16"
)

// Decode gives the text as UTF-8. It keeps a byte-order mark, and drops an odd byte at the end.
func Decode(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
