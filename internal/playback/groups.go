package playback

import (
	"cmp"
	"image/color"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// leastGroupScale stands in for 0, which in a Transform would mean 1. It and its inverse bound nested scales.
const leastGroupScale = 1e-9

// farthest is as far as the engine lets anything be placed.
const farthest = 1e12

// groupSettings are those of a group or link that the seed or a parameter can change.
type groupSettings struct {
	Position, Orientation effect.Vector
	Scale                 effect.Number
	Tint                  effect.Color
}

func groupSettingsOf(row *effect.Emitter) *groupSettings {
	return &groupSettings{row.Position, row.Orientation, row.Scale.X, row.Tint}
}

// compileGroups gives each row the parameters of the groups round it.
func (p *Program) compileGroups() {
	p.holds = p.effect.Holding() != nil
	for i := range p.emitters {
		e := &p.emitters[i]
		if e.Holder >= 0 {
			e.groupBound = p.emitters[e.Holder].groupBound
		}
		if e.IsEmitter() {
			continue
		}
		p.hasGroups = true
		e.group = groupSettingsOf(&p.effect.Emitters[i])
		own := boundIn(reflect.ValueOf(*e.group), nil)
		e.groupBound = slices.Concat(e.groupBound, own)
		p.groupBound = append(p.groupBound, own...)
	}
}

// keepTo gives an emitter's options the timing of the groups round it.
func keepTo(o *engine.Options, s *effect.Schedule) {
	own := stageOf(effect.Stage{Timing: s.Timing})
	o.Duration, o.Loop, o.Hold = own.Duration, own.Loop, own.Hold
	o.Delay = s.Delay
	for _, stage := range s.Outer {
		o.Within = append(o.Within, stageOf(stage))
	}
}

func stageOf(s effect.Stage) engine.Stage {
	stage := engine.Stage{Duration: s.Duration, Loop: s.Loop, Start: s.Start}
	if s.Hold != nil {
		stage.Hold = engine.Hold{Start: s.Hold.Start, End: s.Hold.End, Skip: s.Hold.Skip}
	}
	return stage
}

// A groupSample is a group's own settings as one instance has them.
type groupSample struct {
	position, angles engine.Vec3
	scale            float32
	tint             color.NRGBA
}

func (t translator) group(g *groupSettings, seed uint64) groupSample {
	d := t.sampler(seed, seriesOfGroup)
	sample := groupSample{position: d.vector(g.Position), angles: d.vector(g.Orientation), scale: max(d.number(g.Scale), leastGroupScale)}
	sample.tint = exact.Mix(g.Tint.From, g.Tint.To, d.next())
	if g.Tint.Param != "" {
		sample.tint = t.value(g.Tint.Param).Color
	}
	return sample
}

func (s *groupSample) transform() (t engine.Transform) {
	t.Position = s.position
	if s.angles != (engine.Vec3{}) {
		t.Orientation = engine.Euler(float64(s.angles.X)*degree, float64(s.angles.Y)*degree, float64(s.angles.Z)*degree)
	}
	if s.scale != 1 {
		t.Scale = s.scale
	}
	return t
}

// A placedGroup is where one instance has a group's members, with the groups round it.
type placedGroup struct {
	// place is within the instance, and onCarrier within the innermost carrier.
	place, onCarrier engine.Transform
	// ownTint leaves out the groups round it.
	tint, ownTint color.NRGBA
	// flipped is the instance's. The places are as they would be without it.
	flipped bool
}

// addGroups gives each member its group.
func (list emitterList) addGroups() {
	for i := range list {
		e := &list[i]
		if !e.IsEmitter() {
			e.placed = new(placedGroup)
		}
		if e.Holder >= 0 {
			e.within = list[e.Holder].placed
		}
	}
}

// placeGroups brings the groups up to date with the seed and the parameters. It moves no simulation.
func (in *Instance) placeGroups() {
	if !in.program.hasGroups {
		return
	}
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.placed == nil {
			continue
		}
		outer := placedGroup{tint: white}
		if e.within != nil {
			outer = *e.within
		}
		own := in.translator().group(e.group, e.seedFor(in.seed))
		*e.placed = placedGroup{place: compose(outer.place, own.transform()), tint: multiply(outer.tint, own.tint), ownTint: own.tint, flipped: in.flipped}
		if !e.Carries {
			e.placed.onCarrier = compose(outer.onCarrier, own.transform())
		}
	}
}

// regroup has the simulations follow a parameter that places or tints a group.
func (in *Instance) regroup() {
	in.placeGroups()
	for i := range in.emitters {
		e := &in.emitters[i]
		e.sim.SetTint(e.tinted(in.tint))
		if at := e.placedBy(in.transform); in.started {
			e.sim.SetTransform(at)
		} else {
			e.sim.Teleport(at)
		}
	}
}

