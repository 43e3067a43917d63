package handles

import (
	"math"
	"reflect"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// What Ctrl snaps to: degrees, and the power of ten that is nearest to so many pixels.
const turnSnap, coneAngleSnap, snapPixels = 15, 5, 20

// A Drag is a handle being dragged. It applies the pointer's travel since the press, so nothing jumps when
// the press is beside the handle or the emitter is animated.
type Drag struct {
	Handle Handle

	before  *effect.Effect
	setting *decl.Setting
	screen  orbit.Screen
	normal  orbit.Vector // of the plane on which the pointer travels
	// from and last are on that plane, and are set once the pointer has been.
	from, last orbit.Vector
	onPlane    bool
	turned     float64 // degrees, over any number of turns
}

// Grab begins a drag at a point.
func Grab(fx *effect.Effect, h Handle, screen orbit.Screen, at orbit.Point) *Drag {
	if h.Place != nil && h.Place.Tried {
		fx = decl.With(fx, h.Path, h.Place.Shown)
	}
	d := &Drag{Handle: h, before: fx, screen: screen, normal: h.along}
	d.setting, _, _ = decl.Find(fx, h.Path)
	if h.Kind == Arrow || h.Kind == Knob {
		// Of the planes through its line, the one that faces the eye best.
		d.normal = h.along.Cross(screen.Sight(h.origin)).Cross(h.along).Unit()
	}
	d.follow(at)
	return d
}

func (d *Drag) follow(pointer orbit.Point) {
	at, ok := d.screen.OnPlane(pointer, d.Handle.origin, d.normal)
	if !ok {
		return
	}
	at = at.Minus(d.Handle.origin)
	if !d.onPlane {
		d.from = at
		d.last = at
		d.onPlane = true
	}
	d.turned += math.Atan2(d.last.Cross(at).Dot(d.normal), d.last.Dot(at)) * 180 / math.Pi
	d.last = at
}

// To gives the effect with the handle taken to a point.
func (d *Drag) To(pointer orbit.Point, snap bool) *effect.Effect {
	d.follow(pointer)
	h, travel := &d.Handle, d.last.Minus(d.from)
	amount := travel.Dot(h.along) / h.along.Dot(h.along)
	step := d.step(snap)
	switch h.Kind {
	case Centre:
		return d.moved(travel, step)
	case Arrow:
		return d.moved(axes[h.Axis].Times(amount), step)
	case Arc:
		return d.moved(axes[h.Axis].Times(d.turned), step)
	case ConeAngle:
		amount = d.turned
	case Knob:
		if h.multiplies {
			return d.enlarged(1+amount, snap)
		}
	}
	resized := d.resized(h.numbers(d.before)[0], amount, step)
	if d.setting.Type == reflect.TypeFor[effect.Scale]() {
		size := decl.Get[effect.Scale](d.before, h.Path)
		for axis, n := range []*effect.Number{&size.X, &size.Y, &size.Z} {
			if axis == h.Axis || h.uniform {
				*n = resized
			}
		}
		return decl.With(d.before, h.Path, size)
	}
	return decl.With(d.before, h.Path, resized)
}

// step gives what values are multiples of. Even a free drag has one, finer than a pixel, so that
// the file gets short numbers.
func (d *Drag) step(snap bool) float64 {
	pixel := d.screen.PixelAt(d.Handle.origin) / d.Handle.along.Length()
	switch kind := d.Handle.Kind; {
	case kind == Arc && snap:
		return turnSnap
	case kind == ConeAngle && snap:
		return coneAngleSnap
	case kind == Arc || kind == ConeAngle:
		return 0.1
	case snap:
		return math.Pow(10, math.Round(math.Log10(pixel*snapPixels)))
	}
	return math.Pow(10, math.Floor(math.Log10(pixel)))
}

// minTravel is less than any real movement of the pointer, and more than rounding error.
const minTravel = 1e-9

// moved shifts the axes that are not bound. A range keeps its width.
func (d *Drag) moved(by orbit.Vector, step float64) *effect.Effect {
	v := decl.Get[effect.Vector](d.before, d.Handle.Path)
	for axis, n := range []*effect.Number{&v.X, &v.Y, &v.Z} {
		if v.Param == "" && n.Param == "" && math.Abs(by[axis]) > minTravel {
			middle := roundedTo((n.Min+n.Max)/2+by[axis], step)
			half := (n.Max - n.Min) / 2
			n.Min, n.Max = d.allowed(middle-half), d.allowed(middle+half)
		}
	}
	return decl.With(d.before, d.Handle.Path, v)
}

// resized adds to a size that is not bound. A range keeps its proportion.
func (d *Drag) resized(n effect.Number, by, step float64) effect.Number {
	if n.Param != "" || math.Abs(by) <= minTravel {
		return n
	}
	most := d.allowed(roundedTo(n.Max+by, step))
	if n.Min == n.Max || n.Max == 0 {
		return effect.Constant(most)
	}
	return effect.Number{Min: min(d.allowed(roundedTo(most*n.Min/n.Max, d.step(false))), most), Max: most}
}

// allowed clamps a value to the setting's bounds, and rounds away floating-point noise.
func (d *Drag) allowed(x float64) float64 {
	const precision = 1e9
	x = math.Round(x*precision) / precision
	if x == 0 {
		x = 0 // and not −0
	}
	return min(max(x, d.setting.Min), d.setting.Max)
}

func roundedTo(x, step float64) float64 { return math.Round(x/step) * step }
