package yamltext

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

// An Encoding is how a file's text was stored, so that it can be stored the same way again. The zero
// value is UTF-8 with no byte-order mark.
type Encoding struct {
	scheme encoding.Encoding
}

const byteOrderMark = "\ufeff"

// statedEncoding reads the encoding from the first bytes, which is how YAML states it: a byte-order
// mark, or else the zero byte of an ASCII character in UTF-16.
func statedEncoding(data []byte) Encoding {
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		return Encoding{unicode.UTF8BOM}
	case data[0] == 0xff && data[1] == 0xfe:
		return Encoding{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	case data[0] == 0xfe && data[1] == 0xff:
		return Encoding{unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	case data[1] == 0:
		return Encoding{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)}
	case data[0] == 0:
		return Encoding{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)}
	}
	return Encoding{}
}

func (e Encoding) orUTF8() encoding.Encoding { return cmp.Or(e.scheme, encoding.Nop) }

// Decode reads UTF-8 or UTF-16, with or without a byte-order mark. It refuses text that could not be
// saved again as it came.
func Decode(data []byte) (string, Encoding, *Error) {
	if kind := binaryKind(data); kind != "" {
		return "", Encoding{}, &Error{Message: "this is " + kind + ", not an effect file (NAME.fx.yaml)"}
	}
	if len(data) > limits.FileSize {
		return "", Encoding{}, tooLarge()
	}
	stated := statedEncoding(data)
	text := string(utf8text.DecodeAs(data, stated.orUTF8()))
	if strings.ContainsRune(text, 0) {
		return "", stated, &Error{Message: "this is binary data, not an effect file (NAME.fx.yaml)"}
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			return "", stated, errorAt(number, 1, "this line is not UTF-8 text; save the file as UTF-8")
		}
	}
	if strings.ContainsRune(text, utf8.RuneError) && !bytes.Equal(stated.Encode(text), data) {
		return "", stated, &Error{Message: "this is damaged UTF-16 text; save the file as UTF-8"}
	}
	return text, stated, nil
}

func binaryKind(data []byte) string {
	for _, kind := range [...]struct{ signature, name string }{
		{"\x89PNG", "a PNG image"}, {"\xff\xd8\xff", "a JPEG image"}, {"GIF8", "a GIF image"},
		{"II*\x00", "a TIFF image"}, {"MM\x00*", "a TIFF image"}, {"PK\x03\x04", "a zip archive"},
		{"\x1f\x8b", "a gzip archive"}, {"8BPS", "a PSD image"}, {"glTF\x02", "a GLB mesh"}, {"Kaydara FBX Binary", "an FBX mesh"},
	} {
		if bytes.HasPrefix(data, []byte(kind.signature)) {
			return kind.name
		}
	}
	return ""
}

// Encode is the inverse of Decode.
func (e Encoding) Encode(text string) []byte {
	data, _ := e.orUTF8().NewEncoder().Bytes([]byte(text)) // UTF-8 and UTF-16 can hold any text.
	return data
}
