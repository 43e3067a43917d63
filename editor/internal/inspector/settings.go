package inspector

import (
	"reflect"

	"github.com/fxeditor/fxeditor/editor/internal/document"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
	"github.com/fxeditor/fxeditor/internal/decl"
)

// settings is what a form reads and edits.
type settings interface {
	find(path decl.Path) (*decl.Setting, reflect.Value, bool)
	// inactive says why a setting has no effect, or gives "".
	inactive(path decl.Path) string
	otherType(path decl.Path) bool
	// change makes edits as part of a gesture, or none of them if the result would be invalid.
	change(edits ...edit)
	endGesture()
}

// An edit is a new value for a setting, of the setting's own type.
type edit struct {
	path  decl.Path
	value any
}

// effectSettings are the settings of a document, for as long as it is the open one.
type effectSettings struct {
	w   *workspace.Workspace
	doc *document.Document
}

func (s effectSettings) find(path decl.Path) (*decl.Setting, reflect.Value, bool) {
	return decl.Find(s.doc.Effect(), path)
}

func (s effectSettings) inactive(path decl.Path) string { return decl.Inactive(s.doc.Effect(), path) }

func (s effectSettings) otherType(path decl.Path) bool { return decl.OtherType(s.doc.Effect(), path) }

func (s effectSettings) endGesture() { s.doc.EndGesture() }

func (s effectSettings) change(edits ...edit) {
	edited := s.doc.Effect()
	for _, e := range edits {
		// Typing or a file picker can outlast the setting, or the whole document.
		if _, _, ok := decl.Find(edited, e.path); !ok || s.doc != s.w.Document() {
			return
		}
		if index, ok := document.EmitterIndex(e.path); ok && e.path == document.EmitterPath(index).Key("name") {
			s.rename(index, e.value.(string))
			return
		}
		edited = decl.With(edited, e.path, e.value)
	}
	if problems := edited.Validate(); len(problems) > 0 {
		s.w.Report(workspace.Failure, "Not changed: "+problems[0].Error())
		return
	}
	s.doc.Replace(edits[0].path, edited)
}

// rename goes through the document, which keeps the particles as they are.
func (s effectSettings) rename(index int, name string) {
	if err := s.doc.RenameEmitter(index, name); err != nil {
		s.w.Report(workspace.Failure, "Not renamed: "+err.Error())
	}
}
