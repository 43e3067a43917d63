package effect

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/safefile"
	"github.com/fxeditor/fxeditor/internal/yamltext"
)

const (
	versionKey = "version"
	// MaxFileSize is the largest effect file that is read, in bytes.
	MaxFileSize = 16 << 20
)

// A File is an effect with the text it was read from. It is immutable.
//
// The zero File has no text, and writes any effect afresh.
type File struct {
	// Name is what messages call the file.
	Name   string
	Effect *Effect

	text     string
	encoding yamltext.Encoding
	places   map[decl.Path]place
}

// Parse reads and validates an effect file. Its error is always [Problems], with all that is wrong.
func Parse(name string, data []byte) (*File, error) {
	file := &File{Name: name}
	if len(data) > MaxFileSize {
		return nil, Problems{{File: name, Message: fmt.Sprintf("the file is larger than %d MB, the most for an effect", MaxFileSize>>20)}}
	}
	var syntax *yamltext.Error
	var document *yamltext.Document
	if file.text, file.encoding, syntax = yamltext.Decode(data); syntax == nil {
		document, syntax = yamltext.Parse(file.text)
	}
	if syntax != nil {
		return nil, Problems{{File: name, Line: syntax.Line, Column: syntax.Column, Message: syntax.Message}}
	}

	r := newReader(document)
	file.Effect, file.places = r.effect(), r.places
	problems := r.problems
	if file.Effect != nil {
		// A value that could not be read has had its say.
		problems = append(problems, slices.DeleteFunc(file.Effect.Validate(), func(p Problem) bool {
			return slices.ContainsFunc(r.problems, func(read Problem) bool {
				return read.Key != "" && decl.Path(p.Key).Within(decl.Path(read.Key))
			})
		})...)
	}
	if len(problems) > 0 {
		return nil, file.Locate(problems)
	}
	return file, nil
}

// effect reads the whole document. It gives nil for one that is no effect of a known version.
func (r *reader) effect() *Effect {
	root := r.document.Root
	if root == nil {
		r.fail(&yaml.Node{Line: 1, Column: 1}, `the file is empty; an effect starts with "version: 1" and lists its "emitters"`)
		return nil
	}
	if !hasKey(root, versionKey) && !hasKey(root, "emitters") && !hasKey(root, "name") {
		r.fail(root, `this is not an effect file, which starts with "version: 1" and lists its "emitters"`)
		return nil
	}
	if version := r.version(); version > Version {
		return nil
	}
	fx := New()
	r.section(root, declaration, reflect.ValueOf(fx).Elem(), versionKey)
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
		node := r.resolve(root.Content[i+1])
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

// Locate gives the problems with this file's name and their places in its text, in order of place.
func (f *File) Locate(problems Problems) Problems {
	located := slices.Clone(problems)
	for i := range located {
		p := &located[i]
		p.File = f.Name
		for path := decl.Path(p.Key); p.Line == 0 && path != ""; path = path.Parent() {
			p.Line, p.Column = f.places[path].line, f.places[path].column
		}
	}
	slices.SortStableFunc(located, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return slices.Compact(located)
}

// splicePasses is enough for stranded aliases to be written out, an anchor at a time, and for lists
// within lists to be put in order and then changed.
const splicePasses = 32

// Bytes gives the file's text, changed as little as may be to say edited. Where that text would not
// read back as edited, it writes the effect afresh.
func (f *File) Bytes(edited *Effect) []byte {
	want := writeEffect(edited)
	text := f.text
	for range splicePasses {
		document, syntax := yamltext.Parse(text)
		if syntax != nil {
			break
		}
		r := newReader(document)
		read := r.effect()
		if len(r.problems) > 0 {
			break
		}
		have := writeEffect(read)
		if have.Equal(want) {
			return f.encoding.Encode(text)
		}
		before := text
		if text = document.Splice(have, want); text == before {
			break
		}
	}
	return f.encoding.Encode(want.String())
}

// Save writes edited to path atomically, as [File.Bytes] gives it. It refuses an effect that would
// not load again, and never overwrites a file from a newer release.
func (f *File) Save(path string, edited *Effect) error {
	if problems := edited.Validate(); len(problems) > 0 {
		return fmt.Errorf("cannot save %s: %w", path, problems)
	}
	if version := versionAt(path); version > Version {
		return fmt.Errorf("cannot save over %s: it is version %d, from a newer fxeditor; choose another name", path, version)
	}
	return safefile.Write(path, f.Bytes(edited))
}

// versionAt gives the format of the effect file at path, or 0 if there is none.
func versionAt(path string) int {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > MaxFileSize {
		return 0
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return 0
	}
	text, _, _ := yamltext.Decode(data)
	document, syntax := yamltext.Parse(text)
	if syntax != nil || document.Root == nil {
		return 0
	}
	return newReader(document).version()
}
