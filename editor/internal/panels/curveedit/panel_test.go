package curveedit

import (
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/curveplot"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	opacity decl.Path = "emitters[0].opacityOverLife"
	size    decl.Path = "emitters[0].sizeOverLife"
)

// openPanel shows the panel on a new effect, whose opacity falls from 1 to 0.
func openPanel(t *testing.T, path decl.Path) (*panel, *workspace.Workspace) {
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	w := workspace.New(document.New())
	w.ChooseCurve(path)
	p := newPanel(w)
	test.NewTempWindow(t, p.content).Resize(fyne.NewSize(400, 300))
	return p, w
}

func (p *panel) at(time, value float64) fyne.PointEvent {
	return fyne.PointEvent{Position: positionOf(p.editor.View.Place(time, value))}
}

func (p *panel) press(at fyne.PointEvent) {
	p.plot.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary})
}

func (p *panel) click(at fyne.PointEvent) {
	p.press(at)
	p.plot.MouseUp(nil)
	p.plot.Tapped(&at)
}

func opacityOf(w *workspace.Workspace) curves.Curve { return w.Effect().Emitters[0].OpacityOverLife }

func TestDragShowsLiveAndUndoesAsOne(t *testing.T) {
	p, w := openPanel(t, opacity)
	p.press(fyne.PointEvent{Position: p.plot.spots()["key1"]})
	for _, value := range []float64{0.2, 0.6} {
		p.plot.Dragged(&fyne.DragEvent{PointEvent: p.at(1, value)})
		if got := opacityOf(w).At(1); got != value {
			t.Errorf("mid-drag the effect has %v, want %v", got, value)
		}
	}
	p.plot.DragEnd()
	w.Document().Undo()
	if got, shown := opacityOf(w).At(1), p.editor.Keys()[1].Value; got != 0 || shown != 0 || w.Document().CanUndo() {
		t.Errorf("one undo left %v in the effect and %v on the plot", got, shown)
	}
}

func TestKeyIsAddedTypedAndDeleted(t *testing.T) {
	p, w := openPanel(t, opacity)
	p.click(p.at(0.25, 0.2))
	p.click(p.at(0.25, 0.2))
	if got := opacityOf(w).At(0.25); got != 0.2 {
		t.Fatalf("a double click left %v there, want 0.2", got)
	}
	w.OfferKey(fyne.KeyReturn)
	window := widgets.CanvasOf(p.plot)
	test.Type(window.Focused(), "3*0,5")
	window.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if got := opacityOf(w).At(0.25); got != 1.5 || window.Overlays().Top() != nil {
		t.Errorf("typing gave %v, want 1.5 and the fields closed", got)
	}
	if !w.OfferKey(fyne.KeyDelete) || len(opacityOf(w).Keys) != 2 {
		t.Errorf("Delete left %v", opacityOf(w).Keys)
	}
	if !w.OfferKey(fyne.KeyDelete) || w.OfferKey(fyne.KeySpace) {
		t.Error("the plot must keep a second Delete from the emitter, and leave Space to play")
	}
}

func TestPerAxisSplitsAndJoins(t *testing.T) {
	p, w := openPanel(t, size)
	pick := func(shape string) {
		test.Tap(p.shapes)
		test.Tap(widgets.Named("curve.shape." + shape).(*curveplot.Thumbnail))
	}
	pick("Rise")
	test.Tap(p.perAxis)
	test.Tap(p.axisButtons[1])
	pick("Fall")
	if got := w.Effect().Emitters[0].SizeOverLife; !got.PerAxis || got.X.At(0.25) != 0.25 || got.Y.At(0.25) != 0.75 {
		t.Errorf("split: %+v", got)
	}
	test.Tap(p.perAxis)
	if got := w.Effect().Emitters[0].SizeOverLife; got.PerAxis || got.X.At(0.25) != 0.75 || !got.Y.IsZero() {
		t.Errorf("joined: %+v", got)
	}
}

func TestPanelOffersOnlyWhatApplies(t *testing.T) {
	p, w := openPanel(t, opacity)
	if p.title.Text != "Opacity over life" || p.perAxis.Visible() {
		t.Errorf("titled %q, with Per axis shown: %v", p.title.Text, p.perAxis.Visible())
	}
	w.Select(workspace.WholeEffect)
	if want := w.Effect().Emitters[0].Name + ": Opacity over life"; p.title.Text != want {
		t.Errorf("with the whole effect selected, titled %q, want %q", p.title.Text, want)
	}
	p.click(p.at(1, 0))
	w.Document().DeleteEmitter(0)
	if p.plot.Visible() || !p.absent.Visible() || w.OfferKey(fyne.KeyDelete) {
		t.Error("with no emitter, the plot is still there")
	}
}

func TestAxisGoesByTheKeysEnding(t *testing.T) {
	for _, c := range []struct{ key, label, title, axis string }{
		{"sizeOverLife", "Size", "Size over life", "life"},
		{"rateOverTime", "Rate over time", "Rate over time", "effect time"},
		{"sizeBySpeed", "Size", "Size by speed", "speed"},
		{"widthOverLength", "Width", "Width over length", "length"},
		{"falloff", "Falloff", "Falloff", "input"},
	} {
		s := curveSetting{setting: &decl.Setting{Key: c.key, Label: c.label}}
		if s.title() != c.title || s.axis().name != c.axis {
			t.Errorf("%s: %q along %q", c.key, s.title(), s.axis().name)
		}
	}
}

