package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An Offset is a sum of shifts. It is in float64, so that no rounding builds up.
type Offset [3]float64

// Add adds a shift, unless no instance could take it.
func (o *Offset) Add(by engine.Vec3) {
	if !(engine.Transform{Position: by}).Valid() {
		return
	}
	o[0] += float64(by.X)
	o[1] += float64(by.Y)
	o[2] += float64(by.Z)
}

func withinReach(x float64) float64 { return min(max(x, -farthest/2), farthest/2) }

func (o Offset) vector() engine.Vec3 {
	axis := func(i int) float32 { return float32(withinReach(o[i])) }
	return engine.Vec3{X: axis(0), Y: axis(1), Z: axis(2)}
}

func (o Offset) lerp(to Offset, share float64) Offset {
	return Offset{exact.Lerp(o[0], to[0], share), exact.Lerp(o[1], to[1], share), exact.Lerp(o[2], to[2], share)}
}

// Shift adds an offset to the instance's position and to all that it has in the world, as when a game moves its
// origin. One that would take the instance where no Transform can changes nothing.
func (in *Instance) Shift(by engine.Vec3) {
	if !in.canShift(by) {
		return
	}
	in.noteInput()
	shifted := in.transform
	shifted.Position = shifted.Position.Add(by)
	in.setTransform(shifted)
	in.movement.from.Position = in.movement.from.Position.Add(by)
	in.shifted.Add(by)
	shiftValues(in.values, by)
	if in.tween != nil {
		shiftValues(in.tween.from, by)
	}
	for _, events := range [...][]Event{in.events, in.startEvents()} {
		for i := range events {
			events[i].Position = events[i].Position.Add(by)
		}
	}
	for i := range in.emitters {
		e := &in.emitters[i]
		e.sim.Shift(by)
		if e.inWorld {
			e.setOptions(in)
		}
	}
}

func shiftValues(values []Value, by engine.Vec3) {
	for i := range values {
		values[i].shifted.Add(by)
	}
}

// StartShifted puts the points in the world where earlier shifts have taken them, for an instance that has just been reset.
func (in *Instance) StartShifted(by Offset) {
	in.adoptShifts(by, func(string) (Offset, bool) { return Offset{}, false })
}

func (in *Instance) canShift(by engine.Vec3) bool {
	return by != engine.Vec3{} && engine.Transform{Position: by}.Valid() && engine.Transform{Position: in.transform.Position.Add(by)}.Valid()
}

// placesInWorld reports whether an emitter's options have a point in the world, which a shift must move.
func placesInWorld(e *effect.Emitter) bool {
	return e.Arrive != nil && e.Arrive.Space == effect.AnchorWorld ||
		slices.ContainsFunc(e.Forces, func(f effect.Force) bool { return f.Space == effect.AnchorWorld }) ||
		slices.ContainsFunc(e.Colliders, func(c effect.Collider) bool { return c.Space == effect.AnchorWorld })
}

// afterShifts gives a point in the world where the shifts have taken it. A game sets a parameter in the world as it
// then is, so only the shifts since count for that.
func (t translator) afterShifts(v effect.Vector) effect.Vector {
	if t.shifted == (Offset{}) && !slices.ContainsFunc(t.values, func(v Value) bool { return v.shifted != Offset{} }) {
		return v
	}
	whole := t.shifted
	if v.Param != "" {
		whole = t.value(v.Param).shifted
	}
	v = t.unbound(v)
	for axis, n := range [...]*effect.Number{&v.X, &v.Y, &v.Z} {
		by := whole[axis]
		if n.Param != "" && !n.Maps() {
			by = t.value(n.Param).shifted[axis]
		}
		least, most := t.ends(*n)
		*n = effect.Number{Min: withinReach(least + by), Max: withinReach(most + by)}
	}
	return v
}

// originOf gives where an anchor's origin has been shifted to.
func (t translator) originOf(space effect.Anchor) engine.Vec3 {
	if space != effect.AnchorWorld {
		return engine.Vec3{}
	}
	return t.shifted.vector()
}

// summarizeShift rewrites what the log keeps of earlier inputs, as though the world had always been shifted.
func (l *inputLog) summarizeShift(r *loggedInput) {
	by := r.Value.Point
	l.shifted.Add(by)
	// Until play starts, the origin follows every input at once.
	if r.started {
		l.origin.Position = l.origin.Position.Add(by)
	}
	for i := range l.settings {
		l.settings[i].Value.shifted.Add(by)
	}
	for i := range l.oneShots {
		at := &l.oneShots[i].Transform
		at.Position = at.Position.Add(by)
	}
}

// applySettings gives an instance that has not begun the flip, the shifts and the values that a log starts with.
func (l *inputLog) applySettings(in *Instance) {
	in.SetFlip(l.flipped)
	for i := range l.settings {
		l.settings[i].Apply(in)
	}
	in.adoptShifts(l.shifted, func(name string) (Offset, bool) {
		for i := range l.settings {
			if setting := &l.settings[i]; setting.Name == name {
				return setting.Value.shifted, true
			}
		}
		return Offset{}, false
	})
}

// adoptShifts moves the points in the world, and nothing else. sinceSet gives the shifts since the game set a
// parameter, if it has.
func (in *Instance) adoptShifts(total Offset, sinceSet func(parameter string) (Offset, bool)) {
	changed := total != in.shifted
	in.shifted = total
	for i := range in.values {
		own, set := sinceSet(in.program.effect.Parameters[i].Name)
		if !set {
			own = total
		}
		changed = changed || own != in.values[i].shifted
		in.values[i].shifted = own
	}
	if changed {
		in.configure()
	}
}
