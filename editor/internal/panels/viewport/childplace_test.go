package viewport

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestALifeChildsHandlesStandWhereItsParentIsBorn(t *testing.T) {
	// A unit is 100 pixels, and the origin is at 400, 200.
	p := withGroup(t, `{name: a, position: {x: 1}, subEmitters: [{emitter: b, event: life}]}, {name: b, position: {y: 1}}`, 1)
	p.pull(fyne.NewPos(500, 100), fyne.NewPos(550, 100))
	if got := p.panel.workspace.Effect().Emitters[1].Position; got != (effect.Vector{X: n(0.5), Y: n(1)}) {
		t.Errorf("its position is %v", got)
	}
}
