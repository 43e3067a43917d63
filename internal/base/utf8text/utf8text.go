package utf8text

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or UTF-16 that starts with a byte-order mark. It drops the mark, and leaves
// bytes that are not valid UTF-8 for the caller to judge.
func Decode(data []byte) []byte { return DecodeAs(data, encoding.Nop) }

// DecodeAs is [Decode] for a format that states its own encoding. A byte-order mark overrules that.
func DecodeAs(data []byte, stated encoding.Encoding) []byte {
	// Decoders do not fail: they put U+FFFD for what they cannot read.
	text, _, _ := transform.Bytes(unicode.BOMOverride(stated.NewDecoder()), data)
	return text
}
