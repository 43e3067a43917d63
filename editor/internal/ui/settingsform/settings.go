package settingsform

import (
	"path/filepath"
	"reflect"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/multiedit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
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
	// cancelGesture takes back the changes since the last gesture ended.
	cancelGesture()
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

// otherType is also true of a setting that one of the selected rows lacks.
func (s effectSettings) otherType(path decl.Path) bool {
	return decl.OtherType(s.doc.Effect(), path) || !s.rows().Share(s.doc.Effect(), path)
}

// rows gives the selected rows, while the document is the open one.
func (s effectSettings) rows() multiedit.Rows {
	if s.doc != s.w.Document() {
		return nil
	}
	return s.w.SelectedRows()
}

func (s effectSettings) endGesture() { s.doc.EndGesture() }

func (s effectSettings) cancelGesture() { s.doc.CancelGesture() }

// change makes each edit of the main row in the other selected rows too.
func (s effectSettings) change(edits ...edit) {
	var all []edit
	for _, e := range edits {
		for _, path := range s.rows().Paths(s.doc.Effect(), e.path) {
			all = append(all, edit{path, e.value})
		}
	}
	s.changeApart(all...)
}

func (s effectSettings) changeApart(edits ...edit) {
	edited := s.doc.Effect()
	for _, e := range edits {
		// Typing or a file picker can outlast the setting, or the whole document.
		if _, _, ok := decl.Find(edited, e.path); !ok || s.doc != s.w.Document() {
			return
		}
		if s.rename(e) {
			return
		}
		edited = refitRetypedForce(s.w, withDependentEdits(e.appliedTo(edited), e.path), e.path)
		edited = refitRetypedCollider(s.w, edited, e.path)
		edited = document.WithBirthsForEvent(s.doc.Effect(), edited, e.path)
	}
	s.doc.Replace(edits[0].path, edited)
}

// appliedTo makes the edit. A change of type also drops the settings that only the old type had,
// and unbinds what followed a parameter.
func (e edit) appliedTo(fx *effect.Effect) *effect.Effect {
	if s, old, _ := decl.Find(fx, e.path); !isType(s) || old.Interface() == e.value {
		return decl.With(fx, e.path, e.value)
	}
	if index, ok := e.path.IndexIn(document.ParametersPath); ok {
		fx = document.WithoutBindings(fx, index)
	}
	fx = decl.With(fx, e.path, e.value)
	section, _, _ := decl.Find(fx, e.path.Parent())
	for _, s := range section.Fields {
		if at := e.path.Parent().Key(s.Key); decl.OtherType(fx, at) {
			fx = decl.WithValue(fx, at, s.Default())
		}
	}
	return fx
}

// rename reports whether e is the name of an emitter or a parameter. Those go through the document,
// which keeps the particles and the references as they are.
func (s effectSettings) rename(e edit) bool {
	for list, rename := range map[decl.Path]func(int, string) error{
		document.EmittersPath: s.doc.RenameEmitter, document.ParametersPath: s.doc.RenameParameter,
	} {
		if index, ok := e.path.IndexIn(list); ok && e.path == list.Index(index).Key("name") {
			if err := rename(index, e.value.(string)); err != nil {
				s.w.Report(workspace.Failure, "Not renamed: "+err.Error())
			}
			return true
		}
	}
	return false
}

// withDependentEdits changes the settings that depend on the one edited at path. A hold is shortened to fit
// the duration, a parameter's value and bounds are kept consistent, a perspective camera is dropped in 2D,
// and an export's file extension follows its format.
func withDependentEdits(fx *effect.Effect, path decl.Path) *effect.Effect {
	if path == "dimensions" && fx.Dimensions == 2 && fx.Camera != nil && fx.Camera.Height == 0 {
		return decl.With(fx, "camera", (*effect.Camera)(nil))
	}
	if index, ok := path.IndexIn(document.ExportsPath); ok && path == path.Parent().Key("format") && fx.Exports[index].Path != "" {
		x := fx.Exports[index]
		if _, known := export.FormatOf(x.Path); known {
			x.Path = strings.TrimSuffix(x.Path, filepath.Ext(x.Path))
		}
		return decl.With(fx, path.Parent().Key("path"), x.Path+export.Format(x.Format).Ending())
	}
	if path == "duration" && fx.Hold != nil && fx.Hold.End > fx.Duration {
		hold := *fx.Hold
		if hold.Start >= fx.Duration {
			hold.Start = fx.Duration * hold.Start / hold.End
		}
		hold.End = fx.Duration
		return decl.With(fx, "hold", &hold)
	}
	index, ok := path.IndexIn(document.ParametersPath)
	if !ok {
		return fx
	}
	p := fx.Parameters[index]
	at := document.ParametersPath.Index(index)
	if path == at.Key("value") {
		p.Min = min(p.Min, p.Value)
		p.Max = max(p.Max, p.Value)
	} else {
		p.Value = min(max(p.Value, p.Min), p.Max)
	}
	return decl.With(fx, at, p)
}
