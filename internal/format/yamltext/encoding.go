package yamltext

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/widetext"
)

// An Encoding is how a file's text was stored, so that it can be stored the same way again.
type Encoding struct {
	mark  bool
	utf16 binary.AppendByteOrder
}

const byteOrderMark = "\ufeff"

// Decode reads UTF-8 or UTF-16, with or without a byte-order mark.
func Decode(data []byte) (string, Encoding, *Error) {
	if kind := binaryKind(data); kind != "" {
		return "", Encoding{}, &Error{Message: "this is " + kind + ", not an effect file (NAME.fx.yaml)"}
	}
	if len(data) > limits.FileSize {
		return "", Encoding{}, tooLarge()
	}
	var encoding Encoding
	text := string(data)
	if len(data) >= 2 && len(data)%2 == 0 {
		switch {
		case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
			text, encoding.utf16 = widetext.Decode(data, binary.LittleEndian), binary.LittleEndian
		case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
			text, encoding.utf16 = widetext.Decode(data, binary.BigEndian), binary.BigEndian
		}
	}
	if encoding.utf16 != nil && !bytes.Equal(encoding.Encode(text), data) {
		return "", encoding, &Error{Message: "this is damaged UTF-16 text; save the file as UTF-8"}
	}
	text, encoding.mark = strings.CutPrefix(text, byteOrderMark)
	if strings.ContainsRune(text, 0) {
		return "", encoding, &Error{Message: "this is binary data, not an effect file (NAME.fx.yaml)"}
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			return "", encoding, errorAt(number, 1, "this line is not UTF-8 text; save the file as UTF-8")
		}
	}
	return text, encoding, nil
}

func binaryKind(data []byte) string {
	for _, kind := range [...]struct{ signature, name string }{
		{"\x89PNG", "a PNG image"}, {"\xff\xd8\xff", "a JPEG image"}, {"GIF8", "a GIF image"},
		{"II*\x00", "a TIFF image"}, {"MM\x00*", "a TIFF image"}, {"PK\x03\x04", "a zip archive"},
		{"\x1f\x8b", "a gzip archive"},
	} {
		if bytes.HasPrefix(data, []byte(kind.signature)) {
			return kind.name
		}
	}
	return ""
}

// Encode is the inverse of Decode.
func (e Encoding) Encode(text string) []byte {
	if e.mark {
		text = byteOrderMark + text
	}
	if e.utf16 == nil {
		return []byte(text)
	}
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = e.utf16.AppendUint16(data, unit)
	}
	return data
}
