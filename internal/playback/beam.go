package playback

import (
	"iter"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

var beamSpaces = map[effect.BeamSpace]render.BeamSpace{
	effect.BeamInEffect: render.BeamInTransform, effect.BeamInWorld: render.BeamInWorld, effect.BeamFromParticle: render.BeamFromParticle,
}

// A compiledBeam is a beam at the parameters' defaults. bound is set if they can change it.
type compiledBeam struct {
	render.Beam
	bound bool
}

// newBeam gives nil for any other mode.
func newBeam(fx *effect.Effect, r *effect.Render) *compiledBeam {
	if r.Mode != effect.RenderBeam {
		return nil
	}
	compiled := new(compiledBeam)
	compiled.Beam = translator{effect: fx, values: defaultValues(fx, nil), varies: &compiled.bound}.beam(r)
	return compiled
}

func (t translator) beam(r *effect.Render) render.Beam {
	return render.Beam{
		To: t.axes(r.To, 1), Space: beamSpaces[r.ToSpace], Segments: r.Segments, Sag: t.number(r.Sag),
		Jitter: t.number(r.Jitter), JitterRate: float32(r.JitterRate), JitterGlide: float32(r.JitterGlide),
		Forks: r.Forks, ForkSegments: r.ForkSegments(), ForkWidth: float32(r.ForkWidth),
		ForkLength: t.number(r.ForkLength), ForkAngle: t.scaled(r.ForkAngle, degree),
	}
}

// beamOf gives an emitter's beam for the instance's present parameters.
func (in *Instance) beamOf(e *playingEmitter) render.Beam {
	beam := e.beam.Beam
	if t := in.translator(); e.beam.bound {
		beam = t.beam(&e.Render)
		beam.Loop = e.beam.Loop
		if beam.Space != render.BeamInWorld {
			beam.To = t.axes(t.inGroup(e, e.Render.To, beam.Space == render.BeamFromParticle), 1)
		}
	}
	if beam.Space == render.BeamInWorld {
		t := in.translator()
		beam.To = t.axes(t.afterShifts(e.Render.To), 1)
	}
	if beam.Space == render.BeamInTransform && e.anchor(effect.AnchorEffect, e.Render.To) == engine.AnchorSite {
		beam.Space = render.BeamInSite
	}
	return beam
}

// A DrawnBeam is one particle's beam, as a Frame would show it.
type DrawnBeam struct {
	// Lines are the centre lines of the beam and then of its forks, each from its far end to its start.
	Lines *engine.Bands
	// Particles holds its particle, at Index.
	Particles *engine.Buffers
	Index     int
}

// Beams yields an emitter's beams, if it has any. Each is valid until the next, and the loop must not use the instance.
func (in *Instance) Beams(emitter int) iter.Seq[DrawnBeam] {
	return func(yield func(DrawnBeam) bool) {
		e := &in.emitters[emitter]
		if e.beam == nil {
			return
		}
		beam := in.beamOf(e)
		in.Emitter(emitter).EachBlock(0, in.Count(emitter), render.BeamExtras, func(block *engine.Buffers) bool {
			for i := range block.Len() {
				beam.Lines(in.extras().bands.get(), e.sim, block, i)
				if !yield(DrawnBeam{in.extras().bands.get(), block, i}) {
					return false
				}
			}
			return true
		})
	}
}

func (b *box) coverBeams(in *Instance, emitter int) {
	e := &in.emitters[emitter]
	for beam := range in.Beams(emitter) {
		// A mitred corner reaches a whole width from the line.
		reach := beam.Particles.Width[beam.Index] * e.band.Width * e.widestBand
		b.coverLines(beam.Lines, e.band, func(_, _ int) float32 { return reach })
	}
}
