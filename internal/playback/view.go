package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

// blockSize is how many particles are read out of a simulation at a time.
const blockSize = 512

// An EmitterView lets a tool read one emitter of an instance. It is valid until the instance next changes.
type EmitterView struct {
	Simulation *engine.Simulation
	// Style, Band and Mode say how the particles are drawn. Any may be nil.
	Style *render.Style
	Band  *render.Band
	Mode  *render.Mode
	// Fraction is where between the last two steps a Frame shows.
	Fraction float64

	emitter *playingEmitter
	buffers *engine.Buffers
}

// Emitter gives a view of an emitter, by its index in the effect. Unlike Count, it does not run the prewarm.
func (in *Instance) Emitter(index int) EmitterView {
	e := &in.emitters[index]
	style, band := in.drawnAs(e)
	sim := e.sim
	if e.Carries {
		sim = in.noParticles()
	}
	return EmitterView{Simulation: sim, Style: style, Band: band, Mode: e.mode, Fraction: in.fraction, emitter: e, buffers: in.extras().buffers.get()}
}

// noParticles stands in for a carrier, whose particles are none of a tool's business.
func (in *Instance) noParticles() *engine.Simulation {
	extra := in.extras()
	if extra.empty == nil {
		extra.empty = must(engine.New(engine.Options{}))
	}
	return extra.empty
}

// EachBlock visits a range of particles as a Frame would show them, a block at a time, until visit gives false.
func (v EmitterView) EachBlock(from, to int, extras engine.Extras, visit func(*engine.Buffers) bool) {
	v.buffers.Extras = extras
	defer func() { v.buffers.Extras = 0 }()
	for first := from; first < to; first += blockSize {
		v.Simulation.Fill(v.buffers, first, min(first+blockSize, to), v.Fraction)
		if !visit(v.buffers) {
			return
		}
	}
}

// SetTrace has the emitter note how one particle is born and dies. For a sub-emitter's child, the
// trace's Index is that of a link in [Program.SpawnLinks].
func (v EmitterView) SetTrace(trace *engine.Trace) {
	v.emitter.asChild.get().trace = trace
	v.emitter.sim.SetTrace(trace)
}

// Reach gives how far a particle of size 1 goes from its pivot, along each of its axes.
func (v EmitterView) Reach() engine.Vec3 {
	if v.Style == nil {
		return extent.Of(nil, engine.Vec3{}).Reach()
	}
	return extent.OfStyle(v.Style).Reach()
}
