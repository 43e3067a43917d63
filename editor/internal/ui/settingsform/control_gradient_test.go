package settingsform

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func (r *rig) expectText(want ...string) {
	r.t.Helper()
	text := string(new(effect.File).Bytes(r.w.Effect()))
	for _, part := range want {
		if !strings.Contains(text, part) {
			r.t.Fatalf("no %s in\n%s", part, text)
		}
	}
}

func TestAGradientBecomesTwoAndKeepsTheChosenOne(t *testing.T) {
	r := newRig(t, tall, "colorOverLife: ['#f00', '#00f']")
	r.do("colorOverLife>Between two gradients; colorOverLife.other>Reverse")
	r.expectText(`{between: [[[0, "#ff0000"], [1, "#0000ff"]], [[0, "#0000ff"], [1, "#ff0000"]]]}`)
	r.do("colorOverLife.other>Between two gradients")
	r.expectText(`colorOverLife: [[0, "#0000ff"], [1, "#ff0000"]]`)
	r.w.Document().Undo()
	r.do("colorOverLife.other>Clear")
	r.expectText(`colorOverLife: [[0, "#ff0000"], [1, "#0000ff"]]`)
}

func TestAStopIsBoundRecolouredCopiedAndUnbound(t *testing.T) {
	r := newRig(t, tall, "colorOverLife: ['#f00', '#00f']")
	r.do("colorOverLife; gradient.parameter; menu.New parameter from this value")
	r.expectText(`[[0, {param: colorOverLife}], [1, "#0000ff"]]`, `color: "#ff0000"`)
	r.do("color.hex=#0f0")
	r.expectText(`[[0, {param: colorOverLife}], [1, "#0000ff"]]`, `color: "#00ff00"`)

	const path = "emitters[0].colorOverLife"
	other := document.New()
	if _, err := other.Paste(path, r.w.Document().Copy(path)); err != nil || len(other.Effect().Parameters) != 1 {
		t.Errorf("pasting gave %v, and the parameters %+v", err, other.Effect().Parameters)
	}

	r.do("gradient.parameter; menu.Unbind")
	r.expectText(`[[0, "#00ff00"], [1, "#0000ff"]]`)
	for range 3 {
		r.w.Document().Undo()
	}
	if fx := r.w.Effect(); len(fx.Parameters) > 0 || r.w.Document().CanUndo() {
		t.Errorf("three undos left\n%s", new(effect.File).Bytes(fx))
	}
}

func TestACurveBecomesTwoFromItsRow(t *testing.T) {
	r := newRig(t, tall, "opacityOverLife: [1, 0]")
	r.do("opacityOverLife>Between two curves; sizeOverLife>Between two curves")
	r.expectText("opacityOverLife: {between: [[[0, 1], [1, 0]], [[0, 0.5], [1, 0]]]}", "sizeOverLife: {between: [[[0, 1], [1, 1]], [[0, 0.5], [1, 0.5]]]}")
}

func TestOneAxisOfAVectorIsBound(t *testing.T) {
	r := newRig(t, tall, "velocity: {x: 1, y: 2}, gravity: {y: -9}")
	r.do("velocity.y>New parameter from y; gravity.y>Bind y to velocityY")
	r.expectText("velocity: {x: 1, y: {param: velocityY}}", "gravity: {y: {param: velocityY, from: 0, to: -9}}")
	r.do("velocity.y.parameter; menu.Unbind")
	r.expectText("velocity: {x: 1, y: 2}")
}
