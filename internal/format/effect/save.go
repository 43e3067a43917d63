package effect

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const (
	// mostSplices is enough for dangling aliases to be written out, an anchor at a time. A file with no
	// aliases takes one splice, however it was edited.
	mostSplices = 32
	// fewestSplices is enough for the aliases of one anchor.
	fewestSplices = 2
	// spliceWork is how many values all the splices of one save may go through, so that a vast file
	// gets fewer of them.
	spliceWork = 2 * limits.Values
)

// ErrLosesComments is in the refusal of a save that could not keep the file's comments.
var ErrLosesComments = errors.New("its comments cannot be kept through these edits")

// Bytes gives the file's text, changed as little as may be to say edited. Where that text would not
// read back as edited, it writes the effect afresh. The result may be past a limit; see [File.Rewritten].
func (f *File) Bytes(edited *Effect) []byte {
	file, fresh := f.spliced(edited, nil)
	if file == nil {
		return fresh
	}
	return file.encoding.Encode(file.text)
}

// Rewritten gives the file that [Parse] would make of [File.Bytes], and so refuses an effect that
// would not open again. Its error is always [Problems]. history, if known, has the effect after each
// edit that led to edited, oldest first, and tells which list item became which.
func (f *File) Rewritten(name string, edited *Effect, history ...*Effect) (*File, error) {
	if problems := edited.Validate(); len(problems) > 0 {
		return nil, problems
	}
	file, fresh := f.spliced(edited, history)
	if file != nil {
		file.Name = name
		file.Effect = file.parsed
		return file, nil
	}
	file, err := ParseLinked(name, fresh, edited.Loader())
	if err == nil && strings.Contains(f.text, "#") {
		document, _ := yamltext.Parse(f.text) // It has been parsed before.
		file.lostComments = document.HasComments()
	}
	return file, err
}

// LostComments reports whether [File.Rewritten], in making this file, lost a comment other than with
// the list item that it belonged to.
func (f *File) LostComments() bool { return f.lostComments }

func (f *File) unchanged() *File {
	same := *f
	same.lostComments = false
	return &same
}

// withSourcesOf gives the file as it reads with the linked effects that an edited one has, which may be newer.
// What a variant's text leaves out depends on them.
func (f *File) withSourcesOf(edited *Effect) *File {
	older, newer := f.parsed.Loader(), edited.Loader()
	load := func(file EffectFile) (*Effect, error) {
		if file == f.parsed.Extends && edited.Extends != "" {
			return edited.Base, nil
		}
		if source, _ := newer(file); source != nil {
			return source, nil
		}
		return older(file)
	}
	changed := func(file EffectFile, source *Effect) bool {
		if file == "" {
			return false
		}
		now, _ := load(file) // It never fails.
		return now != source
	}
	if !changed(f.parsed.Extends, f.parsed.Base) && !slices.ContainsFunc(f.parsed.Emitters, func(row Emitter) bool {
		return !row.Linked && changed(row.Effect, row.Source)
	}) {
		return f
	}
	document, _ := yamltext.Parse(f.text) // It has been parsed before.
	r := newReader(document)
	r.load = load
	read := r.effect() // Overrides that no longer fit are still read.
	if r.stopped() {
		return f
	}
	again := *f
	again.parsed, again.places = read, r.places
	return &again
}

// spliced gives a new file whose text was edited to say edited, or else that effect written afresh.
func (f *File) spliced(edited *Effect, history []*Effect) (file *File, fresh []byte) {
	if f.text == "" {
		return nil, []byte(writeEffect(edited).String())
	}
	f = f.withSourcesOf(edited)
	if Same(f.parsed, edited) {
		return f.unchanged(), nil
	}
	typed := typedParameters(f.parsed, f.places)
	have, want := writeOver(f.parsed, typed), writeOver(edited, typed)
	if have.Equal(want) {
		return f.unchanged(), nil
	}
	nested := isNested(f.parsed.Emitters) || isNested(edited.Emitters)
	if len(history) > 0 || nested {
		traceHistory(f.parsed, history, edited).mark(have, want)
	}
	document, _ := yamltext.Parse(f.text) // It has been parsed before.
	splices := min(max(spliceWork/(document.Weight()+want.Count()), fewestSplices), mostSplices)
	for range splices {
		document = document.Splice(have, want)
		if document == nil {
			break
		}
		r := newReader(document)
		r.load = edited.Loader()
		read := r.effect()
		if len(r.problems) > 0 || len(f.encoding.Encode(document.Text())) > limits.FileSize {
			break
		}
		if !Same(read, edited) {
			have = writeOver(read, typedParameters(read, r.places))
			if !have.Equal(want) {
				if nested {
					traceHistory(read, nil, edited).mark(have, want)
				}
				continue
			}
		}
		return &File{
			Effect: read, parsed: read, text: document.Text(), encoding: f.encoding, places: r.places, lostComments: document.LostComments(),
		}, nil
	}
	return nil, f.encoding.Encode(want.String())
}

// VersionOf gives the format version of data, which f is about to replace, or 0 if data is no effect file.
func (f *File) VersionOf(data []byte) int {
	text, _, _ := yamltext.Decode(data)
	if text != "" && text == f.text {
		return Version
	}
	document, syntax := yamltext.Parse(text)
	if syntax != nil || document.Root == nil {
		return 0
	}
	return newReader(document).version()
}

// Same reports whether two effects have the same settings.
func Same(a, b *Effect) bool { return a == b || decl.Equal(reflect.ValueOf(a), reflect.ValueOf(b)) }
