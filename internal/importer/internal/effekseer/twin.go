package effekseer

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// finishRows gives a node's emitter its motion and look. If the look changes what children take from it,
// an unseen twin with the same seed follows, for them to hang on.
func (c *conversion) finishRows(p *plan, own *row, anchored bool) []*row {
	lasts := p.timing.lasts
	if lasts.high == forever {
		lasts = exactly(max(c.draft.Effect.Duration*fps, leastLongLife))
	}
	c.setMotion(p, &own.Emitter, anchored, lasts.mean())
	if p.motion.facing == effect.FacingVelocity {
		own.Render.Facing = effect.FacingVelocity
	}
	c.setLife(p.node, &own.Emitter, lasts)
	own.Colliders = c.readColliders(p.node)
	bare := *own
	bare.Render.Mode = effect.RenderNone
	if p.drawing == 0 {
		*own = bare
	} else {
		c.look(p.node, &own.Emitter)
		if p.motion.facing != "" && own.Render.Facing == effect.FacingEmitter {
			own.Render.Facing = p.motion.facing
		}
	}
	if p.timing.lasts.high == forever {
		if changesOverLife(&own.Emitter) {
			c.note(p.node, draft.Changed, "RemoveWhenLifeIsExtinct", "particles that change as they age need a lifetime, so they have %.3g s", own.Lifetime.Max)
		} else {
			own.Lifetime = effect.Constant(forever)
		}
	}
	if !p.needsTwin(&own.Emitter, &bare.Emitter) {
		return []*row{own}
	}
	bare.Name += " pivot"
	bare.Lifetime = own.Lifetime
	if p.hasGPUParticles || slices.ContainsFunc(p.children, func(child *node) bool { return child.binding.color }) {
		bare.Tint = own.Tint
		bare.ColorOverLife = own.ColorOverLife
	}
	own.Seed = new(int64(len(c.rows) + 1))
	bare.Seed = own.Seed
	return []*row{own, &bare}
}

// changesOverLife reports whether anything in an emitter goes by the share of its life that a particle has lived.
func changesOverLife(e *effect.Emitter) bool {
	return hasCurveOverLife(reflect.ValueOf(e), false) || e.EndTint != nil || len(e.FrameSequence) > 1 && e.FrameDuration == effect.Number{}
}

func hasCurveOverLife(v reflect.Value, overLife bool) bool {
	if curve, ok := reflect.TypeAssert[curves.Curve](v); ok {
		return overLife && len(curve.Keys) > 1
	}
	if gradient, ok := reflect.TypeAssert[curves.Gradient](v); ok {
		return overLife && len(gradient.Stops) > 1
	}
	if v.Kind() == reflect.Pointer {
		return !v.IsNil() && hasCurveOverLife(v.Elem(), overLife)
	}
	if v.Kind() == reflect.Struct {
		for field, value := range v.Fields() {
			if field.IsExported() && hasCurveOverLife(value, overLife || strings.HasSuffix(field.Name, "OverLife")) {
				return true
			}
		}
	}
	return false
}

// needsTwin reports whether children would take another size or turn from the drawn emitter than from the bare one.
func (p *plan) needsTwin(drawn, bare *effect.Emitter) bool {
	size := func(e *effect.Emitter) []any { return []any{e.Size, e.SizeOverLife, e.EndSize} }
	turn := func(e *effect.Emitter) []any {
		r := e.Render
		return []any{e.Rotation, e.AngularVelocity, e.RotationOverLife, r.Tilt, r.TiltVelocity, r.TiltOverLife, r.SpinAxis}
	}
	facing := drawn.Render.Facing
	// A parent that faces the camera rolls its children's pictures, which Effekseer's plain billboards ignore.
	otherTurn := !reflect.DeepEqual(turn(drawn), turn(bare)) || facing != bare.Render.Facing && facing != effect.FacingAxis &&
		(facing != effect.FacingCamera || !p.motion.rotation[2].isZero())
	return p.hasGPUParticles && otherTurn || slices.ContainsFunc(p.children, func(child *node) bool {
		takesSize := child.binding.scale.inherits() && p.frame.scaled && (child.binding.follows(p.frame) || p.frame.bornSize > 0)
		return takesSize && !reflect.DeepEqual(size(drawn), size(bare)) || child.binding.rotation.inherits() && otherTurn
	})
}
