package particledebug

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
	"github.com/fxeditor/fxeditor/internal/debug/particlesample"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A query says what to draw over one picture. It is read on the preview's goroutine, so it never changes.
type query struct {
	screen orbit.Screen
	scale  float32
	// click, if set, is where to pick a particle.
	click      *orbit.Point
	selected   particleRef
	path       []particlehistory.Point
	velocities bool
	// field names the emitter whose forces are to be shown.
	field string
}

// A particleState is the selected particle at the moment of a picture.
type particleState struct {
	selected particleRef
	alive    bool
	// born is set from its birth on.
	born bool
	particlesample.Sample
	age, lifetime float32
	// flat, prewarmed and arrives tell of its effect and emitter.
	flat, prewarmed, arrives bool
	ring                     orbit.Point
}

func (q query) evaluate(in *playback.Instance, now float64, hidden []bool) ([]scenery.Line, particleState) {
	s := overlay{screen: q.screen, scale: q.scale}
	fx := in.Effect()
	if i := indexOf(fx, q.field); i >= 0 {
		s.arrows(fieldArrows(in, i, q.screen), fieldInk)
	}
	if q.velocities {
		s.arrows(velocityArrows(in, hidden), velocityInk)
	}
	r := particleState{selected: q.selected, flat: fx.Dimensions == 2, prewarmed: fx.Prewarm > 0}
	if q.click != nil {
		r.selected = pick(in, hidden, q.screen, *q.click)
	}
	if r.selected == q.selected {
		s.path(q.path, now)
	}
	if i := indexOf(fx, r.selected.emitter); i >= 0 {
		r.Sample, r.age, r.lifetime, r.alive = particlesample.Find(in, i, r.selected.id)
		r.arrives = fx.Emitters[i].Arrive != nil
		r.born = in.Stats(i).Spawned > r.selected.id
	}
	if ring, seen := s.project(orbit.FromVec3(r.Position)); r.alive && seen {
		r.ring = ring
		s.ring(ring)
	}
	return append(s.edges, s.lines...), r
}
