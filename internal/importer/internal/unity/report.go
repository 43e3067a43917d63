package unity

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A report gathers each kind of loss with the names of the GameObjects that it befell.
type report struct {
	kinds []draft.Note
	names map[draft.Note][]string
}

func (r *report) add(name string, kind draft.Note) {
	const enough = limits.UnitySystems
	known := r.names[kind]
	if len(r.kinds) > limits.ImportNotes || len(known) == enough || slices.Contains(known, name) {
		return
	}
	if known == nil {
		r.kinds = append(r.kinds, kind)
	}
	r.names[kind] = append(known, name)
}

// writeTo gives a draft one line for each kind.
func (r *report) writeTo(d *draft.Draft) {
	const named = 5
	for _, kind := range r.kinds {
		names := r.names[kind]
		list := strings.Join(names, ", ")
		if len(names) > named {
			list = fmt.Sprintf("%s and %d more", strings.Join(names[:named-1], ", "), len(names)-named+1)
		}
		d.Note(kind.Verdict, list+": "+kind.Setting, "%s", kind.Why)
	}
}

// note reports a loss. All systems with the same verdict, setting and reason share one line.
func (c *conversion) note(s *system, verdict draft.Verdict, setting, format string, args ...any) {
	c.report.add(s.name, draft.Note{Verdict: verdict, Setting: setting, Why: fmt.Sprintf(format, args...)})
}

// noteComponent reports one that is no particle system, unless it is switched off or has no part in what is seen and heard.
func (c *conversion) noteComponent(owner string, o *serial.Object) {
	unseen := []string{"ParticleSystemRenderer", "MeshFilter", "CanvasRenderer"}
	if isTransform(o) || slices.Contains(unseen, o.Type) || strings.Contains(o.Type, "Collider") || o.Fields.Get("m_Enabled").IntOr(1) == 0 {
		return
	}
	kind := draft.Note{Verdict: draft.LeftOut, Setting: o.Type, Why: "only particle systems are imported"}
	if o.Type == "MonoBehaviour" {
		kind.Why = "scripts are not run"
	}
	c.report.add(owner, kind)
}
