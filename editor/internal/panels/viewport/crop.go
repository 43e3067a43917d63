package viewport

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An exportCrop is an export's rectangle and pivot, as the viewport draws and hit-tests them.
type exportCrop workspace.Crop

// A cropPart is a draggable part of a crop: a corner, a side, the outline or the pivot.
type cropPart struct {
	name string
	// x and y are −1, 0 or 1: which sides it moves.
	x, y float64
}

var (
	cropPivot, cropOutline = cropPart{name: "pivot"}, cropPart{name: "outline"}
	cropCorners            = []cropPart{{"topLeft", -1, 1}, {"topRight", 1, 1}, {"bottomRight", 1, -1}, {"bottomLeft", -1, -1}}
	cropKnobs              = append([]cropPart{{"top", 0, 1}, {"right", 1, 0}, {"bottom", 0, -1}, {"left", -1, 0}}, cropCorners...)

	cropInk = color.NRGBA{R: 0x6c, G: 0xc8, B: 0xff, A: 0xff}
)

func (part cropPart) help() string {
	const keys = " Ctrl snaps, and Escape cancels."
	switch part {
	case cropPivot:
		return "Drag the export's pivot: the point by which a game places the sprite." + keys
	case cropOutline:
		return "Drag to move the export's rectangle." + keys
	}
	return "Drag to size the export's rectangle." + keys
}

func (c exportCrop) at(r effect.Rectangle, part cropPart) orbit.Vector {
	return c.Right.Times(r.X + part.x*r.Width/2).Plus(c.Up.Times(r.Y + part.y*r.Height/2))
}

// inView reports whether there is a crop, and all of it is in front of the eye.
func (c exportCrop) inView(screen orbit.Screen) bool {
	for _, corner := range cropCorners {
		if !(screen.PixelAt(c.at(c.Rectangle, corner)) > 0 && screen.PixelAt(c.at(c.Shown, corner)) > 0) {
			return false
		}
	}
	return c.Path != "" && screen.Height > 0 && screen.PixelAt(c.Pivot) > 0
}

func (c exportCrop) sides(r effect.Rectangle, screen orbit.Screen) (sides [4][2]orbit.Point) {
	for i, corner := range cropCorners {
		sides[i] = [2]orbit.Point{screen.Project(c.at(r, corner)), screen.Project(c.at(r, cropCorners[(i+1)%4]))}
	}
	return sides
}

// partAt gives what is under the pointer, or the zero cropPart.
func (c exportCrop) partAt(at orbit.Point, screen orbit.Screen) cropPart {
	const reach = 8
	if !c.inView(screen) {
		return cropPart{}
	}
	if screen.Project(c.Pivot).DistanceTo(at) <= reach {
		return cropPivot
	}
	for _, knob := range cropKnobs {
		if screen.Project(c.at(c.Rectangle, knob)).DistanceTo(at) <= reach {
			return knob
		}
	}
	for _, side := range c.sides(c.Rectangle, screen) {
		from, to := side[0], side[1]
		along := ((at.X-from.X)*(to.X-from.X) + (at.Y-from.Y)*(to.Y-from.Y)) / math.Pow(from.DistanceTo(to), 2)
		if from.Towards(to, min(max(along, 0), 1)).DistanceTo(at) <= reach/2 {
			return cropOutline
		}
	}
	return cropPart{}
}

func (c exportCrop) lines(highlighted cropPart, screen orbit.Screen, scale float32) []scenery.Line {
	if !c.inView(screen) {
		return nil
	}
	p := pen{screen: screen, scale: scale}
	setInk := func(part cropPart) {
		p.ink = cropInk
		if part == highlighted {
			p.ink = highlightInk
		}
	}
	for _, side := range c.sides(c.Shown, screen) {
		p.lines = append(p.lines, p.line(side[0], side[1], 1, style.Faded(cropInk, 0.5)))
	}
	setInk(cropOutline)
	for _, side := range c.sides(c.Rectangle, screen) {
		p.stroke(side[0], side[1], 1.25)
	}
	across := func(at orbit.Point, x, y, width float64) {
		p.stroke(orbit.Point{X: at.X - x, Y: at.Y - y}, orbit.Point{X: at.X + x, Y: at.Y + y}, width)
	}
	for _, knob := range cropKnobs {
		setInk(knob)
		across(screen.Project(c.at(c.Rectangle, knob)), 3.5, 0, 7)
	}
	setInk(cropPivot)
	across(screen.Project(c.Pivot), 8, 8, 2)
	across(screen.Project(c.Pivot), 8, -8, 2)
	return append(p.edges, p.lines...)
}

func (c exportCrop) addSpots(spots map[string]fyne.Position, screen orbit.Screen) {
	if !c.inView(screen) {
		return
	}
	add := func(part cropPart, at orbit.Vector) {
		point := screen.Project(at)
		spots["export."+part.name] = fyne.NewPos(float32(point.X), float32(point.Y))
	}
	add(cropPivot, c.Pivot)
	for _, knob := range cropKnobs {
		add(knob, c.at(c.Rectangle, knob))
	}
}
