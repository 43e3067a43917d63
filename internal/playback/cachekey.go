package playback

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A cacheKey is a hash of all that decides an emitter's particles, its ancestors included. If an edit leaves
// the key alone, the emitter's checkpoints and particles are still good.
type cacheKey [2]uint64

// Keys never leave the process, so its own seeds will do. SHA-256 would have every game link the crypto packages.
var keySeeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

func hashOf(value any) cacheKey {
	bits := appendBits(nil, reflect.ValueOf(value))
	return cacheKey{maphash.Bytes(keySeeds[0], bits), maphash.Bytes(keySeeds[1], bits)}
}

// keyInputs are what is hashed: every setting but those known not to matter, so a new one counts by default.
type keyInputs struct {
	effect     effect.Effect
	emitter    effect.Emitter
	parameters []effect.Parameter
	links      []effect.SubEmitter
	duplicates []int
	parents    []cacheKey

	// These come from the groups round it, and from itself if it is one.
	seed       uint64
	schedule   effect.Schedule
	groups     []groupSettings
	groupSeeds []uint64
	carrierLap float64

	// These come from the render settings, and from textures.
	trail        engine.Trail
	ribbon       bool
	ribbonAxis   engine.Vec3
	mask         *engine.Mask
	surface      cacheKey
	marksPaths   bool
	keepsHeading bool
	hasDepth     bool
	attitude     *engine.Attitude
}

// cacheKeyOf needs the keys of the emitter's parents, by emitter index.
func (p *Program) cacheKeyOf(e *compiledEmitter, cacheKeys []cacheKey) cacheKey {
	fx := p.effect
	o := &e.fixed
	all := keyInputs{
		effect: *fx, emitter: simulated(e), trail: o.Trail, ribbon: o.Ribbon, ribbonAxis: o.RibbonAxis,
		mask: o.Shape.Mask, marksPaths: o.Record&engine.EventPath != 0, keepsHeading: o.KeepsHeading, hasDepth: e.keepsDepth(),
		attitude: o.Attitude, surface: e.surface.key(),
	}
	all.effect.Name = ""
	all.effect.Description = ""
	all.effect.PixelsPerUnit = 0
	all.effect.Camera = nil
	all.effect.Bloom = nil
	all.effect.Parameters = nil
	all.effect.Emitters = nil
	all.effect.Tags = ""
	all.effect.Exports = nil
	all.effect.MaxStepsPerTick = 0
	all.effect.Interpolate = false
	all.effect.Extends = ""
	all.effect.Overrides = nil
	all.effect.Base = nil
	all.effect.LinkedBloom = nil
	all.seed = e.seed
	all.schedule = e.Schedule
	all.schedule.Carrier = min(e.Carrier, 0) // Not its place, which moves as rows are added.
	all.carrierLap = o.CarrierLap
	for row := e; ; row = &p.emitters[row.Holder] {
		if row.group != nil {
			all.groups = append(all.groups, *row.group)
			all.groupSeeds = append(all.groupSeeds, row.seed)
		}
		if row.Holder < 0 {
			break
		}
	}
	for _, name := range slices.Concat(e.bound, e.groupBound) {
		all.parameters = append(all.parameters, fx.Parameters[fx.ParameterIndex(name)])
	}
	for _, l := range e.parents {
		all.links = append(all.links, *l.SubEmitter)
		all.duplicates = append(all.duplicates, l.duplicate, l.path)
		all.parents = append(all.parents, cacheKeys[l.Parent])
	}
	return hashOf(all)
}

// simulated gives an emitter less the settings that only change how it is drawn, or its children.
func simulated(compiled *compiledEmitter) effect.Emitter {
	e := *compiled.Emitter
	// Sub-emitters, bands and collisions read a particle's size and colour.
	if len(e.SubEmitters)+len(e.Colliders) == 0 && compiled.band == nil {
		e.SizeOverLife = effect.AxisCurves{}
		e.OpacityOverLife = curves.Curve{}
		e.ColorOverLife = curves.Gradient{}
	}
	e.Nesting = effect.Nesting{}
	e.Texture = ""
	e.Blend = ""
	e.Render = effect.Render{}
	e.Material = effect.Material{}
	e.GPU = false
	e.Frames = effect.Frames{}
	e.Events = nil
	e.SubEmitters = make([]effect.SubEmitter, len(e.SubEmitters))
	for i, sub := range compiled.SubEmitters {
		if sub.Event == effect.OnPath {
			e.SubEmitters[i] = effect.SubEmitter{Event: sub.Event, Rate: sub.Rate, RatePerUnit: sub.RatePerUnit}
		}
	}
	return e
}

// appendBits writes out a value so that no other of its type gives the same bytes. Unlike the
// standard encodings, it follows pointers, reads unexported fields and accepts infinity.
func appendBits(to []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(to, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(to, v.Uint())
	case v.CanFloat():
		return binary.AppendUvarint(to, math.Float64bits(v.Float()))
	case kind == reflect.String:
		return append(binary.AppendVarint(to, int64(v.Len())), v.String()...)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			to = appendBits(to, v.Field(i))
		}
		return to
	case kind == reflect.Slice || kind == reflect.Array:
		to = binary.AppendVarint(to, int64(v.Len()))
		for i := range v.Len() {
			to = appendBits(to, v.Index(i))
		}
		return to
	case v.IsZero():
		return append(to, 0)
	case kind == reflect.Bool:
		return append(to, 1)
	}
	return appendBits(append(to, 1), v.Elem())
}
