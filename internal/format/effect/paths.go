package effect

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// A PathKind says what a path in an effect's text leads to.
type PathKind uint8

// The kinds of path.
const (
	AssetPath  PathKind = iota + 1 // a texture, mesh or palette
	LinkPath                       // an effect that is linked to or extended
	OutputPath                     // where an export is written
)

// A TypedPath is a path as an effect's own text has it, with "/" between folders.
type TypedPath struct {
	Name string
	Kind PathKind
}

// TypedPaths lists the paths in an effect file. It needs only the YAML to be sound, and reads no other file.
func TypedPaths(name string, data []byte) (paths []TypedPath, err error) {
	_, err = WithTypedPaths(name, data, func(p TypedPath) string {
		paths = append(paths, p)
		return p.Name
	})
	return paths, err
}

// WithTypedPaths gives an effect file with other names for its [TypedPaths], and every other byte as it was.
func WithTypedPaths(name string, data []byte, rename func(TypedPath) string) ([]byte, error) {
	text, encoding, syntax := yamltext.Decode(data)
	var document *yamltext.Document
	if syntax == nil {
		document, syntax = yamltext.Parse(text)
	}
	if syntax != nil {
		return nil, syntaxProblem(name, syntax)
	}
	words := map[*yaml.Node]string{}
	var wanted []TypedPath
	findPaths(document.Root, "", func(node *yaml.Node, p TypedPath) {
		renamed := rename(p)
		if renamed != p.Name {
			words[node] = renamed
		}
		wanted = append(wanted, TypedPath{renamed, p.Kind})
	})
	if len(words) == 0 {
		return data, nil
	}
	changed := encoding.Encode(document.Reworded(words))
	if found, err := TypedPaths(name, changed); err != nil || !slices.Equal(found, wanted) {
		return nil, errors.New(name + " would not read back with the new path")
	}
	return changed, nil
}

// pathKeys has the folded key of each setting that names a file. An export's have exportsPrefix, since an emitter
// may have a key of the same name.
var pathKeys = sync.OnceValue(func() map[string]PathKind {
	keys := map[string]PathKind{exportsPrefix + "path": OutputPath}
	seen := map[*decl.Setting]bool{}
	var visit func(section *decl.Setting)
	visit = func(section *decl.Setting) {
		seen[section] = true
		for _, s := range section.Fields {
			switch {
			case s.Type == reflect.TypeFor[EffectFile]():
				keys[pathKey(section.Key, s.Key)] = LinkPath
			case s.Type == reflect.TypeFor[Texture](), s.Type == reflect.TypeFor[Mesh](), s.Type == reflect.TypeFor[PaletteFile]():
				keys[pathKey(section.Key, s.Key)] = AssetPath
			case !seen[s]:
				visit(s)
			}
		}
	}
	visit(declaration)
	return keys
})

const exportsPrefix = "exports."

func pathKey(section, key string) string {
	if section+"." == exportsPrefix {
		return exportsPrefix + yamltext.Fold(key)
	}
	return yamltext.Fold(key)
}

// findPaths visits the paths under a node, which is the value of the folded key under.
func findPaths(node *yaml.Node, under string, visit func(*yaml.Node, TypedPath)) {
	if node == nil || under == setKey { // Its keys are the user's own.
		return
	}
	node = resolve(node)
	if node.Kind == yaml.SequenceNode {
		for _, item := range node.Content {
			findPaths(item, under, visit)
		}
	}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		key, value := resolve(node.Content[i]), resolve(node.Content[i+1])
		word := yamltext.Fold(key.Value[strings.LastIndex(key.Value, ".")+1:]) // An override's key ends in the setting's.
		kind := pathKeys()[pathKey(under, word)]
		name := strings.ReplaceAll(strings.TrimSpace(value.Value), `\`, "/")
		switch {
		case yamltext.IsMerge(key):
			findPaths(value, under, visit)
		case value.Kind != yaml.ScalarNode:
			findPaths(value, word, visit)
		case kind != 0 && name != "" && !yamltext.IsNull(value) && !strings.HasPrefix(strings.ToLower(name), BuiltinPrefix):
			visit(value, TypedPath{name, kind})
		}
	}
}
