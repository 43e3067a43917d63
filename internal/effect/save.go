package effect

import (
	"fmt"
	"os"
	"reflect"

	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/limits"
	"github.com/fxeditor/fxeditor/internal/safefile"
	"github.com/fxeditor/fxeditor/internal/yamltext"
)

const (
	// mostSplices is enough for stranded aliases to be written out, an anchor at a time, and for lists
	// within lists to be put in order and then changed.
	mostSplices = 32
	// fewestSplices is enough for one list to be put in order and then changed.
	fewestSplices = 2
	// spliceWork is how many values all the splices of one save may go through, so that a vast file
	// gets fewer of them.
	spliceWork = 2 * limits.Values
)

// Bytes gives the file's text, changed as little as may be to say edited. Where that text would not
// read back as edited, it writes the effect afresh. The result may be past a limit; see [File.Rewritten].
func (f *File) Bytes(edited *Effect) []byte {
	file, fresh := f.spliced(edited)
	if file == nil {
		return fresh
	}
	return file.encoding.Encode(file.text)
}

// Rewritten gives the file that [Parse] would make of [File.Bytes], and so refuses an effect that
// would not open again. Its error is always [Problems].
func (f *File) Rewritten(name string, edited *Effect) (*File, error) {
	if problems := edited.Validate(); len(problems) > 0 {
		return nil, problems
	}
	file, fresh := f.spliced(edited)
	if file == nil {
		return Parse(name, fresh)
	}
	file.Name, file.Effect = name, file.said
	return file, nil
}

// spliced gives a new file whose text was edited to say edited, or else that effect written afresh.
func (f *File) spliced(edited *Effect) (file *File, fresh []byte) {
	if f.text == "" {
		return nil, []byte(writeEffect(edited).String())
	}
	if Same(f.said, edited) {
		return new(*f), nil
	}
	have, want := writeEffect(f.said), writeEffect(edited)
	if have.Equal(want) {
		return new(*f), nil
	}
	document, _ := yamltext.Parse(f.text) // It has been parsed before.
	splices := min(max(spliceWork/(document.Weight()+want.Count()), fewestSplices), mostSplices)
	for range splices {
		if document = document.Splice(have, want); document == nil {
			break
		}
		r := newReader(document)
		read := r.effect()
		if len(r.problems) > 0 || len(f.encoding.Encode(document.Text())) > limits.FileSize {
			break
		}
		if !Same(read, edited) {
			if have = writeEffect(read); !have.Equal(want) {
				continue
			}
		}
		return &File{Effect: read, said: read, text: document.Text(), encoding: f.encoding, places: r.places}, nil
	}
	return nil, f.encoding.Encode(want.String())
}

// Save writes edited to path atomically, as [File.Bytes] gives it. It refuses an effect that would
// not load again, and never overwrites a file from a newer release.
func (f *File) Save(path string, edited *Effect) error {
	file, err := f.Rewritten("", edited)
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	if version := f.versionAt(path); version > Version {
		return fmt.Errorf("cannot save over %s: it is version %d, from a newer fxeditor; choose another name", path, version)
	}
	return safefile.Write(path, file.encoding.Encode(file.text))
}

// versionAt gives the format of the effect file at path, or 0 if there is none.
func (f *File) versionAt(path string) int {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > limits.FileSize {
		return 0
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return 0
	}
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
