package yamltext

import (
	"encoding/json"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// yaml.v3 refuses two of JSON's escapes: \/ and the surrogate pairs of characters such as emoji. So it
// is shown the text with each escape blotted out, which keeps every place true, and the strings are
// read again as JSON.

var jsonEscape = regexp.MustCompile(`\\.`)

func hasJSONEscapes(text string) bool { return strings.Contains(text, `\`) && json.Valid([]byte(text)) }

func blotEscapes(text string) string { return jsonEscape.ReplaceAllLiteralString(text, "??") }

func (d *Document) rereadStrings(node *yaml.Node) {
	if node.Style == yaml.DoubleQuotedStyle && strings.Contains(node.Value, "??") {
		// The whole text is valid JSON, so each string is.
		_ = json.Unmarshal([]byte(d.text[d.start(node):d.end(node)]), &node.Value)
	}
	for _, child := range node.Content {
		d.rereadStrings(child)
	}
}
