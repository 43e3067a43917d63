package yamltext

import (
	"encoding/json"
	"strings"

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
		_ = json.Unmarshal([]byte(d.text[d.start(node):d.end(node)]), &node.Value)
	}
	for _, child := range node.Content {
		d.rereadStrings(child)
	}
}
