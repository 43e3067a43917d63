package unity

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A project gives the files that a prefab names by guid.
type project struct {
	source *draft.Source
	draft  *draft.Draft
	budget serial.Budget
	// objects and metas have what each guid gave.
	objects map[string]parsed
	metas   map[string]*serial.Node
	// refusal is set once a limit has been passed.
	refusal error
}

type parsed struct {
	objects []*serial.Object
	err     error
}

func newProject(source *draft.Source, d *draft.Draft) *project {
	return &project{source: source, draft: d, objects: map[string]parsed{}, metas: map[string]*serial.Node{}}
}

// The guids of Unity's own resources.
const builtinDefaults, builtinExtras = "0000000000000000e000000000000000", "0000000000000000f000000000000000"

// isBuiltin reports whether a reference is to one of Unity's own resources.
func isBuiltin(ref serial.Ref) bool {
	return ref.GUID == builtinDefaults || ref.GUID == builtinExtras
}

func (p *project) locate(guid string) (string, error) {
	if p.source.Locate == nil {
		return "", errUnreadable
	}
	name, err := p.source.Locate(guid)
	return filepath.ToSlash(name), err
}

// nameOf gives a file's name without its folder or, if it is unknown, its guid.
func (p *project) nameOf(guid string) string {
	if name, err := p.locate(guid); err == nil {
		return path.Base(name)
	}
	return guid
}

func (p *project) endingOf(guid string) string { return strings.ToLower(path.Ext(p.nameOf(guid))) }

var (
	errUnreadable = errors.New("its file is not there, or cannot be read")
	errNotUnity   = errors.New("it is not one of Unity's text files")
)

// read gives the content of a texture or a model.
func (p *project) read(guid string) ([]byte, error) {
	return p.readBy(func(name string) ([]byte, bool) { return p.draft.ReadBinary(name) }, guid, "")
}

// text gives that of a text file, or with a suffix that of its neighbour, with "\n" between lines.
func (p *project) text(guid, suffix string) ([]byte, error) {
	text, err := p.readBy(p.draft.ReadText, guid, suffix)
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), err
}

func (p *project) readBy(read func(string) ([]byte, bool), guid, suffix string) ([]byte, error) {
	name, err := p.locate(guid)
	if err != nil {
		return nil, err
	}
	data, ok := read(name + suffix)
	switch {
	case !ok:
		return nil, errUnreadable
	case decode.IsLFSPointer(data):
		return nil, decode.ErrLFSPointer
	case serial.IsBinary(data):
		return nil, serial.ErrBinary
	}
	return data, nil
}

// objectsOf gives those of a prefab, a material or another of Unity's own files.
func (p *project) objectsOf(guid string) ([]*serial.Object, error) {
	found, known := p.objects[guid]
	if !known {
		var text []byte
		if text, found.err = p.text(guid, ""); found.err == nil {
			found.objects, found.err = p.parse(text)
		}
		p.objects[guid] = found
	}
	return found.objects, found.err
}

func (p *project) parse(text []byte) ([]*serial.Object, error) {
	if !serial.IsText(text) {
		return nil, errNotUnity
	}
	objects, err := serial.Parse(bytes.ToValidUTF8(text, []byte("\ufffd")), isRead, &p.budget)
	return objects, p.checkLimit(err)
}

func (p *project) checkLimit(err error) error {
	if errors.Is(err, serial.ErrTooManyValues) {
		p.refusal = err
	}
	return err
}

// isRead reports whether the fields of a type of object are needed.
func isRead(typeName string) bool {
	switch typeName {
	case "GameObject", "Transform", "RectTransform", "ParticleSystem", "ParticleSystemRenderer", "PrefabInstance", "Prefab", "Material", "Mesh":
		return true
	}
	return false
}

// object gives the fields of the object that a reference to another file points at.
func (p *project) object(ref serial.Ref, typeName string) (*serial.Node, error) {
	if isModel(p.endingOf(ref.GUID)) {
		return nil, errors.New("it lies within a model; extract it in Unity")
	}
	objects, err := p.objectsOf(ref.GUID)
	if err != nil {
		return nil, err
	}
	for _, o := range objects {
		if o.ID == ref.ID && o.Type == typeName {
			return o.Fields, nil
		}
	}
	return nil, fmt.Errorf("it holds no %s with the ID %d", typeName, ref.ID)
}

// importSettings gives those in a file's .meta under the name of its importer, or nil.
func (p *project) importSettings(guid, importer string) (*serial.Node, error) {
	meta, known := p.metas[guid]
	if !known {
		text, err := p.text(guid, ".meta")
		if err == nil {
			meta, err = serial.ParseMap(text, 1, &p.budget)
		}
		p.metas[guid] = meta
		if p.checkLimit(err) != nil {
			return nil, err
		}
	}
	return meta.Get(importer), nil
}
