package effekseer

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

func (a *appearance) ring(group *tree.Element) {
	a.e.Render.Mode = effect.RenderRing
	a.billboard(group.Int("Billboard", billboardFixed))
	ring := &a.e.Render.Ring
	ring.Segments = group.Int("VertexCount", 16)
	ring.Inner = a.circle(group, "Inner", 1)
	ring.Outer = effect.OuterCircle(a.circle(group, "Outer", 2))
	middle := decl.New[effect.MiddleCircle]()
	middle.Position, middle.PositionOverLife = a.selectedValue(group, "CenterRatio", 0.5).setting()
	ring.Middle = &middle
	a.arc(group)
	a.ringColors(group, ring)
}

func (a *appearance) ringColors(group *tree.Element, ring *effect.Ring) {
	unseen := fit.RGBA{1, 1, 1, 0}
	outer, middle, inner := a.selectedColor(group, "OuterColor", unseen), a.selectedColor(group, "CenterColor", opaqueWhite), a.selectedColor(group, "InnerColor", unseen)
	if mixesOtherwise(outer(0.5, middleMix), middle(0.5, middleMix)) || mixesOtherwise(inner(0.5, middleMix), middle(0.5, middleMix)) {
		if shades := factorColors(outer, middle, inner); shades.exact && a.canShade() {
			a.tint = shades.tint
			a.shade(func(_, v float64) fit.RGBA { return acrossThree(shades.shares, v) })
			return
		}
		a.note(draft.Approximated, "Ring/Color", "between two circles, the more opaque one's colour counts for more")
	}
	ring.Outer.Color, ring.Outer.ColorOverLife = a.brightened(outer).setting()
	ring.Middle.Color, ring.Middle.ColorOverLife = a.brightened(middle).setting()
	ring.Inner.Color, ring.Inner.ColorOverLife = a.brightened(inner).setting()
	a.emissive = 1 // The circles have taken it.
}

func (a *appearance) circle(group *tree.Element, name string, radius float64) effect.InnerCircle {
	circle := decl.New[effect.InnerCircle]()
	choice, chosen := group.Choose(name, 0, name+"_Fixed", name+"_PVA", name+"_Easing")
	read := func(part string, absent float64) valueRange {
		switch choice {
		case 1:
			chosen.Skip("Location/DrawnAs", "Velocity/DrawnAs", "Acceleration/DrawnAs")
			low, high := chosen.Random("Location/"+part, absent)
			slow, fast := chosen.Random("Velocity/"+part, 0)
			weak, strong := chosen.Random("Acceleration/"+part, 0)
			return func(t float64) (float64, float64) {
				age := t * a.frames
				return low + slow*age + weak*age*age/2, high + fast*age + strong*age*age/2
			}
		case 2:
			return a.eased(chosen, part, 0)
		}
		value := chosen.Float("Location/"+part, absent)
		return steadyValue(value, value)
	}
	circle.Radius, circle.RadiusOverLife = read("X", radius).setting()
	if height := read("Y", 0); height.varies() {
		circle.Height, circle.HeightOverLife = height.setting()
	} else {
		circle.Height.Min, circle.Height.Max = height(0)
	}
	return circle
}

