package draft

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Verdict says what became of a setting that did not carry over as it was.
type Verdict string

// The verdicts.
const (
	Approximated Verdict = "approximated"
	LeftOut      Verdict = "left out"
	Changed      Verdict = "changed"
	Missing      Verdict = "missing"
)

// A Note is a line of the report.
type Note struct {
	Verdict Verdict
	// Setting is in the source's own words.
	Setting, Why string
}

// A Draft is an effect in the making, with the files that go beside it.
type Draft struct {
	Effect *effect.Effect
	// Files are by the names that the effect knows them by, which have no folder.
	Files map[string][]byte
	Notes []Note

	source *Source
	spent  budget
	// pictures and meshes have what each path that was tried gave, and kept what each content did.
	pictures map[string]Picture
	meshes   map[string]effect.Mesh
	kept     map[[sha256.Size]byte]Picture
}

// New starts a draft, named after its source.
func New(source *Source) *Draft {
	fx := effect.New()
	fx.Name, _, _ = strings.Cut(filepath.Base(source.Name), ".")
	return &Draft{
		Effect: fx, Files: map[string][]byte{}, source: source, spent: budget{text: int64(len(source.Data))},
		pictures: map[string]Picture{}, meshes: map[string]effect.Mesh{}, kept: map[[sha256.Size]byte]Picture{},
	}
}

// Put sets a file beside the effect, and gives its name, which is numbered if another has it.
func (d *Draft) Put(stem, ending string, data []byte) (name string) {
	name = stem + ending
	for n := 2; d.Files[name] != nil && !bytes.Equal(d.Files[name], data); n++ {
		name = stem + "-" + strconv.Itoa(n) + ending
	}
	d.Files[name] = data
	return name
}

// Note adds a line to the report, once.
func (d *Draft) Note(verdict Verdict, setting, format string, args ...any) {
	if len(d.Notes) > limits.ImportNotes {
		return
	}
	switch note := (Note{verdict, setting, fmt.Sprintf(format, args...)}); {
	case slices.Contains(d.Notes, note):
	case len(d.Notes) < limits.ImportNotes:
		d.Notes = append(d.Notes, note)
	default:
		d.Notes = append(d.Notes, Note{LeftOut, "the rest of this report", fmt.Sprintf("it has %d lines, the most for one", limits.ImportNotes)})
	}
}

// Add appends an emitter, numbering its name if that is taken.
func (d *Draft) Add(e effect.Emitter) (name effect.EmitterName) {
	stem := strings.TrimSpace(e.Name)
	if stem == "" {
		stem = "emitter"
	}
	e.Name = stem
	for n := 2; d.Effect.EmitterIndex(effect.EmitterName(e.Name)) >= 0; n++ {
		e.Name = stem + " " + strconv.Itoa(n)
	}
	d.Effect.Emitters = append(d.Effect.Emitters, e)
	return effect.EmitterName(e.Name)
}
