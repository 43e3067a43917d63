package playback

import "github.com/fxeditor/fxeditor/internal/format/effect"

// highestQuality is the level that an instance starts at.
var highestQuality = effect.QualityHigh.Level()

// leastShare is as far as an emitter is thinned before it is turned off. Its bursts still keep a particle.
const leastShare = 1.0 / 256

// A Thinning is what a [ParticleBudget] takes from the births of each priority. The zero value takes nothing.
type Thinning struct {
	// Emitters of the priority cut keep a share of their births, and higher ones all. Those below off keep none,
	// and the rest leastShare.
	cut, off int32
	share    float32
}

func (t Thinning) shareOf(priority int) float64 {
	switch {
	case t.share == 0 || priority > int(t.cut):
		return 1
	case priority == int(t.cut):
		return float64(t.share)
	case priority < int(t.off):
		return 0
	}
	return leastShare
}

// SetQuality stops the births of the emitters that need a higher level, and resumes the others'. A level that
// is none of [effect.Qualities] changes nothing.
func (in *Instance) SetQuality(level int) {
	if level >= 0 && level <= highestQuality && level != in.quality {
		in.quality = level
		in.noteInput()
		in.shareBirths()
	}
}

// SetThinning thins births by priority.
func (in *Instance) SetThinning(t Thinning) {
	if t != in.thinning {
		in.thinning = t
		in.noteInput()
		in.shareBirths()
	}
}

// Thinning gives what SetThinning was last given.
func (in *Instance) Thinning() Thinning { return in.thinning }

// isReduced reports whether the quality or a budget may take births from any emitter.
func (c *controls) isReduced() bool { return c.quality != highestQuality || c.thinning != Thinning{} }

// densityOf gives what multiplies one emitter's births. A group's playings are left alone, as each member
// has the group's quality and priority in its own.
func (c *controls) densityOf(e *compiledEmitter) float64 {
	switch {
	case !c.isReduced() || !e.IsEmitter():
		return c.density
	case e.MinQuality.Level() > c.quality:
		return 0
	}
	return float64(c.density * c.thinning.shareOf(e.Priority))
}

// shareBirths gives each simulation its density.
func (in *Instance) shareBirths() {
	for i := range in.emitters {
		e := &in.emitters[i]
		e.sim.SetDensity(in.densityOf(e.compiledEmitter))
	}
}

// hasFinished asks about the births that an emitter would have if nothing were taken from it. Otherwise a
// loop that is turned off would be thought over, and could not come back.
func (in *Instance) hasFinished(e *playingEmitter) bool {
	if !in.isReduced() {
		return e.sim.Finished()
	}
	e.sim.SetDensity(in.density)
	finished := e.sim.Finished()
	e.sim.SetDensity(in.densityOf(e.compiledEmitter))
	return finished
}
