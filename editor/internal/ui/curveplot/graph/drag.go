package graph

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

// Reach is how many pixels from a key or handle a press still grabs it.
const Reach = 8

// Modifiers is what the modifier keys ask of a gesture.
type Modifiers struct {
	// Shift adds to the selection on a press, and locks an axis in a drag.
	Shift bool
	Snap  bool
}

// A Target is what lies under the pointer.
type Target struct {
	Kind  TargetKind
	Curve int
	// Index is of a key of that curve, or into Handles.
	Index int
}

// TargetKind says what a Target is.
type TargetKind int

// The kinds of target.
const (
	Nothing TargetKind = iota
	OnKey
	OnHandle
)

// A drag works from how things were at its press, so that rounding never adds up.
type drag struct {
	target   Target
	handle   Handle
	from, to Point
	view     View
	limits   Span
	curve    curves.Curve
	selected []int
}

// TargetAt gives the nearest key or handle within Reach. The active curve wins a tie.
func (e *Editor) TargetAt(at Point) Target {
	found, least := Target{}, Reach+1e-6
	consider := func(place Point, target Target) {
		if distance := place.distance(at); distance < least {
			found, least = target, distance
		}
	}
	for offset := range e.curves {
		curve := (e.active + offset) % len(e.curves)
		for i, key := range KeysOf(e.curves[curve]) {
			consider(e.View.Place(key.Time, key.Value), Target{OnKey, curve, i})
		}
	}
	for i, handle := range e.Handles() {
		consider(handle.Place, Target{OnHandle, e.active, i})
	}
	return found
}

// Press begins a drag: of the keys or handle at a place, or else of a box that selects.
func (e *Editor) Press(at Point, modifiers Modifiers) {
	d := &drag{target: e.TargetAt(at), from: at, to: at, view: e.View}
	switch d.target.Kind {
	case OnKey:
		e.Activate(d.target.Curve)
		if !slices.Contains(e.selected, d.target.Index) {
			if !modifiers.Shift {
				e.selected = nil
			}
			e.selected = union(e.selected, d.target.Index)
		}
	case OnHandle:
		d.handle = e.Handles()[d.target.Index]
	case Nothing:
		if !modifiers.Shift {
			e.selected = nil
		}
	}
	d.curve = e.curves[e.active]
	d.selected = e.selected
	d.limits = e.dragLimits(e.View)
	e.drag = d
}

// SelectForMenu selects what a menu at a place should act on: the key there, or else the
// selection, or else the key that starts the segment above or below it.
func (e *Editor) SelectForMenu(at Point) {
	if target := e.TargetAt(at); target.Kind == OnKey {
		e.Activate(target.Curve)
		if !slices.Contains(e.selected, target.Index) {
			e.Select(target.Index)
		}
	} else if len(e.selected) < 2 {
		time, _ := e.View.At(at)
		e.Select(max(segmentAt(e.Keys(), time), 0))
	}
}

// DragTo carries on the drag that Press began.
func (e *Editor) DragTo(to Point, modifiers Modifiers) {
	d := e.drag
	if d == nil {
		return
	}
	d.to = to
	switch d.target.Kind {
	case OnKey:
		e.change(d.movedKeys(modifiers), d.selected...)
	case OnHandle:
		e.change(d.withDraggedHandle(modifiers), d.selected...)
	case Nothing:
		e.selected = d.selected
		low, high, _ := e.Box()
		for i, key := range e.Keys() {
			if p := e.View.Place(key.Time, key.Value); p.X >= low.X && p.X <= high.X && p.Y >= low.Y && p.Y <= high.Y {
				e.selected = union(e.selected, i)
			}
		}
	}
}

// Release ends the drag.
func (e *Editor) Release() {
	if e.drag != nil {
		e.drag = nil
		e.follow()
		e.ended()
	}
}

// Cancel takes the drag back, and reports whether there was one.
func (e *Editor) Cancel() bool {
	d := e.drag
	if d == nil {
		return false
	}
	e.change(d.curve.Keys)
	e.selected = d.selected
	e.Release()
	return true
}

// Box gives the corners of the box being dragged out, if there is one.
func (e *Editor) Box() (low, high Point, ok bool) {
	d := e.drag
	if d == nil || d.target.Kind != Nothing {
		return Point{}, Point{}, false
	}
	return Point{min(d.from.X, d.to.X), min(d.from.Y, d.to.Y)}, Point{max(d.from.X, d.to.X), max(d.from.Y, d.to.Y)}, d.from != d.to
}

// dragLimits stops the pointer at 0 unless the view reaches below it, for most
// curves are meant to end there exactly.
func (e *Editor) dragLimits(view View) Span {
	if view.Values.Low >= 0 {
		return Span{e.Limits.clamp(0), e.Limits.High}
	}
	return e.Limits
}

func (d *drag) movedKeys(modifiers Modifiers) []curves.Key {
	keys := KeysOf(d.curve)
	key := keys[d.target.Index]
	time, value := d.draggedTo(key.Time, key.Value, modifiers)
	return shifted(keys, d.selected, time-key.Time, value-key.Value, d.limits)
}

// draggedTo gives where the drag takes something that began at a time and value.
func (d *drag) draggedTo(time, value float64, modifiers Modifiers) (float64, float64) {
	dx, dy := d.to.X-d.from.X, d.to.Y-d.from.Y
	if modifiers.Shift && math.Abs(dx) > math.Abs(dy) {
		dy = 0
	} else if modifiers.Shift {
		dx = 0
	}
	timeStep, valueStep := precision(d.view.pixelTime()), precision(d.view.pixelValue())
	if modifiers.Snap {
		timeStep = d.view.timeTick() / 5
		valueStep = d.view.valueTick() / 5
	}
	if dx != 0 || (modifiers.Snap && !modifiers.Shift) {
		time = roundTo(time+dx*d.view.pixelTime(), timeStep)
	}
	if dy != 0 || (modifiers.Snap && !modifiers.Shift) {
		value = roundTo(value-dy*d.view.pixelValue(), valueStep)
	}
	return time, value
}

func union(sorted []int, index int) []int {
	place, found := slices.BinarySearch(sorted, index)
	if found {
		return sorted
	}
	return slices.Insert(slices.Clone(sorted), place, index)
}
