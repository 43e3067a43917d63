package importer

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	xmlEncoding = regexp.MustCompile(`^(\s*<\?xml[^>]*?encoding\s*=\s*["'])[^"'\n]*`)
)

// plainText gives text as UTF-8 with no byte-order mark and "\n" between lines, and anything else as it is.
func plainText(data []byte) []byte {
	if bytes.HasPrefix(data, []byte("bplist")) {
		return data
	}
	text, _, fault := yamltext.Decode(data)
	if fault != nil {
		if bytes.IndexByte(data, 0) >= 0 || utf8.Valid(data) {
			return data
		}
		// What older Windows tools write. It has a letter for every byte, so it cannot fail.
		text, _ = charmap.Windows1252.NewDecoder().String(strings.TrimPrefix(string(data), "\ufeff"))
	}
	return []byte(xmlEncoding.ReplaceAllString(lineEnds.Replace(text), "${1}UTF-8"))
}
