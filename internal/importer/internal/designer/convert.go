package designer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A Runtime is a program that plays the model, each in its own way.
type Runtime uint8

// The runtimes.
const (
	Cocos Runtime = iota
	Starling
)

const (
	frameRate = 60.0
	// briefest is the least lifetime given to a particle.
	briefest = 0.001
	// sameAsStart, as a last size or radius in cocos2d, keeps the first.
	sameAsStart = -1
)

type conversion struct {
	*Settings
	runtime Runtime
	draft   *draft.Draft
	emitter effect.Emitter
}

// Convert makes the effect that a runtime would play.
func Convert(settings *Settings, runtime Runtime) (*draft.Draft, error) {
	c := &conversion{Settings: settings, runtime: runtime, draft: draft.New(settings.source)}
	c.draft.Effect.Dimensions = 2
	c.draft.Effect.PixelsPerUnit = 1
	c.emitter = effect.NewEmitter(c.draft.Effect.Name)
	c.emission()
	c.motion()
	picture := c.texture()
	c.sizes(picture)
	c.tints(c.blend(picture))
	// These keys have no effect: the game places the emitter, and both runtimes ignore the others.
	c.ignore("sourcePositionx", "sourcePositiony", "configName", "yCoordFlipped", "emissionRate", "positionType", "absolutePosition", "blendAdditive")
	for _, setting := range c.unknown() {
		c.draft.Note(draft.LeftOut, setting.Name, "not a setting of Particle Designer's emitter")
	}
	if c.err != nil {
		return nil, c.err
	}
	c.draft.Add(c.emitter)
	return c.draft, nil
}

func (c *conversion) note(verdict draft.Verdict, key, format string, args ...any) {
	c.draft.Note(verdict, c.name(key), format, args...)
}

func (c *conversion) emission() {
	e := &c.emitter
	life := c.varied("particleLifespan")
	pool := c.pool()
	e.Capacity = int(pool)
	e.Overflow = effect.OverflowDrop
	rate := pool * frameRate
	switch {
	case c.runtime == Starling:
		life.base = max(life.base, 0.01)
		rate = max(pool-1, 1) / life.base
		e.SmoothEmission = true
	case life.base > 0:
		// No frame can spawn more particles than the capacity.
		rate = min(rate, pool/life.base)
	case life.high() <= 0:
		c.note(draft.Changed, "particleLifespan", "no particle would live to be seen; each now lives for 1 s")
		life = varied{base: 1}
		rate = pool
	default:
		c.note(draft.Approximated, "particleLifespan", "at 0 the emitter refills on every frame; taken as %g frames a second", frameRate)
	}
	if life.low() < 0 {
		// Particles whose random lifetime is 0 or less are never seen.
		rate *= life.high() / (2 * life.variance)
	}
	e.Lifetime = between(max(life.low(), briefest), max(life.high(), briefest))
	e.Rate = constant(rate)
	c.duration(rate)
}

func (c *conversion) pool() float64 {
	pool := math.Trunc(c.number("maxParticles"))
	most := 1e6
	if c.runtime == Starling {
		most = 16383
	}
	switch {
	case c.text("maxParticles") == "":
		c.fail("maxParticles", "is missing; a particle emitter says how many particles it holds")
	case pool < 1:
		c.note(draft.Changed, "maxParticles", "%g would show nothing; the emitter now holds 100", pool)
		return 100
	case pool > most:
		c.note(draft.Changed, "maxParticles", "%.0f is cut to the limit of %.0f", pool, most)
	}
	return max(1, min(pool, most))
}

func (c *conversion) duration(rate float64) {
	fx := c.draft.Effect
	e := &c.emitter
	duration := min(c.number("duration"), 1e6)
	// cocos2d emits for whole frames, which shows in a short effect.
	frames := math.Floor(max(duration, 0)*frameRate) + 1
	switch {
	case duration == -1, c.runtime == Starling && duration < 0:
		fx.Loop = true
	case c.runtime == Starling && duration == 0:
		fx.Loop = true
		c.note(draft.Changed, "duration", "at 0 the emitter waits for the game to start it; it now emits without end")
	case c.runtime == Starling || frames > 10:
		fx.Duration = max(tidy(duration), briefest)
	default:
		fx.Duration = math.Ceil(frames/frameRate*1e3) / 1e3
		c.note(draft.Approximated, "duration", "cocos2d emits for whole frames, so %g s lasts %g s at %g frames a second", tidy(duration), fx.Duration, frameRate)
		if frames == 1 {
			e.Rate = effect.Number{}
			e.Bursts = []effect.Burst{{Count: constant(max(1, math.Floor(rate/frameRate+1e-6))), Cycles: 1}}
		}
	}
}
