package handles

import (
	"math"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var n = effect.Constant

// flatScreen has 100 pixels to the unit, and the origin at 400, 300.
func flatScreen() orbit.Screen {
	view := orbit.Default(true)
	return orbit.Screen{View: view.Zoomed(view.Height()/6, 0, 0), Width: 800, Height: 600}
}

func newEffect(dimensions int, edit func(*effect.Emitter)) *effect.Effect {
	fx, e := effect.New(), effect.NewEmitter("a")
	edit(&e)
	fx.Dimensions, fx.Emitters = dimensions, []effect.Emitter{e}
	return fx
}

func find(t *testing.T, fx *effect.Effect, screen orbit.Screen, name string) Handle {
	t.Helper()
	for _, h := range Of(fx, 0, &fx.Emitters[0], screen) {
		if h.Name() == "emitters[0]."+name {
			return h
		}
	}
	t.Fatalf("there is no handle %s", name)
	return Handle{}
}

func shaped(kind effect.ShapeType) func(*effect.Emitter) {
	return func(e *effect.Emitter) { e.Shape.Type = kind }
}

func TestADragChangesItsSettingByThePointersTravel(t *testing.T) {
	type emitter = *effect.Emitter
	for _, c := range []struct {
		name, handle string
		edit         func(emitter)
		right, down  float64
		snap         bool
		want         any
	}{
		{"the centre goes anywhere", "position", shaped("point"), 123, -45, false, effect.Vector{X: n(1.23), Y: n(0.45)}},
		{"an arrow keeps to its axis", "position.y", shaped("point"), 123, -45, false, effect.Vector{Y: n(0.45)}},
		{"Ctrl snaps", "position", shaped("point"), 123, -48, true, effect.Vector{X: n(1.2), Y: n(0.5)}},
		{"a range of places keeps its width", "position.x", func(e emitter) { e.Position.X = effect.Number{Min: -1, Max: 2} }, 50, 0, false,
			effect.Vector{X: effect.Number{Min: -0.5, Max: 2.5}}},
		{"a bound axis stays", "position", func(e emitter) { e.Position.X.Param = "p" }, 50, 50, false, effect.Vector{X: effect.Number{Param: "p"}, Y: n(-0.5)}},
		{"a radius grows outwards", "shape.radius.x", shaped("circle"), -50, 30, false, n(1.5)},
		{"a radius stops at 0", "shape.radius.x", shaped("circle"), 300, 0, false, n(0)},
		{"a range of radii keeps its proportion", "shape.radius.x", func(e emitter) { e.Shape.Type, e.Shape.Radius.Min = "circle", 0.5 }, -100, 0, false,
			effect.Number{Min: 1, Max: 2}},
		{"a bound radius stays", "shape.radius.x", func(e emitter) { e.Shape.Type, e.Shape.Radius = "circle", effect.Number{Param: "p"} }, -50, 0, false,
			effect.Number{Param: "p"}},
		{"the emitter's scale and turn count", "shape.radius.x", func(e emitter) {
			e.Shape.Type = "circle"
			e.Scale.X = n(2)
			e.Orientation.Z = n(90)
		}, 0, 100, false, n(1.5)},
		{"a box grows on both sides", "shape.size.y", shaped("box"), 0, 50, false, effect.Scale{X: n(1), Y: n(2), Z: n(1)}},
		{"a texture keeps its aspect", "shape.size.x", shaped("texture"), -50, 0, false, effect.Scale{X: n(2), Y: n(2), Z: n(2)}},
		{"a cone opens", "shape.angle.x", func(e emitter) { e.Shape.Type, e.Shape.Angle = "cone", n(0) }, -coneAngleReach, 0, false, n(45)},
		{"a collider moves", "colliders[0].position.y", func(e emitter) { e.Colliders = []effect.Collider{decl.New[effect.Collider]()} }, 0, 200, false,
			effect.Vector{Y: n(-2)}},
		{"a volume grows", "forces[0].volume.size.x", func(e emitter) {
			e.Forces = []effect.Force{{Type: effect.ForceTurbulence, Volume: &effect.Volume{Type: "box"}}}
		}, -100, 0, false,
			effect.Scale{X: n(2)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			fx, screen := newEffect(2, c.edit), flatScreen()
			h := find(t, fx, screen, c.handle)
			after := Grab(fx, h, screen, h.Grip).To(orbit.Point{X: h.Grip.X + c.right, Y: h.Grip.Y + c.down}, c.snap)
			if got := decl.Get[any](after, h.Path); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestInPerspectiveAKnobStaysUnderThePointer(t *testing.T) {
	fx := newEffect(3, func(e *effect.Emitter) {
		e.Shape.Type = "box"
		e.Shape.Size.Z = n(2)
		e.Position.Z = n(-2)
	})
	screen := orbit.Screen{View: orbit.Default(false), Width: 800, Height: 600}
	h := find(t, fx, screen, "shape.size.z")
	after := Grab(fx, h, screen, h.Grip).To(screen.Project(orbit.Vector{0, 0, -5}), false)
	if got := after.Emitters[0].Shape.Size.Z; got != n(6) {
		t.Errorf("a side 3 from the centre gave the size %v", got)
	}
}

func TestAnArcCarriesItsGripRoundAndCountsWholeTurns(t *testing.T) {
	screen := orbit.Screen{View: orbit.Default(false).Turned(0.2, 0.4), Width: 800, Height: 600}
	start := orbit.Vector{10, 20, 30}
	turnedBy := func(axis int, degrees float64) *effect.Effect {
		v := start.Plus(axes[axis].Times(degrees))
		return newEffect(3, func(e *effect.Emitter) { e.Orientation = effect.Vector{X: n(v[0]), Y: n(v[1]), Z: n(v[2])} })
	}
	for axis, name := range []string{"orientation.x", "orientation.y", "orientation.z"} {
		fx := turnedBy(axis, 0)
		h := find(t, fx, screen, name)
		drag := Grab(fx, h, screen, h.Grip)
		for degrees := 50.0; degrees <= 400; degrees += 50 {
			want := turnedBy(axis, degrees)
			if got := drag.To(find(t, want, screen, name).Grip, false); got.Emitters[0].Orientation != want.Emitters[0].Orientation {
				t.Fatalf("%s by %g° gave %v", name, degrees, got.Emitters[0].Orientation)
			}
		}
	}
}

func TestHandlesAreGrabbedFromEightPixels(t *testing.T) {
	fx := newEffect(2, func(e *effect.Emitter) {
		e.Shape.Type, e.Colliders = "circle", []effect.Collider{decl.New[effect.Collider]()}
	})
	all := Of(fx, 0, &fx.Emitters[0], flatScreen())
	for at, want := range map[orbit.Point]string{
		{X: 292, Y: 300}: "shape.radius.x", {X: 291, Y: 300}: "", {X: 400, Y: 300}: "position",
		{X: 460, Y: 308}: "position.x", {X: 460, Y: 309}: "", {X: 400 + shortArrow, Y: 300}: "colliders[0].position.x",
	} {
		got := ""
		if h := Nearest(all, at); h != nil {
			got = strings.TrimPrefix(h.Name(), "emitters[0].")
		}
		if got != want {
			t.Errorf("at %v is %q, want %q", at, got, want)
		}
	}
}

func TestNoViewGivesAHandleOrAValueThatIsNotFinite(t *testing.T) {
	for _, kind := range decl.Of[effect.Shape]().Field("type").Choices {
		for i := range 32 {
			fx := newEffect(2+i/16, func(e *effect.Emitter) { e.Shape.Type, e.Scale.Y = effect.ShapeType(kind), n(float64(i%3)) })
			screen := orbit.Screen{View: orbit.Default(i&1 == 1), Width: 800, Height: 600}
			screen.View.Yaw, screen.View.Pitch = float64(i>>1&3)*math.Pi/2, float64(i>>3&1)*math.Pi/2
			for _, h := range Of(fx, 0, &fx.Emitters[0], screen) {
				after := Grab(fx, h, screen, h.Grip).To(orbit.Point{X: -3000, Y: 2000}, false)
				setting, _, _ := decl.Find(fx, h.Path)
				for _, number := range h.numbers(after) {
					if !setting.Allows(number.Max) || math.IsNaN(h.Grip.X+h.Grip.Y) {
						t.Errorf("%s, view %d: %s at %v became %v", kind, i, h.Name(), h.Grip, number)
					}
				}
			}
		}
	}
}
