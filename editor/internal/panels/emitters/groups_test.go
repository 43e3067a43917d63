package emitters

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// dragTo takes a row to so many lines down the list.
func dragTo(p *Panel, index int, lines float32) {
	r := p.rows[index]
	r.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(0, (lines+1)*rowPitch-1-r.Position().Y)}})
}

func TestADragGroupsOrMovesByWhereItEnds(t *testing.T) {
	const rows = "[{name: a, subEmitters: [{emitter: pop}]}, {name: pop}, {name: g, emitters: [{name: b}, {name: c}]}, {name: d}]"
	const same = "a, >pop death, g, >b, >c, d"
	for name, c := range map[string]struct {
		row   int
		lines float32
		want  string
	}{
		"onto an emitter":            {5, 0.5, "group, >a, >>pop death, >d, g, >b, >c"},
		"onto a member":              {5, 3.5, "a, >pop death, g, >group, >>b, >>d, >c"},
		"onto a group":               {0, 2.5, "g, >b, >c, >a, >>pop death, d"},
		"first in a group":           {5, 2.9, "a, >pop death, g, >d, >b, >c"},
		"last in a group":            {5, 4.9, "a, >pop death, g, >b, >c, >d"},
		"out, just below its group":  {4, 5.1, "a, >pop death, g, >b, c, d"},
		"out, past the end":          {3, 9, "a, >pop death, g, >c, d, b"},
		"a group with its members":   {2, 0.1, "g, >b, >c, a, >pop death, d"},
		"a group into itself":        {2, 3.5, same},
		"a child into another group": {1, 3.1, "a, g, >pop death, >b, >c, d"},
		"a child from its parent":    {1, 9, same},
		"among another's children":   {5, 1.1, "a, >pop death, d, g, >b, >c"},
	} {
		t.Run(name, func(t *testing.T) {
			p, _ := panelWith(t, rows)
			dragTo(p, c.row, c.lines)
			p.rows[c.row].DragEnd()
			if got := outline(p); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestEscapeCancelsADrag(t *testing.T) {
	p, _ := panelWith(t, "[{name: a}, {name: b}]")
	dragTo(p, 1, 0.5)
	marked := p.marks.frame.Visible()
	p.ws.OfferKey(fyne.KeyEscape)
	dragTo(p, 1, 0.5)
	p.rows[1].DragEnd()
	if got := outline(p); got != "a, b" || !marked || p.marks.frame.Visible() {
		t.Errorf("got %s, with the mark shown %v and then %v", got, marked, p.marks.frame.Visible())
	}
}

func TestALinksMembersStayAsTheirFileHasThem(t *testing.T) {
	p, _ := panelWith(t, "[{name: a}]")
	source := effect.New()
	source.Emitters = []effect.Emitter{effect.NewEmitter("x"), effect.NewEmitter("y")}
	if _, err := p.ws.Document().InsertEmitters(document.LastSlot(p.ws.Effect(), -1), []effect.Emitter{effect.NewLink("hit", "hit.fx.yaml", source)}); err != nil {
		t.Fatal(err)
	}
	for _, drag := range []struct {
		row   int
		lines float32
	}{{2, 0.1}, {0, 2.5}, {0, 3.1}} {
		p.ws.Report(0, "")
		dragTo(p, drag.row, drag.lines)
		p.rows[drag.row].DragEnd()
		if got, said := outline(p), p.ws.Message().Text; got != "a, hit, >x, >y" || !strings.Contains(said, "hit.fx.yaml") {
			t.Errorf("after %v: %s, and it said %q", drag, got, said)
		}
	}
	p.ws.Select(2)
	p.Delete()
	if got := p.ws.Effect().Emitters[1].Overrides; len(got) != 1 || got[0].Key != "x.enabled" || !strings.Contains(p.ws.Message().Text, "override") {
		t.Errorf("overrides %v, and it said %q", got, p.ws.Message().Text)
	}
}

func TestAFoldedGroupStandsForItsMembers(t *testing.T) {
	p, _ := panelWith(t, "[{name: g, emitters: [{name: a}, {name: b}]}, {name: c}]")
	p.ws.SetCounts([]int{0, 3, 4, 5})
	p.ws.SetEmitterWarnings(map[string]string{"g/b": "full"})
	p.ws.Select(2)
	p.ws.ToggleFold(0)
	if g := p.rows[0]; outline(p) != "g, c" || p.ws.Selected() != 0 || g.count.Text != "7" || g.Help != "Warning: full" {
		t.Errorf("%s with %d selected; the group counts %s, with the help %q", outline(p), p.ws.Selected(), g.count.Text, g.Help)
	}
	p.ws.Reveal("emitters[1].rate")
	if got := outline(p); got != "g, >a, >b, c" {
		t.Errorf("revealing a member leaves %s", got)
	}
}