func TestUnsetOpacityAlongFadesOnATrailOnly(t *testing.T) {
	p, w := openPanel(t, "emitters[0].render.opacityOverLength")
	if got := p.current.title(); got != "Opacity over length" {
		t.Errorf("the title is %q", got)
	}
	for _, c := range []struct {
		mode string
		tail float64
	}{{"trail", 0}, {"ribbon", 1}, {"trail", 0}} {
		w.Document().Set("emitters[0].render.mode", c.mode)
		drawn := curves.Curve{Keys: p.editor.Keys()}
		for _, along := range []float64{0, 0.25, 1} {
			if got, want := drawn.At(along), 1+(c.tail-1)*along; got != want {
				t.Errorf("a %s is drawn at %v, %v along; want %v", c.mode, got, along, want)
			}
		}
	}
}

func TestAnUnsetCurveLiesWhereItChangesNothing(t *testing.T) {
	for key, want := range map[decl.Path]float64{
		"dragOverLife": 1, "velocityOverLife.x": 0, "render.erosionOverLife": 0, "render.additiveOverLife": 0,
	} {
		p, _ := openPanel(t, "emitters[0]."+key)
		if keys := p.editor.Keys(); keys[0].Value != want || keys[1].Value != want {
			t.Errorf("%s starts as %v, want it level at %v", key, keys, want)
		}
	}
}

const swing decl.Path = "emitters[0].orientationOverTime.z"

func TestTheFirstDragOfAnAngleReachesAQuarterTurnBack(t *testing.T) {
	p, w := openPanel(t, swing)
	to := p.at(1, -90)
	if to.Position.Y > p.plot.Size().Height {
		t.Fatalf("-90° lies off the plot, which shows %v", p.editor.View.Values)
	}
	p.press(fyne.PointEvent{Position: p.plot.spots()["key1"]})
	p.plot.Dragged(&fyne.DragEvent{PointEvent: to})
	if got := w.Effect().Emitters[0].OrientationOverTime.Z.At(1); math.Abs(got+90) > 2 {
		t.Errorf("the swing ends at %v°, want -90°", got)
	}
}

func TestAReadyShapeIsSizedForItsSetting(t *testing.T) {
	for _, c := range []struct {
		path             decl.Path
		multiplier, want float64
	}{{size, 1, 1}, {swing, 1, 180}, {swing, 45, 45}} {
		p, _ := openPanel(t, c.path)
		p.multiply(c.multiplier)
		p.replace(curves.Even(curves.Linear, 0, 1))
		if got := p.current.curves[0].At(1); got != c.want {
			t.Errorf("%s ×%v rises to %v, want %v", c.path, c.multiplier, got, c.want)
		}
	}
}

func TestTheClipboardKeysCarryACurveToAnotherSetting(t *testing.T) {
	p, w := openPanel(t, opacity)
	p.click(p.at(0.25, 0.2))
	w.OfferKey(command.KeyCopy)
	w.ChooseCurve(size)
	if !w.OfferKey(command.KeyPaste) || !slices.Equal(p.editor.Keys(), opacityOf(w).Keys) {
		t.Errorf("the size has %v, want the opacity's %v", p.editor.Keys(), opacityOf(w).Keys)
	}
	before := w.Effect()
	fyne.CurrentApp().Clipboard().SetContent("name: sparks")
	w.OfferKey(command.KeyPaste)
	if w.Effect() != before || w.Message().Level != workspace.Failure {
		t.Errorf("pasting what is no curve said %q", w.Message().Text)
	}
}

func TestTheDepthFollowsTheWidthUntilItIsEditedAndIsThenKept(t *testing.T) {
	p, w := openPanel(t, size)
	mode := effect.EmitterPath(0).Key("render.mode")
	w.Document().Set(mode, effect.RenderMesh)
	p.perAxis.OnTapped()
	grow, shrink := curves.Even(curves.Linear, 0, 1), curves.Even(curves.Linear, 1, 0)
	got := func() effect.AxisCurves { return w.Effect().Emitters[0].SizeOverLife }

	p.replace(grow)
	if !got().Z.IsZero() || p.editor.Curves()[2].At(0.25) != 0.25 {
		t.Errorf("after an edit of the width, the depth is %+v and is plotted as %+v", got().Z, p.editor.Curves()[2])
	}
	p.axisButtons[2].OnTapped()
	p.replace(shrink)
	w.Document().Set(mode, effect.RenderQuad)
	p.axisButtons[1].OnTapped()
	p.replace(grow)
	if all := got(); all.X.At(0.25) != 0.25 || all.Y.At(0.25) != 0.25 || all.Z.At(0.25) != 0.75 {
		t.Errorf("got %+v", all)
	}
}

func TestCurvesOfLayersAndRingsSayWhoseTheyAre(t *testing.T) {
	for key, want := range map[string]struct {
		title string
		unset float64
	}{
		"material.intensityOverLife":        {"Intensity over life", 1},
		"material.flow.strengthOverLife":    {"Flow strength over life", 1},
		"material.mask.uv.offsetOverLife.y": {"Mask offset y over life", 0},
		"render.ring.inner.radiusOverLife":  {"Inner radius over life", 1},
		"render.ring.arcOverLife":           {"Arc over life", 1},
	} {
		s, _ := curveSettingAt(document.New().Effect(), effect.EmitterPath(0).Key(key))
		if s.title() != want.title || s.unset.At(0.5) != want.unset {
			t.Errorf("%s is called %q and rests at %v, want %v", key, s.title(), s.unset.At(0.5), want)
		}
	}
}
