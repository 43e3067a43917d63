package effect

import (
	"cmp"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const versionKey = "version"

// A File is an effect with the text it was read from. It is immutable.
//
// The zero File has no text, and writes any effect afresh.
type File struct {
	// Name is what messages call the file.
	Name   string
	Effect *Effect

	// parsed is what the text says, even in a copy that was given another Effect.
	parsed   *Effect
	text     string
	encoding yamltext.Encoding
	places   map[decl.Path]place
	// lostComments is set if the text was made from another, and could not keep that one's comments.
	lostComments bool
}

// Parse reads and validates an effect file. Its error is always [Problems], with all that is wrong.
// It refuses links, for want of a folder.
func Parse(name string, data []byte) (*File, error) { return ParseLinked(name, data, nil) }

// ParseLinked is Parse for a file that may link to others, or extend one.
func ParseLinked(name string, data []byte, load Loader) (*File, error) {
	text, encoding, syntax := yamltext.Decode(data)
	var document *yamltext.Document
	if syntax == nil {
		document, syntax = yamltext.Parse(text)
	}
	if syntax != nil {
		return nil, syntaxProblem(name, syntax)
	}

	r := newReader(document)
	r.load = load
	fx := r.effect()
	file := &File{Name: name, Effect: fx, parsed: fx, text: text, encoding: encoding, places: r.places}
	problems := r.problems
	if file.Effect != nil && !r.stopped() {
		// A value that could not be read is reported already, so its validation problems are dropped.
		problems = append(problems, slices.DeleteFunc(file.Effect.Validate(), func(p Problem) bool {
			return slices.ContainsFunc(r.problems, func(read Problem) bool {
				return read.Key != "" && decl.Path(p.Key).Within(decl.Path(read.Key))
			})
		})...)
	}
	if len(problems) > 0 {
		return nil, file.Locate(problems.capped())
	}
	return file, nil
}

func syntaxProblem(name string, syntax *yamltext.Error) Problems {
	return Problems{{File: name, Line: syntax.Line, Column: syntax.Column, Key: syntax.Key, Message: syntax.Message}}
}

// effect reads the whole document. It gives nil for one that is no effect of a known version.
func (r *reader) effect() *Effect {
	root := r.document.Root
	if root == nil {
		r.fail(&yaml.Node{Line: 1, Column: 1}, `the file is empty; an effect starts with "version: 1" and lists its "emitters"`)
		return nil
	}
	if !hasKey(root, versionKey) && !hasKey(root, "emitters") && !hasKey(root, "name") && !hasKey(root, extendsKey) {
		r.fail(root, `this is not an effect file, which starts with "version: 1" and lists its "emitters"`)
		return nil
	}
	if version := r.version(); version > Version {
		return nil
	}
	fx := r.base(root)
	r.merges = fx.Base != nil
	r.section(root, declaration, reflect.ValueOf(fx).Elem(), versionKey)
	if r.stopped() {
		return fx
	}
	if fx.Extends != "" && fx.Base == nil {
		fx.standInForBase()
	}
	fx, problems := fx.Expanded()
	r.problems = append(r.problems, problems...)
	return fx
}

// version reads the format's number, which is 1 if it is not given.
func (r *reader) version() int {
	r.path, r.setting = versionKey, &decl.Setting{Max: Version}
	defer func() { r.path = "" }()
	root := r.document.Root
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if yamltext.Fold(root.Content[i].Value) != versionKey {
			continue
		}
		node := resolve(root.Content[i+1])
		version := readWhole[int](r, node)
		if version > Version {
			r.fail(node, "the file is version %d, from a newer fxeditor; this one reads up to version %d", version, Version)
		} else if version < 1 && len(r.problems) == 0 {
			r.fail(node, "must be %d, not %s", Version, describe(node))
		}
		return version
	}
	return 1
}

// SameText reports whether two files hold the same bytes.
func (f *File) SameText(other *File) bool {
	return f.text == other.text && f.encoding == other.encoding
}

// Locate gives the problems with this file's name and their places in its text, in order of place.
func (f *File) Locate(problems Problems) Problems {
	located := slices.Clone(problems)
	for i := range located {
		p := &located[i]
		if p.File == "" {
			f.locate(p)
		}
		p.File = f.Name
	}
	slices.SortStableFunc(located, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return slices.Compact(located)
}

// locate gives a problem its place, and its key as the file nests it. One in a row from another file is put
// at the override that causes it, or else at the link.
func (f *File) locate(p *Problem) {
	path := decl.Path(p.Key)
	if fx := f.Effect; fx != nil {
		key, own := fx.FileKey(path)
		if row, _ := path.IndexIn(emittersKey); !own {
			if at, found := fx.OverrideAt(path); found && path != EmitterPath(row) {
				path = at
				key, _ = fx.FileKey(at)
			} else {
				p.Message = fx.Emitters[row].Name + string(path[len(EmitterPath(row)):]) + ": " + p.Message
				path = extendsKey
				if link := fx.Owner(row); link >= 0 {
					path = EmitterPath(link)
				}
			}
		}
		p.Key = string(key)
	}
	for ; p.Line == 0 && path != ""; path = path.Parent() {
		p.Line, p.Column = f.places[path].line, f.places[path].column
	}
}
