package pixi

import (
	"bytes"
	"regexp"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

var (
	opening  = regexp.MustCompile(`^(\s|//.*|(?s:/\*.*?\*/))*\{`)
	telltale = regexp.MustCompile(`"(behaviors|spawnType|emitterLifetime|maxParticles|startRotation|frequency)"\s*:`)
)

// Detect reports whether data is an emitter of either generation.
func Detect(data []byte) bool {
	data = data[:min(len(data), limits.ImportJSONBytes)]
	return opening.Match(data) && bytes.Contains(data, []byte(`"lifetime"`)) &&
		!bytes.Contains(data, []byte(`"emitters"`)) && telltale.Match(data)
}

// An emitterConfig is what either generation of the format says of a particle, in PixiJS's terms.
type emitterConfig struct {
	*draft.Draft
	lifetime span
	ease     ease

	alpha, color, scale list
	scaleFactor         span
	blend               effect.Blend
	art                 art

	spawn    spawn
	movement movement

	launch, spin span
	spinGain     *node
	heldAngle    *float64
}

// Read converts an emitter.
func Read(source *draft.Source) (*draft.Draft, error) {
	root, err := parse(source)
	if err != nil {
		return nil, err
	}
	r := &emitterConfig{Draft: draft.New(source), scaleFactor: span{1, 1}, ease: readEase(root.get("ease"))}
	lifetime := root.need("lifetime")
	r.lifetime = between(lifetime.need("min").or(0), lifetime.need("max").or(0))
	if behaviors := root.get("behaviors"); behaviors.given() {
		r.readBehaviors(behaviors)
	} else {
		r.readFlat(root)
	}
	waves := r.readWaves(root)
	origin := root.get("pos").point()

	e := effect.NewEmitter(r.Effect.Name)
	if root.get("addAtBack").flag() {
		e.Render.Order = effect.OrderYoungestFirst
	}
	if root.file.fault != nil {
		return nil, root.file.fault
	}
	r.Effect.Dimensions = 2
	r.Effect.PixelsPerUnit = 1
	e.Lifetime = r.lifetime.number()
	r.emit(&e, waves)
	r.place(&e, origin, waves.size)
	r.move(&e)
	r.turn(&e)
	r.appearance(&e)
	r.Add(e)
	root.unread(func(n *node) { r.Note(draft.LeftOut, n.path(), "PixiJS does not read it here either") })
	return r.Draft, root.file.fault
}

func (s span) number() effect.Number { return effect.Number{Min: s.low, Max: s.high} }

// upright gives a place or a pull with +Y up.
func (p point) upright() effect.Vector {
	return effect.Vector{X: effect.Constant(p.x), Y: effect.Constant(-p.y)}
}
