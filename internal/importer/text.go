package importer

import (
	"bytes"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/fxeditor/fxeditor/internal/base/utf8text"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A storage is how a format keeps its content in a file.
type storage int

const (
	// asBinary content reaches its reader untouched.
	asBinary storage = iota
	// asText is UTF-8, or UTF-16 with a byte-order mark.
	asText
	// asXML is text that may declare another encoding.
	asXML
)

// replacement stands for characters that could not be decoded.
const replacement = "\ufffd"

var (
	lineEnds       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	xmlDeclaration = regexp.MustCompile(`^\s*<\?xml[^>]*?encoding\s*=\s*["']([^"'\n]*)`)
)

// content gives what a format's reader takes: binary data as it is, and text as valid UTF-8 with
// "\n" between lines.
func (s storage) content(data []byte) []byte {
	if s == asBinary {
		return data
	}
	stated := encoding.Nop
	if s == asXML {
		stated = declaredEncoding(data)
	}
	text := strings.ToValidUTF8(string(utf8text.DecodeAs(data, stated)), replacement)
	return []byte(lineEnds.Replace(text))
}

// declaredEncoding gives the encoding that an XML file names, or else that of UTF-8.
func declaredEncoding(data []byte) encoding.Encoding {
	found := xmlDeclaration.FindSubmatch(data)
	if found == nil {
		return encoding.Nop
	}
	declared, err := htmlindex.Get(string(found[1]))
	if err != nil {
		return encoding.Nop
	}
	// Some tools declare UTF-16 and write UTF-8. An encoding that garbles its own declaration is not the file's.
	if !bytes.Equal(utf8text.DecodeAs(found[0], declared), found[0]) {
		return encoding.Nop
	}
	return declared
}

// reportUndecoded notes the first line of a text that has lost a character in decoding.
func reportUndecoded(made *draft.Draft, text []byte) {
	if before, _, found := bytes.Cut(text, []byte(replacement)); found {
		line := 1 + bytes.Count(before, []byte("\n"))
		made.Note(draft.Changed, "the file's text", "line %d is not UTF-8, so some characters became %s; save the file as UTF-8", line, replacement)
	}
}
