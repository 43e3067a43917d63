package environment

import "github.com/fxeditor/fxeditor/engine"

// The floor is paved with tiles one unit square, in blocks of ten, which still show from far off.
const (
	blockSide = 10
	// jointWidth is the gap between tiles, as a share of their side.
	jointWidth = 0.022
	// sunken is how far below the floor its depth lies, as a share of the view's scale, so that a decal
	// which lies on the floor is not hidden by it.
	sunken = 0.001
)

type floorPainter struct {
	*landscape
	noise  *field
	shadow *field // nil without the figure
}

// over draws the floor over a colour, where a falling ray meets it, and gives its distance.
func (f *floorPainter) over(behind rgb, origin, direction engine.Vec3) (c rgb, distance float32) {
	r := &f.rays
	perFall := 1 / direction.Y
	t := (f.Ground - origin.Y) * perFall
	x, z := origin.X+t*direction.X, origin.Z+t*direction.Z

	// These are how far the point moves for a step of one pixel, right and down.
	right, down := r.originRight.Add(r.directionRight.Scale(t)), r.originDown.Add(r.directionDown.Scale(t))
	right, down = right.Sub(direction.Scale(right.Y*perFall)), down.Sub(direction.Scale(down.Y*perFall))
	spanX, spanZ := abs(right.X)+abs(down.X), abs(right.Z)+abs(down.Z)

	tone := paving(x, z, spanX, spanZ)
	span := spanX + spanZ
	if grain := smoothstep(0.25, 0, span); grain > 0 {
		tone += 0.075 * grain * (f.noise.at(0.43*x+0.17*z, 0.43*z-0.17*x) - 0.5)
	}
	if coarse := smoothstep(0.03, 0.15, span); coarse > 0 {
		tone += 0.5 * coarse * (paving(x/blockSide, z/blockSide, spanX/blockSide, spanZ/blockSide) - 1) * saturate(r.scale/40)
	}
	if f.shadow != nil {
		tone *= 1 - shadowAt(f.shadow, x-f.FigureX, z)
	}

	dx, dz := x-r.focus.X, z-r.focus.Z
	far := (dx*dx + dz*dz) / (r.scale * r.scale)
	clearness := 1 / (1 + 0.22*far)
	if f.Sky != "" {
		clearness = 1 / (1 + 0.11*far/sqrt(1+far))
	}
	return behind.mix(f.palette.floor.times(tone), clearness), f.depth(origin, direction)
}

// depth is the floor's distance at the far corner of a pixel, since a renderer may test anywhere in it.
func (f *floorPainter) depth(origin, direction engine.Vec3) float32 {
	r := &f.rays
	fall := direction.Y + (abs(r.directionDown.Y)+abs(r.directionRight.Y))/2
	if r.sideOn || fall >= 0 {
		return infinity
	}
	height := origin.Y + (abs(r.originDown.Y)+abs(r.originRight.Y))/2
	return (f.Ground - sunken*r.scale - height) / fall
}

// paving gives the lightness, about 1, of unit tiles averaged over a pixel's span on each axis.
func paving(x, z, spanX, spanZ float32) float32 {
	column, inX := split(x)
	row, inZ := split(z)
	// A tile's own tone gives way to the mean towards its edge, which smooths the step to the next.
	edgeX, edgeZ := 0.5-abs(inX-0.5), 0.5-abs(inZ-0.5)
	own := saturate(2*edgeX/spanX) * saturate(2*edgeZ/spanZ) * saturate(2-1.5*(spanX+spanZ))
	tone := 1 + own*(0.09*(random(column, row)-0.5)+0.09*(float32((column+row)&1)-0.5))
	return tone * (1 - 0.42*joint(edgeX, spanX)) * (1 - 0.42*joint(edgeZ, spanZ))
}

// joint gives how much of a span a joint covers, at some distance from its middle. Joints too close to
// tell apart give their mean.
func joint(distance, span float32) float32 {
	cover := saturate((jointWidth/2-distance)/span+0.5) - saturate((-jointWidth/2-distance)/span+0.5)
	return cover + (jointWidth-cover)*saturate(2*span-0.6)
}
