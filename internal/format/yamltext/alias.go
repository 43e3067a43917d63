package yamltext

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// writeOut replaces each alias of an anchor, within node, with what it says.
func (s *splicer) writeOut(anchor string, key, node *yaml.Node, have *Value) {
	have = have.speltAs(node)
	switch {
	case refersTo(anchor, node):
		s.rewrite(key, node, have)
	case node.Kind != have.Kind:
	case node.Kind == yaml.MappingNode:
		s.writeOutMapping(anchor, node, have)
	case len(node.Content) == len(have.Items):
		for i, item := range node.Content {
			s.writeOut(anchor, nil, item, have.Items[i])
		}
	}
}

func refersTo(anchor string, node *yaml.Node) bool {
	return node.Kind == yaml.AliasNode && node.Value == anchor
}

func (s *splicer) writeOutMapping(anchor string, node *yaml.Node, have *Value) {
	place := keyPlaces(node)
	mergeAt, unmerge := place[mergeKey]
	if unmerge {
		merged := node.Content[mergeAt+1]
		unmerge = refersTo(anchor, merged) || slices.ContainsFunc(merged.Content, func(item *yaml.Node) bool { return refersTo(anchor, item) })
	}
	for i, name := range have.Keys {
		if at, written := place[Fold(name)]; written {
			s.writeOut(anchor, blockKey(node, at), node.Content[at+1], have.Items[i])
		} else if unmerge && !have.Items[i].Implied {
			s.addEntry(node, len(node.Content)-2, name, have.Items[i])
		}
	}
	// A merge that cannot go, as with a comment beside it, merges nothing instead.
	if unmerge && (len(node.Content) == 2 || !s.removeEntry(node, mergeAt, false)) {
		s.rewrite(blockKey(node, mergeAt), node.Content[mergeAt+1], Map())
	}
}
