package handles

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Sizes on the screen, in pixels.
const (
	longArrow, shortArrow = 84, 38
	arrowGap              = 12 // between a centre and its arrows
	stagger               = 14 // between the tips of things that stand in one place
	arcRadius             = 64
	leastKnob             = 20 // from a centre, so that a size of 0 can be grown
	coneAngleReach        = 110
)

// edgeOn is the sine of the least angle at which a line or plane is seen well enough to drag along.
const edgeOn = 0.15

var (
	axes      = [3]orbit.Vector{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	axisNames = [3]string{" X", " Y", " Z"}
)

// A layout gathers handles.
type layout struct {
	screen  orbit.Screen
	flat    bool
	handles []Handle
}

// A body is an emitter, collider, force or volume whose handles are being laid out.
type body struct {
	*layout
	owner                 Owner
	label                 string
	path                  decl.Path
	origin, turn, stretch orbit.Vector
}

func (l *layout) body(owner Owner, label string, path decl.Path, position effect.Vector) body {
	b := body{layout: l, owner: owner, label: label, path: path, origin: Middle(position), stretch: orbit.Vector{1, 1, 1}}
	if l.flat {
		b.origin[2] = 0
	}
	return b
}

// Middle gives a vector with each range at its middle.
func Middle(v effect.Vector) orbit.Vector {
	return orbit.Vector{v.X.Min + v.X.Max, v.Y.Min + v.Y.Max, v.Z.Min + v.Z.Max}.Times(0.5)
}

// Largest gives a scale with each range at its most.
func Largest(s effect.Scale) orbit.Vector { return orbit.Vector{s.X.Max, s.Y.Max, s.Z.Max} }

func (b *body) pixel() float64 { return b.screen.PixelAt(b.origin) }

// add places a handle by its grip and track, unless part of it is behind the eye.
func (b *body) add(h Handle, key string, grip orbit.Vector, track ...orbit.Vector) {
	if b.pixel() <= 0 || b.screen.PixelAt(grip) <= 0 {
		return
	}
	h.Owner = b.owner
	h.Label = b.label + " " + h.Label
	h.Path = b.path.Key(key)
	h.Grip = b.screen.Project(grip)
	for _, at := range track {
		h.Track = append(h.Track, b.screen.Project(at))
	}
	b.handles = append(b.handles, h)
}

// shown gives a direction's foreshortening: 1 across the view, and 0 pointing at the camera.
func (b *body) shown(direction orbit.Vector) float64 {
	return direction.Unit().Cross(b.screen.Sight(b.origin)).Length()
}

func (b *body) faces(normal orbit.Vector) bool {
	return math.Abs(normal.Dot(b.screen.Sight(b.origin))) > edgeOn
}

func (b *body) dimensions() int {
	if b.flat {
		return 2
	}
	return 3
}

// addMoveHandles adds a centre and its arrows.
func (b *body) addMoveHandles() {
	length := float64(longArrow)
	if b.owner != Emitter {
		length = shortArrow
		for _, other := range b.handles {
			if other.Kind == Centre && other.Owner != Emitter && other.origin == b.origin {
				length += stagger
			}
		}
	}
	// The centre travels in a flat effect's own plane, or else square to the eye.
	_, _, normal := b.screen.View.Axes()
	if b.flat {
		normal = axes[2]
	}
	if b.faces(normal) {
		b.add(Handle{Kind: Centre, Label: "position", origin: b.origin, along: normal}, "position", b.origin)
	}
	for i, axis := range axes[:b.dimensions()] {
		if shown := b.shown(axis); shown > edgeOn {
			out := func(pixels float64) orbit.Vector {
				return b.origin.Plus(axis.Times(pixels * b.pixel() / max(shown, 0.6)))
			}
			b.add(Handle{Kind: Arrow, Label: "position" + axisNames[i], Axis: i, origin: b.origin, along: axis},
				"position", out(length), out(arrowGap), out(length))
		}
	}
}

// addRotateHandles turns the body, and adds an arc for each angle. Like the rings of a gimbal, each is
// carried by the turns that come after its own, so it changes that one angle alone.
func (b *body) addRotateHandles(orientation effect.Vector) {
	b.turn = Middle(orientation)
	if b.flat {
		b.turn[0], b.turn[1] = 0, 0
	}
	radius := arcRadius * b.pixel()
	if b.owner != Emitter {
		radius *= -0.7 // opposite the emitter's, should they stand together
	}
	carried := b.turn
	for i, axis := range axes {
		if about := axis.Turned(carried); (i == 2 || !b.flat) && b.faces(about) {
			var track []orbit.Vector
			for angle := 20.0; angle <= 70; angle += 5 {
				track = append(track, b.origin.Plus(axes[(i+1)%3].Turned(axis.Times(angle)).Turned(carried).Times(radius)))
			}
			b.add(Handle{Kind: Arc, Label: "orientation" + axisNames[i], Axis: i, origin: b.origin, along: about},
				"orientation", track[len(track)/2], track...)
		}
		carried[i] = 0
	}
}

// placed scales and rotates an offset from the body's space into the effect's.
func (b *body) placed(offset orbit.Vector) orbit.Vector {
	for axis := range offset {
		offset[axis] *= b.stretch[axis]
	}
	return offset.Turned(b.turn)
}

// addKnob adds a length whose grip moves by step for each unit, and stands reach steps out.
func (b *body) addKnob(h Handle, key string, step orbit.Vector, reach float64) {
	h.Kind = Knob
	h.origin = b.origin
	h.along = b.placed(step)
	if length := h.along.Length(); length > 0 && b.shown(h.along) > edgeOn {
		reach = max(reach, leastKnob*b.pixel()/length/b.shown(h.along))
		b.add(h, key, b.origin.Plus(h.along.Times(reach)))
	}
}

// addSides adds a knob to the middle of a box's sides, opposite the arrows.
func (b *body) addSides(key string, size effect.Scale, which ...int) {
	for _, i := range which {
		if i < b.dimensions() {
			b.addKnob(Handle{Label: "size" + axisNames[i], Axis: i}, key, axes[i].Times(-0.5), Largest(size)[i])
		}
	}
}

// addRadius adds a handle on the rim of a sphere, at an angle that no other handle of that centre has.
func (b *body) addRadius(label, key string, radius effect.Number) {
	// Of the three rings that outline it, take the one that faces the eye best.
	right, up := axes[0], axes[1]
	switch sight := b.screen.Sight(b.origin); {
	case b.flat || math.Abs(sight[2]) > 0.5:
	case math.Abs(sight[0]) > 0.5:
		right = axes[2]
	default:
		up = axes[2]
	}
	bearing := math.Pi * 1.1
	for _, other := range b.handles {
		if other.Kind == Knob && other.Owner != Emitter && other.origin == b.origin {
			bearing += 0.4
		}
	}
	sin, cos := math.Sincos(bearing)
	b.addKnob(Handle{Label: label}, key, right.Times(cos).Plus(up.Times(sin)), radius.Max)
}
