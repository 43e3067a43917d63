package settingsform

import (
	"reflect"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// weather declares settings that the editor has never heard of.
type weather struct {
	Winds []wind `key:"winds" group:"Air" help:"What blows."`
}

type wind struct {
	Type  string        `key:"type" choices:"breeze whirl" help:"Its kind."`
	Force effect.Number `key:"force" help:"How hard."`
	Axis  effect.Vector `key:"axis" when:"type=whirl" help:"What it turns about."`
}

var _ = decl.Declare[weather](nil)

type weatherSettings struct{ now *weather }

func (s *weatherSettings) find(path decl.Path) (*decl.Setting, reflect.Value, bool) {
	return decl.Find(s.now, path)
}
func (s *weatherSettings) inactive(path decl.Path) string { return decl.Inactive(s.now, path) }
func (s *weatherSettings) otherType(path decl.Path) bool  { return decl.OtherType(s.now, path) }
func (s *weatherSettings) cancelGesture()                 {}
func (s *weatherSettings) endGesture()                    {}
func (s *weatherSettings) change(edits ...edit) {
	s.now = decl.With(s.now, edits[0].path, edits[0].value)
}

func TestNewTypedListNeedsNoEditorCode(t *testing.T) {
	r, s := newRig(t, tall, ""), &weatherSettings{&weather{}}
	r.form.settings, r.form.root = s, ""
	r.update()
	r.do("group.Air; winds.start; menu.Breeze; winds.add; menu.Whirl; winds[1].axis.y=1; winds[0].force=3")
	want := []wind{{Type: "breeze", Force: effect.Constant(3)}, {Type: "whirl", Axis: effect.Vector{Y: effect.Constant(1)}}}
	if !slices.Equal(s.now.Winds, want) || r.has("winds[0].axis.y") {
		t.Errorf("got %+v, want %+v and no axis for a breeze", s.now.Winds, want)
	}
	if heading, field := r.label("winds[1].heading"), r.label("winds[1].force"); heading.text != "Whirl" || field.indent <= heading.indent {
		t.Errorf("heading %+v over %+v", heading, field)
	}
	r.do("winds[0].remove; group.Air")
	if got := r.control("group.Air").(*headerBar).summary; !slices.Equal(s.now.Winds, want[1:]) || got != "whirl" {
		t.Errorf("left %+v, summed up as %q", s.now.Winds, got)
	}
}
