package exportpanel

import (
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
)

// crop gives what the viewport is to draw. A rectangle set by hand does not wait for new frames.
func (p *Panel) crop() workspace.Crop {
	if !p.Content.Visible() || !p.hasFrames() {
		return workspace.Crop{}
	}
	x, shown := p.export(), p.preview.shown
	c := workspace.Crop{Path: p.path(), Pivot: orbit.Vector{x.Pivot.X.Min, x.Pivot.Y.Min, x.Pivot.Z.Min}}
	view, _ := livepreview.FirstView(p.w.Effect())
	c.Right, c.Up, _ = view.Axes()
	switch {
	case x.Rectangle != nil:
		c.Rectangle, c.Shown = *x.Rectangle, *x.Rectangle
		if shown.plan != nil && p.preview.upToDate() {
			c.Shown = shown.plan.Shown
		}
	case shown.plan != nil:
		c.Rectangle, c.Shown = shown.plan.Shown, shown.plan.Shown
	default:
		return workspace.Crop{}
	}
	return c
}

// fits reports whether the frames are fitted to all that is drawn.
func (p *Panel) fits() bool {
	return p.export().Rectangle == nil && (p.export().Fit || p.w.Effect().Camera == nil)
}

func (p *Panel) fitAutomatically() {
	if x := p.export(); !p.fits() {
		x.Rectangle, x.Fit = nil, x.Fit || p.w.Effect().Camera != nil
		p.w.Document().Set(p.path(), x)
	}
}
