package effect

import (
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// Renames has the new names of an effect's rows and parameters, by their old ones. A row goes by its full name,
// so a move into a group is a rename too. The members of a group or link follow it unless they are listed.
type Renames struct{ Rows, Parameters map[string]string }

func (r Renames) row(name string) string {
	for end := len(name); end > 0; end = strings.LastIndex(name[:end], Separator) {
		if renamed, ok := r.Rows[name[:end]]; ok {
			return renamed + name[end:]
		}
	}
	return name
}

// WithRenames gives the file's bytes with its overrides, arguments, sub-emitters and bindings following the renames
// in a file that it links to or extends, at any depth. Only those words change. renamesIn is given paths as
// [Effect.LinkedFiles] has them, and f must have been read with the old names. It gives nil if nothing changes.
func (f *File) WithRenames(renamesIn func(file string) Renames) []byte {
	document, _ := yamltext.Parse(f.text) // It has been parsed before.
	n := renamer{fx: f.parsed, renamesIn: renamesIn, words: map[*yaml.Node]string{}}
	n.renames = n.within(f.parsed, "")
	n.after = &Effect{Emitters: each(f.parsed.Emitters, func(row Emitter) Emitter {
		renamed := Emitter{Name: n.renames.row(row.Name)}
		if row.Group != "" || renamed.Name != row.Name {
			renamed.Group = renamed.Name[:max(strings.LastIndex(renamed.Name, Separator), 0)]
		}
		return renamed
	})}
	n.overrides(mergedValueAt(document.Root, overridesKey), -1)
	n.rows(mergedValueAt(document.Root, emittersKey), -1)
	n.parameters(document.Root)
	if len(n.words) == 0 {
		return nil
	}
	return f.encoding.Encode(document.Reworded(n.words))
}

// A renamer finds the words of one file that must follow the renames in others.
type renamer struct {
	fx *Effect
	// after has only the rows' new names.
	after     *Effect
	renamesIn func(file string) Renames
	renames   Renames
	words     map[*yaml.Node]string
}

// within gives the renames that reach an effect from the files that it names.
func (n *renamer) within(fx *Effect, folder string) Renames {
	all := Renames{Rows: map[string]string{}, Parameters: map[string]string{}}
	if fx.Base != nil {
		all = n.of(fx.Base, rebased(folder, string(fx.Extends)))
	}
	for i := range fx.Emitters {
		if link := &fx.Emitters[i]; link.Source != nil && !link.Linked {
			for old, renamed := range n.of(link.Source, rebased(folder, string(link.Effect))).Rows {
				all.Rows[FullName(link.Name, old)] = FullName(link.Name, renamed)
			}
		}
	}
	return all
}

// of gives a file's own renames, with those that reach it.
func (n *renamer) of(fx *Effect, file string) Renames {
	all, own := n.within(fx, path.Dir(file)), n.renamesIn(file)
	maps.Copy(all.Rows, own.Rows)
	maps.Copy(all.Parameters, own.Parameters)
	return all
}

func (n *renamer) reword(node *yaml.Node, word string) {
	if node != nil && node.Kind == yaml.ScalarNode && word != "" && word != node.Value {
		n.words[node] = word
	}
}

func (n *renamer) rows(list *yaml.Node, group int) {
	if list == nil {
		return
	}
	items := list.Content
	for i := range n.fx.Members(group) {
		row := &n.fx.Emitters[i]
		if row.Linked {
			continue
		}
		item := items[0]
		items = items[1:]
		switch row.Kind {
		case KindGroup:
			n.rows(mergedValueAt(item, emittersKey), i)
		case KindLink:
			n.overrides(mergedValueAt(item, overridesKey), i)
			if row.Source != nil {
				n.keys(mergedValueAt(item, setKey), n.of(row.Source, rebased("", string(row.Effect))).Parameters)
			}
		default:
			n.targets(mergedValueAt(item, "subEmitters"), i)
		}
	}
}

func (n *renamer) keys(mapping *yaml.Node, renamed map[string]string) {
	for key := range entriesOf(mapping) {
		n.reword(key, renamed[key.Value])
	}
}

func (n *renamer) overrides(mapping *yaml.Node, link int) {
	_, _, linkName := n.fx.overridesOf(link)
	for key, value := range entriesOf(mapping) {
		row, setting := Override{Key: key.Value}.target(n.fx.Emitters, linkName)
		if row < 0 {
			continue
		}
		old := nameWithin(linkName, n.fx.Emitters[row].Name)
		n.reword(key, nameWithin(linkName, n.after.Emitters[row].Name)+key.Value[len(old):])
		switch {
		case !setting.Within("subEmitters"):
		case strings.HasSuffix(string(setting), ".emitter"):
			n.target(value, row)
		default:
			n.targets(value, row)
		}
	}
}

// targets follows the names in a row's sub-emitters, or in one of them.
func (n *renamer) targets(node *yaml.Node, from int) {
	switch {
	case node == nil:
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			n.target(mergedValueAt(item, "emitter"), from)
		}
	default:
		n.target(mergedValueAt(node, "emitter"), from)
	}
}

func (n *renamer) target(name *yaml.Node, from int) {
	if name == nil {
		return
	}
	target := n.fx.Target(from, EmitterName(name.Value))
	if target >= 0 && n.after.Target(from, EmitterName(name.Value)) != target {
		renamed, _ := n.after.NameFrom(from, target) // If it is hidden, a check of the file says so.
		n.reword(name, string(renamed))
	}
}

// parameters follows those that a variant inherits.
func (n *renamer) parameters(root *yaml.Node) {
	renamed := n.renames.Parameters
	for item := range itemsOf(mergedValueAt(root, parametersKey)) {
		if name := mergedValueAt(item, "name"); name != nil {
			n.reword(name, renamed[name.Value])
		}
	}
	for item := range itemsOf(mergedValueAt(root, "exports")) {
		if inputs := mergedValueAt(item, "inputs"); inputs != nil {
			n.keys(mergedValueAt(inputs, setKey), renamed)
		}
	}
	var visit func(node *yaml.Node)
	visit = func(node *yaml.Node) {
		if name := valueAt(node, paramKey); name != nil {
			n.reword(resolve(name), renamed[resolve(name).Value])
		}
		for _, inner := range node.Content {
			visit(inner)
		}
	}
	visit(root)
}

// itemsOf yields those of a list, which may be nil.
func itemsOf(list *yaml.Node) iter.Seq[*yaml.Node] {
	if list == nil || list.Kind != yaml.SequenceNode {
		return slices.Values([]*yaml.Node(nil))
	}
	return slices.Values(list.Content)
}
