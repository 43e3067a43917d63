package settingsform

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// foldedRig has room for every line, with the groups as a user first finds them.
func foldedRig(t *testing.T, emitter string) *rig { return newRig(t, tall-1, emitter) }

func TestSpareSettingsFoldAway(t *testing.T) {
	for name, c := range map[string]struct{ emitter, script, shown, folded string }{
		"seldom used":      {"", "", "rate capacity bursts", "minAlive overflow palette shape.spread"},
		"changed":          {"minAlive: 3, shape: {spread: 9}", "", "minAlive shape.spread", "overflow"},
		"no effect yet":    {"", "", "frameSequence", "frameDuration shape.toward"},
		"has an effect":    {"frameSequence: [0], shape: {direction: fixed}", "", "frameDuration shape.toward", "frameLoop"},
		"in a list's item": {"forces: [{}, {octaves: 2}]", "", "forces[0].strength forces[1].octaves", "forces[0].octaves forces[1].volume"},
		"unfolded":         {"", "group.Emission.more", "minAlive overflow", "palette"},
		"folded again":     {"", "group.Emission.more; minAlive=3; group.Emission.more", "minAlive", "overflow"},
		"reset":            {"minAlive: 3", "minAlive>Reset", "minAlive", "overflow"},
		"reset and folded": {"minAlive: 3", "minAlive>Reset; group.Emission.more; group.Emission.more", "rate", "minAlive"},
	} {
		t.Run(name, func(t *testing.T) {
			r := foldedRig(t, c.emitter)
			if c.script != "" {
				r.do(c.script)
			}
			for _, row := range strings.Fields(c.shown + " " + c.folded) {
				if want := slices.Contains(strings.Fields(c.shown), row); r.has(row+".label") != want {
					t.Errorf("%s shown: %v, want %v", row, !want, want)
				}
			}
		})
	}
}

func TestFoldCountsAndNamesWhatItHides(t *testing.T) {
	r := foldedRig(t, "thrust: 1")
	more := r.control("group.Motion.more").(*widgets.Button)
	if more.Text() != "4 more" || more.Help != "Show Velocity, Gravity space, Top speed, Inherit." {
		t.Errorf("%q: %q", more.Text(), more.Help)
	}
}

func TestRowDraggedThroughItsDefaultStays(t *testing.T) {
	r := foldedRig(t, "thrust: 0.1")
	field := r.control("thrust")
	dragBy(field, -10)
	if r.emitter().Thrust.Min != 0 || r.list.built["thrust"] != field {
		t.Errorf("at %v the field is %v", r.emitter().Thrust, r.list.built["thrust"])
	}
}

func TestUnfoldingOutlastsTheSelectionAndAKeptRowDoesNot(t *testing.T) {
	r := foldedRig(t, "thrust: 1")
	r.do("group.Emission.more; thrust>Reset")
	r.w.Select(1)
	r.w.Select(0)
	if !r.has("minAlive") || r.has("thrust") {
		t.Errorf("least alive shown: %v, thrust shown: %v", r.has("minAlive"), r.has("thrust"))
	}
}

func TestFoldedSettingIsReached(t *testing.T) {
	for name, reach := range map[string]func(*rig){
		"search": func(r *rig) { r.Search("least") },
		"link":   func(r *rig) { r.w.Reveal("emitters[0].minAlive") },
		"undo": func(r *rig) {
			r.w.Document().Set("emitters[0].minAlive", 3)
			r.w.Select(1)
			r.w.Document().Undo()
		},
	} {
		r := foldedRig(t, "")
		reach(r)
		if !r.has("minAlive") || r.has("overflow") {
			t.Errorf("%s: least alive shown: %v, its neighbour: %v", name, r.has("minAlive"), r.has("overflow"))
		}
	}
}

func TestEverydayGroupsComeFirstAndFitTheWindow(t *testing.T) {
	r := newRig(t, 846, "shape: {type: cone}, texture: 'builtin:flame', frames: {columns: 4, rows: 4}, frameSequence: [0, 1]")
	var got []string
	for _, g := range r.form.groups()[:11] {
		got = append(got, g.name)
	}
	const want = "Emission, Shape, Particle, Motion, Over life, Texture and frames, Forces, Collision, Sub-emitters, Rendering, Material"
	if strings.Join(got, ", ") != want || !r.inView("frameSequence") {
		t.Errorf("groups %v; the sequence in view: %v", got, r.inView("frameSequence"))
	}
}
