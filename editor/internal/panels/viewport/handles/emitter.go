package handles

import (
	"fmt"
	"math"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/forces"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Of lays out the handles of the emitter at index. shown is that emitter at the playhead: with its curves
// applied, and its parameters replaced by their values.
func Of(fx *effect.Effect, index int, shown *effect.Emitter, screen orbit.Screen) []Handle {
	l := &layout{screen: screen, flat: fx.Dimensions == 2}
	path := decl.Path("emitters").Index(index)
	b := l.body(Emitter, "Emitter", path, shown.Position)
	if !shown.IsEmitter() {
		b.label = strings.ToUpper(string(shown.Kind[:1])) + string(shown.Kind[1:])
	}
	b.addMoveHandles()
	b.addRotateHandles(shown.Orientation)
	if !shown.IsEmitter() {
		b.addScaleHandle()
		return withoutBoundPoints(fx, l.handles)
	}
	b.label = "Shape"
	b.path = path.Key("shape")
	b.stretch = Largest(shown.Scale)
	b.addShape(&shown.Shape, fx.Emitters[index].Shape.KeepsAspect())
	for i := range shown.Colliders {
		l.addCollider(fmt.Sprint("Collider ", i+1), path.Key("colliders").Index(i), &shown.Colliders[i])
	}
	for i := range shown.Forces {
		l.addForce(fmt.Sprint("Force ", i+1), path.Key("forces").Index(i), &shown.Forces[i])
	}
	return withoutBoundPoints(fx, l.handles)
}

func (b *body) addShape(s *effect.Shape, keepsAspect bool) {
	// Radii lie opposite the X arrow, or along Z where X points at the eye.
	out := axes[0].Times(-1)
	if !b.flat && b.shown(out.Turned(b.turn)) < 0.5 {
		out = axes[2].Times(-1)
	}
	switch s.Type {
	case effect.ShapeCircle, effect.ShapeRing, effect.ShapeSphere, effect.ShapeHemisphere, effect.ShapeCone, effect.ShapeCylinder, effect.ShapeTorus:
		b.addKnob(Handle{Label: "radius"}, "radius", out, s.Radius.Max)
	}
	switch s.Type {
	case effect.ShapeLine:
		b.addKnob(Handle{Label: "length"}, "length", axes[0].Times(-0.5), s.Length.Max)
	case effect.ShapeRing:
		b.addKnob(Handle{Label: "inner radius"}, "innerRadius", out.Times(-1), s.InnerRadius.Max)
	case effect.ShapeTorus:
		b.addKnob(Handle{Label: "tube radius"}, "tubeRadius", out.Times(-1), s.Radius.Max+s.TubeRadius.Max)
	case effect.ShapeCylinder:
		b.addKnob(Handle{Label: "height"}, "height", axes[1].Times(-0.5), s.Height.Max)
	case effect.ShapeCone:
		b.addConeAngle(s, out)
	case effect.ShapeBox:
		b.addSides("size", s.Size, 0, 1, 2)
	case effect.ShapeMesh:
		if size := Largest(s.Size); size[0] == size[1] && size[0] == size[2] {
			b.addKnob(Handle{Label: "size", uniform: true}, "size", axes[0].Times(-0.5), size[0])
		} else {
			b.addSides("size", s.Size, 0, 1, 2)
		}
	case effect.ShapeRectangle:
		b.addSides("size", s.Size, 0, b.dimensions()-1)
	case effect.ShapeTexture:
		if !keepsAspect {
			b.addSides("size", s.Size, 0, 1)
			break
		}
		longer := axes[0]
		if s.Size.Y.Max > s.Size.X.Max {
			longer = axes[1]
		}
		b.addKnob(Handle{Label: "size", uniform: true}, "size", longer.Times(-0.5), Largest(s.Size).Dot(longer))
	}
}

// addConeAngle adds a cone's angle, on the line of its side.
func (b *body) addConeAngle(s *effect.Shape, out orbit.Vector) {
	rim := b.origin.Plus(b.placed(out.Times(s.Radius.Max)))
	up := axes[1].Turned(b.turn)
	out = out.Turned(b.turn)
	if about := up.Cross(out); s.Direction == effect.DirectionShape && b.faces(about) {
		sin, cos := math.Sincos(s.Angle.Max * math.Pi / 180)
		grip := rim.Plus(up.Times(cos).Plus(out.Times(sin)).Times(coneAngleReach * b.pixel()))
		b.add(Handle{Kind: ConeAngle, Label: "angle", origin: rim, along: about}, "angle", grip, rim, grip)
	}
}

func (l *layout) addCollider(label string, path decl.Path, c *effect.Collider) {
	b := l.body(Collider, label, path, c.Position)
	b.addMoveHandles()
	switch c.Type {
	case effect.ColliderSphere:
		b.addRadius("radius", "radius", c.Radius)
	case effect.ColliderBox:
		b.addRotateHandles(c.Orientation)
		b.addSides("size", c.Size, 0, 1, 2)
	}
}

func (l *layout) addForce(label string, path decl.Path, f *effect.Force) {
	b := l.body(Force, label, path, f.Position)
	if f.Centred() {
		b.addMoveHandles()
	}
	for _, radius := range forces.Radii(f) {
		if !radius.Off() {
			b.addRadius(strings.ToLower(radius.Setting.Label), radius.Setting.Key, radius.Value)
		}
	}
	if f.Volume == nil {
		return
	}
	b = l.body(Force, label+" volume", path.Key("volume"), f.Volume.Position)
	b.addMoveHandles()
	if f.Volume.Type == effect.VolumeBox {
		b.addSides("size", f.Volume.Size, 0, 1, 2)
	} else {
		b.addRadius("radius", "radius", f.Volume.Radius)
	}
}