// arc sets how far round a ring goes. Effekseer's runs anticlockwise, between two angles from the top.
func (a *appearance) arc(group *tree.Element) {
	arc, centre := steadyValue(360, 360), steadyValue(180, 180)
	viewing := a.selectedValue(group, "ViewingAngle", 360)
	var fades [2]float64
	if kind, crescent := group.At("RingShape").Choose("Type", 0, "", "Crescent"); kind == 1 {
		start, end := a.selectedValue(crescent, "StartingAngle", 0), a.selectedValue(crescent, "EndingAngle", 360)
		arc = func(t float64) (float64, float64) {
			startLow, startHigh := start(t)
			endLow, endHigh := end(t)
			return endLow - startHigh, endHigh - startLow
		}
		centre = func(t float64) (float64, float64) {
			middle := (start.mean(t) + end.mean(t)) / 2
			return middle, middle
		}
		if low, high := arc(0.5); low != high {
			a.note(draft.Approximated, "RingShape", "a crescent with random ends has a random length, about their mean")
		}
		fades = [2]float64{crescent.Float("StartingFade", 0), crescent.Float("EndingFade", 0)}
	} else if a.c.version < 150 {
		arc, centre = viewing, steadyValue(270, 270)
	}
	ring := &a.e.Render.Ring
	ring.Arc, ring.ArcOverLife = valueRange(func(t float64) (float64, float64) {
		low, high := arc(t)
		return math.Abs(low), math.Abs(high)
	}).setting()
	isWhole := ring.Arc == effect.Constant(360)
	if isWhole && a.picture.Name == "" && a.advanced == nil && fades == [2]float64{} && math.Mod(centre.mean(0)*float64(ring.Segments), 360) == 0 {
		return // It looks the same from wherever it starts.
	}
	if arc.mean(0.5) >= 0 {
		a.e.FlipX = 1 - a.e.FlipX
	}
	a.turnRing(centre)
	if length := math.Abs(arc.mean(0.5)); length > 0 && (fades[0] > 0 || fades[1] > 0) {
		mask := decl.New[effect.Mask]()
		mask.UV.Wrap = effect.WrapClamp
		mask.Texture = a.c.paint("arc-fade", 128, 1, func(u, _ float64) fit.RGBA {
			alpha := 1.0
			// Where the two fades overlap, only the first counts.
			if angle := u * length; angle < fades[0] {
				alpha = angle / fades[0]
			} else if length-angle < fades[1] {
				alpha = (length - angle) / fades[1]
			}
			return fit.RGBA{1, 1, 1, alpha}
		})
		a.e.Material.Mask = &mask
	}
}

// turnRing adds to the rotation, to bring the middle of the arc to its place.
func (a *appearance) turnRing(centre valueRange) {
	e := a.e
	if e.Render.Facing == effect.FacingAxis && (centre.varies() || math.Remainder(centre.mean(0), 180) != 0) {
		// The turn would take the fixed axis with it.
		a.note(draft.Approximated, "Ring/Billboard", "it keeps to the effect's Y axis, and leans within the camera's view only")
		e.Render.Facing = effect.FacingUpright
		a.dropTilt()
	}
	if e.Render.SpinAxis != (effect.Vector{}) {
		// The rotation is about another axis, and the tilt comes first.
		e.Render.Tilt.Z.Min += centre.mean(0)
		e.Render.Tilt.Z.Max += centre.mean(0)
	} else if centre.varies() {
		e.RotationOverLife = addedTo(e.RotationOverLife, centre.mean)
	} else {
		angle := math.Remainder(centre.mean(0), 360)
		e.Rotation = effect.Number{Min: e.Rotation.Min + angle, Max: e.Rotation.Max + angle}
		if e.EndRotation != nil {
			e.EndRotation = &effect.Number{Min: e.EndRotation.Min + angle, Max: e.EndRotation.Max + angle}
		}
	}
	isRound := (!e.Size.PerAxis || e.Size.X == e.Size.Y) && !e.SizeOverLife.PerAxis && (e.EndSize == nil || !e.EndSize.PerAxis)
	switch turn := math.Abs(math.Remainder(centre.mean(0), 180)); {
	case isRound || turn == 0 && !centre.varies():
	case turn == 90 && !centre.varies():
		swapSides(e)
	default:
		a.note(draft.Approximated, "RingShape", "a crescent is stretched along its own axes, and not the node's")
	}
}

// swapSides exchanges width and height, and keeps the depth.
func swapSides(e *effect.Emitter) {
	swapped := func(size effect.Size) effect.Size {
		if !size.PerAxis {
			return size
		}
		if !size.HasZ {
			size.Z = size.X
		}
		return effect.Size{X: size.Y, Y: size.X, Z: size.Z, PerAxis: true, HasZ: true}
	}
	e.Size = swapped(e.Size)
	if e.EndSize != nil {
		e.EndSize = new(swapped(*e.EndSize))
	}
	if over := &e.SizeOverLife; over.PerAxis {
		if over.Z.IsZero() {
			over.Z = over.X
		}
		if over.Z.IsZero() {
			over.Z = curves.Constant(1)
		}
		over.X, over.Y = over.Y, over.X
	}
}

// addedTo gives the sum of a curve that adds and a function.
func addedTo(curve curves.Curve, more func(t float64) float64) curves.Curve {
	if curve.IsZero() {
		return fit.Curve(more)
	}
	other := cmp.Or(curve.Other, &curve)
	return valueRange(func(t float64) (float64, float64) { return curve.At(t) + more(t), other.At(t) + more(t) }).curve()
}
