package viewport

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

type corner = orbit.Vector

var n = effect.Constant

func expectSpan(t *testing.T, lines []scenery.Line, low, high corner) {
	t.Helper()
	if box := boxOf(lines); !(box.Min.Minus(low).Length() < 1e-5 && box.Max.Minus(high).Length() < 1e-5) {
		t.Errorf("spans %v, want %v to %v", box, low, high)
	}
}

func sizedEmitter(shape effect.ShapeType) effect.Emitter {
	e := effect.NewEmitter("sized")
	e.Shape.Type = shape
	e.Shape.Radius = effect.Number{Min: 1, Max: 2}
	e.Shape.Length = n(8)
	e.Shape.Size = effect.Scale{X: n(2), Y: n(4), Z: n(6)}
	return e
}

func TestAnOutlineLiesWhereParticlesAreBorn(t *testing.T) {
	for _, c := range []struct {
		shape     string
		flat      bool
		arc       float64
		low, high corner
	}{
		{"line", false, 360, corner{-4, 0, 0}, corner{4, 0, 0}},
		{"circle", false, 360, corner{-2, 0, -2}, corner{2, 0, 2}},
		{"circle", false, 90, corner{0, 0, -2}, corner{2, 0, 0}},
		{"circle", true, 360, corner{-2, -2, 0}, corner{2, 2, 0}},
		{"ring", true, 90, corner{0, 0, 0}, corner{2, 2, 0}},
		{"rectangle", false, 360, corner{-1, 0, -3}, corner{1, 0, 3}},
		{"rectangle", true, 360, corner{-1, -2, 0}, corner{1, 2, 0}},
		{"texture", false, 360, corner{-1, -2, 0}, corner{1, 2, 0}},
		{"box", false, 360, corner{-1, -2, -3}, corner{1, 2, 3}},
		{"sphere", false, 90, corner{-2, -2, -2}, corner{2, 2, 2}},
		{"hemisphere", false, 360, corner{-2, 0, -2}, corner{2, 2, 2}},
		{"hemisphere", true, 360, corner{-2, 0, 0}, corner{2, 2, 0}},
		{"cylinder", false, 180, corner{-2, -0.5, -2}, corner{2, 0.5, 0}},
		{"cylinder", true, 180, corner{-2, -0.5, 0}, corner{2, 0.5, 0}},
		{"torus", false, 360, corner{-2.25, -0.25, -2.25}, corner{2.25, 0.25, 2.25}},
		{"torus", true, 180, corner{-2.25, 0, 0}, corner{2.25, 2.25, 0}},
	} {
		t.Run(c.shape, func(t *testing.T) {
			e := sizedEmitter(effect.ShapeType(c.shape))
			e.Shape.Arc = n(c.arc)
			expectSpan(t, shapeLines(&e, c.flat, orbit.Default(c.flat), 1), c.low, c.high)
		})
	}
}

func TestAnOutlineIsScaledThenTurnedThenMoved(t *testing.T) {
	e := sizedEmitter("box")
	e.Scale.X = n(5)
	e.Orientation = effect.Vector{X: n(90), Y: n(90)}
	e.Position = effect.Vector{X: n(10)}
	expectSpan(t, shapeLines(&e, false, orbit.Default(false), 1), corner{8, -3, -5}, corner{12, 3, 5})
}

func TestAConesSidesLeanByItsAngleWhateverItsScale(t *testing.T) {
	shape := sizedEmitter("cone").Shape
	shape.Angle = n(30)
	o := outlineOf(shape, true, 5)
	o.stretch(corner{3, 1, 1})
	sides := slices.DeleteFunc(o, func(e edge) bool { return !e.fades })
	for i, lean := range []float64{0.5, -0.5} {
		if got := sides[i].to.Minus(sides[i].from); got.Minus(corner{lean, math.Sqrt(0.75), 0}).Length() > 1e-9 {
			t.Errorf("side %d runs along %v", i, got)
		}
	}
}

func TestCollidersAndForcesStandInTheEffectNotTheEmitter(t *testing.T) {
	e, view := sizedEmitter("point"), orbit.Default(false)
	e.Position.X = n(100)
	box := decl.New[effect.Collider]()
	box.Type = "box"
	box.Position.Y = n(3)
	box.Size.X = n(4)
	box.Orientation.Z = n(90)
	e.Colliders = []effect.Collider{box}
	expectSpan(t, colliderLines(&e, false, view, 1), corner{-0.5, 1, -0.5}, corner{0.5, 5, 0.5})

	radial, confined := decl.New[effect.Force](), decl.New[effect.Force]()
	radial.Type = "radial"
	radial.Falloff = "linear"
	radial.Position.X = n(-4)
	confined.Volume = &effect.Volume{Type: "sphere", Radius: n(2), Position: effect.Vector{Y: n(5)}}
	e.Forces = []effect.Force{radial, confined}
	expectSpan(t, forceLines(&e, false, view, 1), corner{-5, -1, -2}, corner{2, 7, 2})
}

func TestAPlaneIsDrawnSquareToItsNormal(t *testing.T) {
	for _, flat := range []bool{false, true} {
		var o outline
		normal := corner{0.6, 0.8, 0}
		o.addPlane(normal, flat, 5)
		for _, e := range o[1:] {
			if math.Abs(e.from.Dot(normal))+math.Abs(e.to.Dot(normal)) > 1e-9 {
				t.Errorf("%v leaves the plane", e)
			}
		}
	}
}

func TestAnOutlineFollowsParametersAndLeavesTheEffectAlone(t *testing.T) {
	e := sizedEmitter("sphere")
	e.Shape.Radius, e.Position = effect.Number{Param: "heat", Min: 2, Max: 6}, effect.Vector{Param: "target"}
	e.Forces = []effect.Force{{Type: effect.ForceTurbulence, Volume: &effect.Volume{Radius: effect.Number{Param: "heat"}}}}
	fx := &effect.Effect{Emitters: []effect.Emitter{e}, Parameters: []effect.Parameter{
		{Name: "heat", Value: 5, Max: 20}, {Name: "target", Point: effect.Vector{X: n(10)}},
	}}
	previewed, view := withBoundValues(fx, 0), orbit.Default(false)
	expectSpan(t, shapeLines(previewed, false, view, 1), corner{7, -3, -3}, corner{13, 3, 3})
	expectSpan(t, forceLines(previewed, false, view, 1), corner{-5, -5, -5}, corner{5, 5, 5})
	if got := fx.Emitters[0].Forces[0].Volume.Radius; got.Param != "heat" {
		t.Errorf("the effect's own radius became %v", got)
	}
}

func TestATextureShapeIsOutlinedAtItsPicturesAspect(t *testing.T) {
	e := effect.NewEmitter("a")
	e.Shape.Type = "texture"
	fitTo(&e.Shape, render.NewTexture(image.NewRGBA(image.Rect(0, 0, 8, 2))))
	expectSpan(t, shapeLines(&e, true, orbit.Default(true), 1), corner{-0.5, -0.125, 0}, corner{0.5, 0.125, 0})
}
