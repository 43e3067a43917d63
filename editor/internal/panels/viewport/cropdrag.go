package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A cropDrag is a drag of part of a crop. It keeps the crop as it was when the drag began.
type cropDrag struct {
	exportCrop
	part   cropPart
	screen orbit.Screen
	from   orbit.Point
}

// showCrop also zooms out, if need be, when the crop is of another export.
func (g *gizmos) showCrop(crop workspace.Crop) {
	c := exportCrop(crop)
	if c == g.crop {
		return
	}
	another := c.Path != "" && c.Path != g.crop.Path
	g.crop = c
	if another {
		g.camera.makeRoomForCrop(c)
	}
	g.changed()
}

// to gives the setting that the drag changes, and fx with the pointer at a point.
func (d *cropDrag) to(fx *effect.Effect, at orbit.Point, snap bool) (decl.Path, *effect.Effect) {
	var through orbit.Vector
	if d.part == cropPivot {
		through = d.Pivot
	}
	normal := d.Right.Cross(d.Up)
	start, began := d.screen.OnPlane(d.from, through, normal)
	end, ended := d.screen.OnPlane(at, through, normal)
	if !began || !ended {
		return d.Path, fx
	}
	// Values are rounded to about a pixel, or with snap to between ten and a hundred pixels.
	parts := math.Pow(10, -math.Floor(math.Log10(d.screen.PixelAt(through))))
	if snap {
		parts /= 100
	}
	round := func(x float64) float64 { return float64(int64(math.Round(x*parts))) / parts }
	moved := end.Minus(start)
	if d.part == cropPivot {
		to := d.Pivot.Plus(moved)
		path := d.Path.Key("pivot")
		return path, decl.With(fx, path, effect.Vector{X: effect.Constant(round(to[0])), Y: effect.Constant(round(to[1])), Z: effect.Constant(round(to[2]))})
	}
	// stretched gives the middle and length along one axis. The far side stays where it is.
	stretched := func(middle, length, side, by float64) (float64, float64) {
		if d.part == cropOutline {
			return round(middle + by), short(length)
		}
		far := middle - side*length/2
		if side != 0 {
			length = max(round(length+side*by), 1/parts)
		}
		return short(far + side*length/2), short(length)
	}
	r, path := d.Rectangle, d.Path.Key("rectangle")
	r.X, r.Width = stretched(r.X, r.Width, d.part.x, moved.Dot(d.Right))
	r.Y, r.Height = stretched(r.Y, r.Height, d.part.y, moved.Dot(d.Up))
	const least = 1e-4
	r.Width, r.Height = max(r.Width, least), max(r.Height, least)
	return path, decl.With(fx, path, &r)
}

// short keeps a length easy to read in the file.
func short(x float64) float64 { return float64(int64(math.Round(x*1e4))) / 1e4 }
