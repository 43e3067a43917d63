package importer

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/fserror"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/guids"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// ErrUnknownFormat is in the error for a file that is no other tool's effect.
var ErrUnknownFormat = errors.New("this is not an effect in a format that can be imported")

// A Result is another tool's effect in our terms.
type Result struct {
	// Source is the path that was opened, and Format the name of what was found there.
	Source, Format string
	// Name is that of the effect's own file, which may lie within a package.
	Name string
	// Effect is valid.
	Effect *effect.Effect
	// Files are its textures, by the names that it knows them by, which have no folder.
	Files map[string][]byte
	// Notes name all that did not carry over as it was, missing files first.
	Notes []Note
}

// A Note is a line of the report.
type Note struct {
	// Verdict is "approximated", "left out", "changed" or "missing".
	Verdict string `json:"verdict"`
	Setting string `json:"setting"`
	Why     string `json:"why"`
}

// String gives "verdict: setting: why".
func (n Note) String() string { return n.Verdict + ": " + n.Setting + ": " + n.Why }

// Open converts the file at path, and writes nothing. It reads nothing outside the file's project, and
// gives a [project.ConsentError] if the effect needs something from there.
func Open(path string) (*Result, error) { return OpenAllowing(path, project.Consent{}) }

// OpenAllowing is [Open], with the files outside the project that the user has allowed.
func OpenAllowing(path string, outside project.Consent) (*Result, error) {
	return (&Batch{Outside: outside}).Open(path)
}

// Open is [OpenAllowing]. A package with several effects gives a [ChoiceError].
func (b *Batch) Open(path string) (*Result, error) {
	if file, name, ok := SplitPackage(path); ok {
		p, err := OpenPackage(file)
		if err != nil {
			return nil, err
		}
		return p.Open(name)
	}
	confined := ondisk.Confine(filepath.Dir(path), b.Outside)
	result, err := convert(&draft.Source{Name: path, Files: confined.Files, Locate: b.locator(filepath.Dir(path)), Stray: !guids.InProject(filepath.Dir(path))})
	withheld := confined.Withheld()
	if len(withheld) == 0 {
		return result, err
	}
	if err != nil || slices.ContainsFunc(result.Notes, func(n Note) bool { return n.Verdict == string(draft.Missing) }) {
		return nil, fmt.Errorf("cannot import %s: %w", path, &project.ConsentError{Reads: withheld})
	}
	// An embedded image, or one of the same name inside the project, has served instead.
	for _, file := range withheld {
		result.Notes = append(result.Notes, Note{string(draft.LeftOut), file, "it lies outside the project, so it was not read"})
	}
	return result, nil
}

func convert(source *draft.Source) (*Result, error) {
	data, err := readStart(source.Name)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", source.Name, fserror.Reason(err))
	}
	return convertData(source, data)
}

func convertData(source *draft.Source, data []byte) (*Result, error) {
	found := recognise(data)
	switch {
	case found == nil:
		return nil, unrecognised(source.Name, data)
	case len(data) > limits.ImportBytes:
		return nil, source.Fault(0, "", "%v", draft.ErrTooLong)
	}
	source.Data = found.storage.content(data)
	made, err := found.read(source)
	if errors.Is(err, unity.ErrNoParticles) {
		return nil, noEffectError{err}
	}
	if err != nil {
		return nil, err
	}
	if found.storage != asBinary {
		reportUndecoded(made, source.Data)
	}
	if err := made.Finish(); err != nil {
		return nil, err
	}
	result := &Result{Source: source.Name, Name: filepath.Base(source.Name), Format: found.name, Effect: made.Effect, Files: made.Files}
	for _, missing := range []bool{true, false} {
		for _, note := range made.Notes {
			if (note.Verdict == draft.Missing) == missing {
				result.Notes = append(result.Notes, Note{string(note.Verdict), note.Setting, note.Why})
			}
		}
	}
	return result, nil
}

// A noEffectError is an [ErrUnknownFormat] with words of its own.
type noEffectError struct{ error }

func (noEffectError) Is(target error) bool { return target == ErrUnknownFormat }

// unrecognised says what a file is instead. It is a failure if the file's ending is that of an effect.
func unrecognised(path string, data []byte) error {
	ending := strings.ToLower(filepath.Ext(path))
	var instead error
	switch {
	case decode.IsLFSPointer(asText.content(data[:min(len(data), 1<<10)])):
		instead = decode.ErrLFSPointer
	case serial.IsBinary(data):
		instead = serial.ErrBinary
	case ending == packageEnding:
		instead = errors.New("it is not a Unity package, or its start is damaged")
	case serial.IsText(data):
		return noEffectError{errors.New(path + ": this is one of Unity's files, but no prefab; open the .prefab that has the particle systems")}
	default:
		return fmt.Errorf("%s: %w; those are %s", path, ErrUnknownFormat, knownFormats())
	}
	err := fmt.Errorf("cannot import %s: %w", path, instead)
	if !slices.Contains(Endings(), ending) {
		return noEffectError{err}
	}
	return err
}

// readStart gives a file's content, or enough of it to show that it is too large.
func readStart(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	return io.ReadAll(io.LimitReader(file, limits.ImportBytes+1))
}
