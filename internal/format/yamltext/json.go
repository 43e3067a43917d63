package yamltext

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// yaml.v3 refuses two of JSON's escapes: \/ and the surrogate pairs of characters such as emoji. So it
// is shown the text with each escape masked, which keeps every position as it was, and the strings are
// read again as JSON.

func hasJSONEscapes(text string) bool { return strings.Contains(text, `\`) && json.Valid([]byte(text)) }

func maskEscapes(text string) string {
	masked := []byte(text)
	for at := range len(masked) - 1 {
		if masked[at] == '\\' {
			masked[at], masked[at+1] = '?', '?'
		}
	}
	return string(masked)
}

func (d *Document) rereadStrings(node *yaml.Node) {
	if node.Style == yaml.DoubleQuotedStyle && strings.Contains(node.Value, "??") {
		// The whole text is valid JSON, so each string is.
		node.Value = unquoteJSON(d.text[d.start(node):d.end(node)])
	}
	for _, child := range node.Content {
		d.rereadStrings(child)
	}
}

// Strings are written and read here, since encoding/json would add its whole encoder and decoder to every game.

// quoted gives a string that JSON and YAML read alike.
func quoted(text string) string {
	const escaped, letters = "\"\\\b\f\n\r\t", `"\bfnrt`
	out := []byte{'"'}
	for _, r := range text {
		switch at := strings.IndexRune(escaped, r); {
		case at >= 0:
			out = append(out, '\\', letters[at])
		// JSON allows all but the first of these, but YAML refuses them or takes them for line breaks.
		case r < ' ', r >= 0x7f && r <= 0x9f, r == 0x2028, r == 0x2029, r == 0xfeff, r == 0xfffe, r == 0xffff:
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(append(out, '"'))
}

// unquoteJSON reads a valid JSON string.
func unquoteJSON(literal string) string {
	var units []uint16
	for rest := strings.TrimPrefix(literal, `"`); ; {
		if after, ok := strings.CutPrefix(rest, `\/`); ok {
			units = append(units, '/')
			rest = after
			continue
		}
		// This may be half of a surrogate pair, which strconv would refuse.
		if digits, ok := strings.CutPrefix(rest, `\u`); ok && len(digits) >= 4 {
			unit, _ := strconv.ParseUint(digits[:4], 16, 16) // The string is valid.
			units = append(units, uint16(unit))
			rest = digits[4:]
			continue
		}
		r, _, after, err := strconv.UnquoteChar(rest, '"')
		if err != nil {
			return string(utf16.Decode(units)) // The closing quote.
		}
		units = utf16.AppendRune(units, r)
		rest = after
	}
}
