package emitters

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const fourRows = "[{name: a}, {name: b}, {name: c}, {name: d}]"

func click(p *Panel, index int, held fyne.KeyModifier) {
	p.rows[index].MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary, Modifier: held})
	p.rows[index].Tapped(&fyne.PointEvent{AbsolutePosition: fyne.NewPos(0, p.rowTop(index))})
}

func selected(p *Panel) string {
	var names []string
	for _, row := range slices.Sorted(slices.Values(p.ws.SelectedRows())) {
		names = append(names, p.ws.Effect().Emitters[row].OwnName())
	}
	return strings.Join(names, ", ")
}

func TestClicksWithCtrlAndShiftSelectSeveral(t *testing.T) {
	p, _ := panelWith(t, fourRows)
	for _, step := range []struct {
		row  int
		held fyne.KeyModifier
		want string
	}{
		{1, 0, "b"}, {3, fyne.KeyModifierShift, "b, c, d"}, {0, fyne.KeyModifierShift, "a, b"},
		{3, fyne.KeyModifierControl, "a, b, d"}, {1, fyne.KeyModifierControl, "a, d"}, {0, 0, "a"}, {0, fyne.KeyModifierControl, "a"},
	} {
		if click(p, step.row, step.held); selected(p) != step.want {
			t.Fatalf("%+v selects %s", step, selected(p))
		}
	}
}

func TestAGroupAndItsMembersAreNeverBothSelected(t *testing.T) {
	p, _ := panelWith(t, fourRows)
	p.group([]int{1, 2}) // a, group, b, c, d
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { p.ws.ToggleSelected(2) }, "b"}, {p.ws.SelectAll, "b, c"}, {p.ws.SelectAll, "a, group, d"},
		{func() { p.ws.Select(0); p.ws.ExtendSelection(2) }, "a, b"}, {func() { p.ws.ToggleFold(1) }, "a, group"},
	} {
		if step.do(); selected(p) != step.want {
			t.Fatalf("%s are selected, want %s", selected(p), step.want)
		}
	}
}

func TestActionsTakeTheWholeSelectionInOneStep(t *testing.T) {
	for name, c := range map[string]struct {
		do              func(*Panel)
		rows, selection string
	}{
		"delete":    {(*Panel).Delete, "b, d", "b"},
		"duplicate": {(*Panel).Duplicate, "a, a 2, b, c, c 2, d", "a 2, c 2"},
		"group":     {(*Panel).Group, "group, >a, >c, b, d", "group"},
		"move down": {func(p *Panel) { p.Move(1) }, "b, a, d, c", "a, c"},
		"move up":   {func(p *Panel) { p.Move(-1) }, "a, c, b, d", "a, c"},
		"paste":     {func(p *Panel) { p.Copy(); p.Paste() }, "a, a 2, c 2, b, c, d", "a 2, c 2"},
		"drag":      {func(p *Panel) { p.dragRow(0, 9*rowPitch); p.dropRow() }, "b, d, a, c", "a, c"},
		"rename":    {func(p *Panel) { p.rows[2].rename("z") }, "a, b, z, d", "a, z"},
	} {
		t.Run(name, func(t *testing.T) {
			p, _ := panelWith(t, fourRows)
			p.ws.SelectRows(0, 2)
			if c.do(p); outline(p) != c.rows || selected(p) != c.selection {
				t.Errorf("%s, with %s selected", outline(p), selected(p))
			}
			if p.ws.Document().Undo(); outline(p) != "a, b, c, d" || selected(p) != "a, c" {
				t.Errorf("undo gives %s, with %s selected", outline(p), selected(p))
			}
		})
	}
}

func TestCopiesSetOffEachOther(t *testing.T) {
	p, _ := panelWith(t, "[{name: rocket, subEmitters: [{emitter: star}]}, {name: star}]")
	p.ws.SelectAll()
	if p.Duplicate(); outline(p) != "rocket, >star death, rocket 2, >star 2 death" {
		t.Error(outline(p))
	}
}

func TestMuteTakesTheSelectionAlong(t *testing.T) {
	p, _ := panelWith(t, fourRows)
	p.ws.ToggleMute(2)
	p.ws.SelectRows(0, 2, 3)
	if p.ws.ToggleMute(0); !p.ws.IsMuted(0) || p.ws.IsMuted(1) || !p.ws.IsMuted(2) || !p.ws.IsMuted(3) {
		t.Error("a, c and d should be muted")
	}
}

func TestBrightnessKeepsEachHue(t *testing.T) {
	p, _ := panelWith(t, "[{name: a, tint: '#c8500080'}, {name: b, tint: '#002850'}, {name: c}]")
	for percent, want := range map[float64][3]color.NRGBA{
		50:  {{100, 40, 0, 0x80}, {0, 20, 40, 255}, {255, 255, 255, 255}},
		200: {{255, 102, 0, 0x80}, {0, 80, 160, 255}, {255, 255, 255, 255}},
	} {
		p.preview(BrightnessOf(0, 1), percent)
		for i, e := range p.ws.Effect().Emitters {
			if e.Tint.From != want[i] {
				t.Errorf("at %v%%, %s is %v", percent, e.Name, e.Tint.From)
			}
		}
	}
}
