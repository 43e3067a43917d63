package yamltext

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// OpenMap gives an empty mapping whose keys are the user's own, so that two versions of it may have different ones.
func OpenMap() *Value { return &Value{Kind: yaml.MappingNode, open: true} }

// ValueOf gives what a node says, with its aliases written out.
func ValueOf(node *yaml.Node) *Value {
	switch node.Kind {
	case yaml.AliasNode:
		return ValueOf(node.Alias)
	case yaml.MappingNode:
		mapping := OpenMap()
		for i := 0; i < len(node.Content); i += 2 {
			mapping.Add(ValueOf(node.Content[i]).Text, ValueOf(node.Content[i+1]), false)
		}
		return mapping
	case yaml.SequenceNode:
		list := List()
		for _, item := range node.Content {
			list.Items = append(list.Items, ValueOf(item))
		}
		return list
	}
	switch {
	case IsNull(node):
		return Literal("null")
	case node.ShortTag() == "!!str":
		return String(node.Value)
	}
	return Literal(node.Value)
}

// Inline gives the value on one line.
func (v *Value) Inline() string { return v.inline(false) }

// matchKeys is [Match] for open mappings. A key that has taken another's place is that one respelt, if it has the
// same value or one starts with the other.
func matchKeys(have, want *Value) []int {
	origins := make([]int, len(want.Keys))
	for i, key := range want.Keys {
		origins[i] = slices.Index(have.Keys, key)
		if origins[i] >= 0 || i >= len(have.Keys) || slices.Contains(want.Keys, have.Keys[i]) {
			continue
		}
		if old := have.Keys[i]; have.Items[i].Equal(want.Items[i]) || strings.HasPrefix(old, key) || strings.HasPrefix(key, old) {
			origins[i] = i
		}
	}
	return origins
}

// keyText quotes a key where need be.
func keyText(key string) string {
	if key != mergeKey && needsQuotes(key) {
		return quoted(key)
	}
	return key
}

// Reworded gives the text with other words in place of some of its scalars.
func (d *Document) Reworded(words map[*yaml.Node]string) string {
	s := d.newSplicer()
	for node, word := range words {
		s.replace(s.contentStart(node), s.end(node), String(word).inline(s.asJSON))
	}
	return s.apply(0, len(s.text))
}
