package yamltext

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// A Value is what a piece of YAML should say, free of how it was typed.
type Value struct {
	// Kind is yaml.ScalarNode, yaml.MappingNode or yaml.SequenceNode.
	Kind yaml.Kind
	// Text is a scalar's content. It is quoted where need be if IsString is set.
	Text     string
	IsString bool
	// Keys name the Items of a mapping.
	Keys  []string
	Items []*Value
	// Block writes a mapping or sequence one item to a line.
	Block bool
	// Implied marks an item of a mapping that a reader assumes, so that it need not be written.
	Implied bool
	// Identity, if set, tells which item of a list this is after it has been renamed.
	Identity string
	// Respelt, if set, is a sequence that says the same with items of another kind. It is used
	// where the text already has that kind.
	Respelt *Value

	// open is set for a mapping from [OpenMap].
	open bool
	// origins, if set, tells where in the list source each item came from.
	origins []int
	source  *Value
	// moved is set by [Value.SetMoved]. During a splice, typedLines and comments are then what it brings along.
	moved                *Value
	typedLines, comments []string
}

// Literal gives a number, a boolean or null.
func Literal(text string) *Value { return &Value{Kind: yaml.ScalarNode, Text: text} }

// String gives a piece of text.
func String(text string) *Value { return &Value{Kind: yaml.ScalarNode, Text: text, IsString: true} }

// List gives a sequence.
func List(items ...*Value) *Value { return &Value{Kind: yaml.SequenceNode, Items: items} }

// Map gives an empty mapping.
func Map() *Value { return &Value{Kind: yaml.MappingNode} }

// Add appends an item to a mapping, and returns the mapping.
func (v *Value) Add(key string, item *Value, implied bool) *Value {
	item.Implied = implied
	v.Keys = append(v.Keys, key)
	v.Items = append(v.Items, item)
	return v
}

// Get gives the item of a mapping that has a key, or nil.
func (v *Value) Get(key string) *Value {
	if i := slices.Index(v.Keys, key); i >= 0 {
		return v.Items[i]
	}
	return nil
}

// speltAs gives the form of the value that is nearest to how node was typed.
func (v *Value) speltAs(node *yaml.Node) *Value {
	if v.Respelt != nil && node.Kind == yaml.SequenceNode && len(node.Content) > 0 && node.Content[0].Kind == v.Respelt.Items[0].Kind {
		respelt := *v.Respelt
		respelt.Respelt = v
		return &respelt
	}
	return v
}

// Equal reports whether two values say the same.
func (v *Value) Equal(other *Value) bool {
	return v.Kind == other.Kind && v.Text == other.Text && slices.Equal(v.Keys, other.Keys) &&
		slices.EqualFunc(v.Items, other.Items, (*Value).Equal)
}

// Count gives the number of values within this one, implied ones included.
func (v *Value) Count() int {
	count := len(v.Items)
	for _, item := range v.Items {
		count += item.Count()
	}
	return count
}

// String gives the value as a whole YAML document.
func (v *Value) String() string {
	if lines := v.lines(); lines != nil {
		return strings.Join(lines, "\n") + "\n"
	}
	return v.inline(false) + "\n"
}

// lines writes a block, or gives nil for a value that belongs on its key's line.
func (v *Value) lines() []string {
	if !v.Block {
		return nil
	}
	var lines []string
	for i, item := range v.Items {
		if v.Kind == yaml.SequenceNode || !item.Implied {
			lines = append(lines, v.linesOf(i)...)
		}
	}
	return lines
}

// linesOf writes one item of a block.
func (v *Value) linesOf(i int) []string {
	if v.Kind == yaml.SequenceNode {
		return v.Items[i].itemLines()
	}
	return v.Items[i].entryLines(v.Keys[i])
}

// entryLines writes the value under a key.
func (v *Value) entryLines(key string) []string {
	key = keyText(key)
	if lines := v.lines(); lines != nil {
		return append([]string{key + ":"}, indented("  ", lines)...)
	}
	return []string{key + ": " + v.inline(false)}
}

// itemLines writes the value after a dash.
func (v *Value) itemLines() []string {
	if v.typedLines != nil {
		return slices.Clone(v.typedLines)
	}
	if lines := v.lines(); lines != nil {
		return append([]string{"- " + lines[0]}, indented("  ", lines[1:])...)
	}
	return []string{"- " + v.inline(false)}
}

func indented(indent string, lines []string) []string {
	for i := range lines {
		if lines[i] != "" {
			lines[i] = indent + lines[i]
		}
	}
	return lines
}

// inline writes the value on one line, as JSON if asked.
func (v *Value) inline(asJSON bool) string {
	var parts []string
	switch v.Kind {
	case yaml.SequenceNode:
		for _, item := range v.Items {
			parts = append(parts, item.inline(asJSON))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case yaml.MappingNode:
		for i, item := range v.Items {
			if !item.Implied {
				parts = append(parts, item.inlineEntry(v.Keys[i], asJSON))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if v.IsString && (asJSON || needsQuotes(v.Text)) {
		return quoted(v.Text)
	}
	return v.Text
}

func (v *Value) inlineEntry(key string, asJSON bool) string {
	if asJSON {
		return quoted(key) + ": " + v.inline(true)
	}
	return keyText(key) + ": " + v.inline(asJSON)
}

var (
	plainText   = regexp.MustCompile(`^(\pL|\.\.?/|1/)[\pL\pN_./ ()+-]*(:[\pL\pN_./-]+)?$`)
	specialWord = regexp.MustCompile(`(?i)^(null|true|false)$`)
	// JSON leaves these as they are, but YAML refuses them or takes them for line breaks.
	unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]`)
)

func needsQuotes(text string) bool {
	return !plainText.MatchString(text) || specialWord.MatchString(text) || strings.HasSuffix(text, " ")
}

func quoted(text string) string {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string always encodes, and a buffer always takes it.
	return unprintable.ReplaceAllStringFunc(strings.TrimSuffix(buffer.String(), "\n"), func(r string) string {
		return fmt.Sprintf(`\u%04x`, []rune(r)[0])
	})
}