// placedBy gives an emitter's transform for an instance's.
func (e *playingEmitter) placedBy(instance engine.Transform) engine.Transform {
	if e.within == nil {
		return instance
	}
	if e.within.flipped {
		return compose(instance, mirrored(e.within.place))
	}
	return compose(instance, e.within.place)
}

// tinted gives an emitter's tint for an instance's.
func (e *playingEmitter) tinted(instance color.NRGBA) color.NRGBA {
	if e.within == nil {
		return instance
	}
	return multiply(instance, e.within.tint)
}

// tintBetween gives the colour that a parent has from groups which do not hold its child too.
func (list emitterList) tintBetween(parent, child *playingEmitter) color.NRGBA {
	tint := white
	for row := parent.Holder; row >= 0 && !child.Within(list[row].Name); row = list[row].Holder {
		tint = multiply(tint, list[row].placed.ownTint)
	}
	tint.A = white.A
	return tint
}

// compose gives the transform inner followed by outer. What either leaves unset changes no bit of the other.
func compose(outer, inner engine.Transform) engine.Transform {
	both := outer
	if inner.Position != (engine.Vec3{}) {
		at := outer.Point(inner.Position)
		both.Position = engine.Vec3{X: exact.Bound(at.X, farthest), Y: exact.Bound(at.Y, farthest), Z: exact.Bound(at.Z, farthest)}
	}
	if outer.Orientation == (engine.Orientation{}) {
		both.Orientation = inner.Orientation
	} else if inner.Orientation != (engine.Orientation{}) {
		both.Orientation = outer.Orientation.After(inner.Orientation)
	}
	if inner.Scale != 0 {
		both.Scale = min(max(cmp.Or(outer.Scale, 1)*inner.Scale, leastGroupScale), 1/leastGroupScale)
	}
	return both
}

// pointBack maps a point into the frame that a transform places.
func pointBack(t engine.Transform, p engine.Vec3) engine.Vec3 {
	q := t.Orientation
	back := engine.Transform{Orientation: engine.Orientation{X: -q.X, Y: -q.Y, Z: -q.Z, W: q.W}}
	return back.Direction(p.Sub(t.Position)).Scale(1 / cmp.Or(t.Scale, 1))
}

// inGroup gives a point in the frame of the groups round an emitter. One that is bound to a parameter comes in the
// whole effect's frame, since a game knows no other. An offset is only turned and scaled.
func (t translator) inGroup(e *playingEmitter, v effect.Vector, isOffset bool) effect.Vector {
	if v.Param == "" || e.within == nil || e.within.place == (engine.Transform{}) {
		return v
	}
	place := e.within.place
	if isOffset {
		place.Position = engine.Vec3{}
	}
	p := pointBack(place, t.value(v.Param).Point)
	axis := func(x float32) effect.Number { return effect.Constant(float64(exact.Bound(x, farthest))) }
	return effect.Vector{X: axis(p.X), Y: axis(p.Y), Z: axis(p.Z)}
}

// position is inGroup for an emitter's own position. A sub-emitter's counts from its parent, and so stays as it is.
func (t translator) position(e *playingEmitter) effect.Vector {
	if slices.ContainsFunc(e.parents, func(l Link) bool { return !l.carried }) {
		return e.Position
	}
	return t.inGroup(e, e.Position, false)
}

// anchored is inGroup for a point that may be in the world.
func (t translator) anchored(e *playingEmitter, v effect.Vector, space effect.Anchor) effect.Vector {
	if space == effect.AnchorWorld {
		return t.afterShifts(v)
	}
	return t.inGroup(e, v, false)
}

func multiply(a, b color.NRGBA) color.NRGBA {
	channel := func(x, y uint8) uint8 { return uint8((uint32(x)*uint32(y) + 127) / 255) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}

// ownTick gives one of the instance's steps by an emitter's clock.
func (e *compiledEmitter) ownTick(tick engine.Tick) engine.Tick {
	tick.DT *= e.Pace
	tick.Time *= e.Pace
	return tick
}

// CountWithin gives the live particles of a row: an emitter's own, or those of all that a group holds.
func (in *Instance) CountWithin(row int) (count int) {
	if row < 0 || row >= len(in.emitters) {
		return 0
	}
	for i, end := row, in.program.effect.End(row); i < end; i++ {
		count += in.Count(i)
	}
	return count
}

// Role gives a row as it plays, with its groups folded in. It must not be modified.
func (p *Program) Role(row int) *effect.Role { return &p.emitters[row].Role }
