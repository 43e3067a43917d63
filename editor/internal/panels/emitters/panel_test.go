package emitters

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

func panelWith(t *testing.T, emitters string) (*Panel, fyne.Window) {
	test.NewTempApp(t)
	doc := document.New()
	doc.DeleteEmitter(0)
	if _, err := doc.Paste(document.EmittersPath, emitters); err != nil {
		t.Fatal(err)
	}
	p := New(workspace.New(doc))
	window := test.NewTempWindow(t, p.Content)
	window.Resize(fyne.NewSize(230, 240))
	return p, window
}

func outline(p *Panel) string {
	var lines []string
	for _, i := range p.tree.Order {
		b := p.tree.Nodes[i]
		lines = append(lines, strings.TrimSpace(strings.Repeat(">", b.Depth)+p.ws.Effect().Emitters[i].OwnName()+" "+string(b.Event)))
	}
	return strings.Join(lines, ", ")
}

func TestChildrenStayUnderTheirParentThroughADrag(t *testing.T) {
	p, _ := panelWith(t, "[{name: pop}, {name: rocket, subEmitters: [{emitter: star}]}, {name: glow}, {name: star, subEmitters: [{emitter: pop, event: birth}]}]")
	if got := outline(p); got != "rocket, >star death, >>pop birth, glow" {
		t.Fatal(got)
	}
	glow := p.rows[2]
	glow.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(0, -2.9*rowPitch)}})
	glow.DragEnd()
	if got := outline(p); got != "glow, rocket, >star death, >>pop birth" {
		t.Error(got)
	}
}

func TestALongListHasRowsOnlyForWhatIsInView(t *testing.T) {
	var text strings.Builder
	for i := range 500 {
		fmt.Fprintf(&text, "- name: e%d\n", i)
	}
	p, _ := panelWith(t, text.String())
	p.ws.Select(499)
	if len(p.rows) > 12 || p.rows[495] == nil {
		t.Errorf("%d rows, with the one for 495 %v", len(p.rows), p.rows[495])
	}
}

func TestAnAdjustmentShowsAtOnceAndIsOneStep(t *testing.T) {
	p, window := panelWith(t, "{name: a, size: 2}")
	var sizes []float64
	note := func() { sizes = append(sizes, p.ws.Effect().Emitters[0].Size.X.Min) }
	p.Adjust(Scale)
	for _, factor := range []float64{3, 5} {
		p.preview(Scale, factor)
		note()
	}
	window.Canvas().Overlays().Top().(*widgets.Popover).Close()
	p.ws.Document().CancelGesture() // It would take back a gesture that closing had not ended.
	note()
	p.ws.Document().Undo()
	note()
	if want := []float64{6, 10, 10, 2}; !slices.Equal(sizes, want) {
		t.Errorf("sizes %v, want %v", sizes, want)
	}
}

func TestAnAdjustmentCanBeTypedWithoutAClick(t *testing.T) {
	p, window := panelWith(t, "{name: a, size: 2}")
	p.Adjust(Scale)
	window.Canvas().Overlays().Top().(*widgets.Popover).OnKey(fyne.Key3)
	field := window.Canvas().Focused()
	if field == nil {
		t.Fatal("a digit did not begin typing")
	}
	field.TypedRune('3')
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if got := p.ws.Effect().Emitters[0].Size.X.Min; got != 6 {
		t.Errorf("size %v, want 6", got)
	}
}

func TestWaitingForATriggerIsOneStepAndOffersTheLastName(t *testing.T) {
	p, window := panelWith(t, "[{name: a, bursts: [{trigger: boom}]}, {name: b, bursts: [{count: 1}, {time: 0.2}]}]")
	p.ws.Select(1)
	before := p.ws.Effect()
	p.AskTrigger()
	window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if got := p.ws.Effect().Emitters[1].Bursts; got[0].Trigger != "boom" || got[1].Trigger != "boom" || window.Canvas().Overlays().Top() != nil {
		t.Errorf("bursts %v, with %v on top", got, window.Canvas().Overlays().Top())
	}
	p.ws.Document().Undo()
	if p.ws.Effect() != before {
		t.Error("undo left a change")
	}
}

func TestALoopsEndlessBurstFiresOnceForATrigger(t *testing.T) {
	p, _ := panelWith(t, "[{name: a, bursts: [{interval: 1, cycles: infinite}, {interval: 0.1, cycles: 3}]}]")
	p.ws.Document().Set("loop", true)
	p.ws.Select(0)
	p.waitFor("hit")
	if got := p.ws.Effect().Emitters[0].Bursts; got[0].Cycles != 1 || got[0].Interval != 0 || got[1].Cycles != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestARowIsMarkedWhileItsEmitterHasAWarning(t *testing.T) {
	p, _ := panelWith(t, "[{name: a}, {name: b}]")
	p.ws.SetEmitterWarnings(map[string]string{"b": "b is full"})
	if a, b := p.rows[0], p.rows[1]; a.warning.Text != "" || b.warning.Text != "!" || b.Help != "Warning: b is full" {
		t.Errorf("marks %q and %q, help %q", a.warning.Text, b.warning.Text, b.Help)
	}
	p.ws.SetEmitterWarnings(nil)
	if p.rows[1].warning.Text != "" {
		t.Error("the mark stayed")
	}
}
