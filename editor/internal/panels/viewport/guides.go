package viewport

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

func (p *Panel) screen() orbit.Screen {
	return orbit.Screen{View: p.view, Width: float64(p.Size().Width), Height: float64(p.Size().Height)}
}

// gridOn gives the grid, as strong as the background calls for.
func (p *Panel) gridOn(b background, scale float32) []scenery.Line {
	lines := gridLines(p.view, p.aspect(), b.ink(), scale)
	if b.color != style.Well || b.screenshot != nil {
		stronger := func(c *color.NRGBA) { c.A *= 2 }
		for i := range lines {
			stronger(&lines[i].FromColor)
			stronger(&lines[i].ToColor)
		}
	}
	if b.screenshot != nil { // It may be light in one place and dark in another.
		return append(shadowsOf(lines), lines...)
	}
	return lines
}

// layOutEmitter gives the outlines and handles of the selected emitter, as it stands at the playhead.
func (p *Panel) layOutEmitter(scale float32) []scenery.Line {
	p.grip.all, p.keyed = nil, false
	fx := p.workspace.Effect()
	index := p.workspace.Selected()
	screen := p.screen()
	if !p.shapes || p.stage.Comparing() || index == workspace.WholeEffect || screen.Height <= 0 {
		return nil
	}
	take, time := p.workspace.Recording(), p.stage.Time()
	e, flat := asPreviewed(asCued(fx, take, p.stage.Span().StepAt(time)), index), fx.Dimensions == 2
	p.keyed = pose(e, progressAt(fx, time)) || !take.Empty()
	if fx.Emitters[index].Shape.KeepsAspect() {
		picture, _ := p.workspace.Assets().Texture(e.Shape.Texture) // the placeholder, if it is missing
		fitTo(&e.Shape, picture)
	}
	at := p.placement()
	if !p.leash.on { // Whoever leads the effect would take hold of it just where its handles are.
		p.grip.all = movedHandles(fx, index, e, screen, at)
	}
	return slices.Concat(movedOutlines(e, flat, screen, at, scale), handleLines(p.grip.all, p.grip.lit, fx, screen, scale))
}

func (p *Panel) followPose() {
	if !p.followLeash() && p.keyed {
		p.update()
	}
}
