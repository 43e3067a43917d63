package unity

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/guids"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A report gathers each kind of loss with the names of the GameObjects that it befell.
type report struct {
	kinds []draft.Note
	names map[draft.Note][]string
	// components are the types that are not particle systems, and strayMaterials the guids that a prefab outside its project lacks.
	components, strayMaterials []string
}

func (r *report) add(name string, kind draft.Note) {
	const enough = limits.UnitySystems
	kind = r.merged(kind)
	known := r.names[kind]
	if len(r.kinds) > limits.ImportNotes || len(known) == enough || slices.Contains(known, name) {
		return
	}
	if known == nil {
		r.kinds = append(r.kinds, kind)
	}
	r.names[kind] = append(known, name)
}

// merged gives the line of a missing file that has several uses, which then tells what became of each.
func (r *report) merged(kind draft.Note) draft.Note {
	cause, instead, found := strings.Cut(kind.Why, "; ")
	i := slices.IndexFunc(r.kinds, func(k draft.Note) bool {
		return k.Verdict == draft.Missing && k.Setting == kind.Setting && strings.HasPrefix(k.Why, cause+"; ")
	})
	if kind.Verdict != draft.Missing || !found || i < 0 {
		return kind
	}
	if before := r.kinds[i]; !strings.Contains(before.Why, instead) {
		r.kinds[i].Why += ", or " + instead
		r.names[r.kinds[i]] = r.names[before]
		delete(r.names, before)
	}
	return r.kinds[i]
}

// These lines get their words once all is counted.
var (
	otherComponents = draft.Note{Verdict: draft.LeftOut, Why: "only particle systems are imported"}
	strayMaterials  = draft.Note{Verdict: draft.Missing, Setting: "Material"}
)

// writeTo gives a draft one line for each kind.
func (r *report) writeTo(d *draft.Draft) {
	const named = 5
	for _, kind := range r.kinds {
		names := r.names[kind]
		list := strings.Join(names, ", ")
		if len(names) > named {
			list = fmt.Sprintf("%s and %d more", strings.Join(names[:named-1], ", "), len(names)-named+1)
		}
		switch kind {
		case otherComponents:
			kind.Setting = strings.Join(r.components, ", ")
		case strayMaterials:
			count := fmt.Sprintf("%d materials were", len(r.strayMaterials))
			if len(r.strayMaterials) == 1 {
				count = "1 material was"
			}
			kind.Why = count + " not found. Open the prefab where it lies in its Unity project"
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
	if r := &c.report; !slices.Contains(r.components, o.Type) && len(r.components) < limits.ImportNotes {
		r.components = append(r.components, o.Type)
	}
	c.report.add(owner, otherComponents)
}

// noteMaterial reports one that cannot be had. Those of a prefab outside its project share a line.
func (c *conversion) noteMaterial(s *system, guid string, err error) {
	if !c.project.source.Stray || !errors.Is(err, guids.ErrAbsent) {
		c.note(s, draft.Missing, "the material "+c.project.nameOf(guid), "%v; a soft dot stands in", err)
		return
	}
	if !slices.Contains(c.report.strayMaterials, guid) {
		c.report.strayMaterials = append(c.report.strayMaterials, guid)
	}
	c.report.add(s.name, strayMaterials)
}
