package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// arrangeSolids decides what hides what, and the order in which the emitters are drawn.
//
// In 3D, opaque emitters are drawn first and hide all that is behind them. In 2D the list's order holds,
// and only opaque meshes hide each other.
func (p *Program) arrangeSolids() {
	deep := p.effect.Dimensions == 3
	isSolid := func(e compiledEmitter) bool {
		return e.Blend == effect.BlendOpaque && (e.style != nil && e.style.Mesh != nil || deep && e.Render.Mode != effect.RenderNone)
	}
	anySolid := slices.ContainsFunc(p.emitters, isSolid)
	var rest []int
	for i, e := range p.emitters {
		tested := isSolid(e) || deep && anySolid
		if e.style != nil {
			e.style.DepthTested = tested
		}
		if e.band != nil {
			e.band.DepthTested = tested
		}
		if deep && isSolid(e) {
			p.drawOrder = append(p.drawOrder, i)
		} else {
			rest = append(rest, i)
		}
	}
	p.drawOrder = append(p.drawOrder, rest...)
}
