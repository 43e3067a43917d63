package effekseer

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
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
	bare := *own
	bare.Render.Mode = effect.RenderNone
	if p.drawing == 0 {
		*own = bare
	} else {
		c.addLook(p, own, lasts.mean())
	}
	if p.timing.lasts.high == forever {
		if hasCurveOverLife(&own.Emitter) {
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
	if slices.ContainsFunc(p.children, func(child *node) bool { return child.binding.color }) {
		bare.Tint = own.Tint
		bare.ColorOverLife = own.ColorOverLife
	}
	own.Seed = new(int64(len(c.rows) + 1))
	bare.Seed = own.Seed
	return []*row{own, &bare}
}

// addLook makes the look for a particle's Life, and fits its curves to how long the particle really lasts.
func (c *conversion) addLook(p *plan, own *row, lasts float64) {
	moving := map[*curves.Curve]bool{}
	eachOverLife(reflect.ValueOf(&own.Emitter).Elem(), false, func(v reflect.Value) {
		if curve, ok := reflect.TypeAssert[*curves.Curve](v.Addr()); ok && !curve.IsZero() {
			moving[curve] = true
		}
	})
	own.Render.Facing = effect.FacingCamera
	c.look(p.node, &own.Emitter)
	if p.motion.facing != "" && own.Render.Facing == effect.FacingEmitter {
		own.Render.Facing = p.motion.facing
	}
	if lasts == p.life {
		return
	}
	eachOverLife(reflect.ValueOf(&own.Emitter).Elem(), false, func(v reflect.Value) {
		switch v := v.Addr().Interface().(type) {
		case *curves.Curve:
			if !moving[v] {
				retimeCurve(v, p.life/lasts)
			}
		case *curves.Gradient:
			retimeGradient(v, p.life/lasts)
		}
	})
}

// eachOverLife visits the curves and gradients, within a value, that go by a particle's age.
func eachOverLife(v reflect.Value, overLife bool, visit func(reflect.Value)) {
	switch {
	case v.Type() == reflect.TypeFor[curves.Curve]() || v.Type() == reflect.TypeFor[curves.Gradient]():
		if overLife {
			visit(v)
		}
	case v.Kind() == reflect.Pointer && !v.IsNil():
		eachOverLife(v.Elem(), overLife, visit)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				eachOverLife(value, overLife || strings.HasSuffix(field.Name, "OverLife"), visit)
			}
		}
	}
}

func hasCurveOverLife(e *effect.Emitter) (found bool) {
	eachOverLife(reflect.ValueOf(e).Elem(), false, func(v reflect.Value) {
		switch v := v.Interface().(type) {
		case curves.Curve:
			found = found || len(v.Keys) > 1
		case curves.Gradient:
			found = found || len(v.Stops) > 1
		}
	})
	return found || e.EndTint != nil || len(e.FrameSequence) > 1 && e.FrameDuration == effect.Number{}
}

// retimeCurve plays a curve within a share of the life. Above 1, the life ends first.
func retimeCurve(curve *curves.Curve, share float64) {
	if len(curve.Keys) > 1 {
		whole := *curve
		*curve = fit.Curve(func(t float64) float64 { return whole.At(t / share) }, min(share, 1))
		curve.Other = whole.Other
	}
	if curve.Other != nil {
		curve.Other = new(*curve.Other)
		retimeCurve(curve.Other, share)
	}
}

func retimeGradient(gradient *curves.Gradient, share float64) {
	if len(gradient.Stops) > 1 {
		whole := *gradient
		*gradient = fit.Gradient(func(t float64) fit.RGBA {
			c := whole.At(t / share)
			return fit.RGBA{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
		}, min(share, 1))
		gradient.Other = whole.Other
	}
	if gradient.Other != nil {
		gradient.Other = new(*gradient.Other)
		retimeGradient(gradient.Other, share)
	}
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
	otherTurn := !reflect.DeepEqual(turn(drawn), turn(bare)) || facing != bare.Render.Facing &&
		(facing != effect.FacingCamera || !p.motion.rotation[2].isZero())
	return slices.ContainsFunc(p.children, func(child *node) bool {
		takesSize := child.binding.scale.inherits() && p.frame.scaled && (child.binding.location == always || p.frame.bornSize > 0)
		return takesSize && !reflect.DeepEqual(size(drawn), size(bare)) || child.binding.rotation.inherits() && otherTurn
	})
}
