package diagnose

import (
	"fmt"
	"reflect"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// softPlanes is how many of an emitter's planes its softness fades before.
const softPlanes = 2

// Notes lists the settings of a valid effect that are sound, but need something of the game. They have keys
// but no places; [effect.File.Locate] adds those.
func Notes(fx *effect.Effect) effect.Problems {
	var found findings
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		if !isDrawn(e) || e.Material.Softness == (effect.Number{}) || !fx.IsEnabled(i) {
			continue
		}
		planes := 0
		for _, collider := range e.Colliders {
			if collider.Type == effect.ColliderPlane {
				planes++
			}
		}
		switch at := effect.EmitterPath(i).Key("material").Key("softness"); {
		case planes == 0:
			found.warn(at, "fades only where the game gives its depth, since %q has no plane collider", e.Name)
		case planes > softPlanes:
			found.warn(at, "fades before only the first %d of %q's %d plane colliders, unless the game gives its depth", softPlanes, e.Name, planes)
		}
	}
	return effect.Problems(found)
}

func isDrawn(e *effect.Emitter) bool {
	return e.IsEmitter() && e.Enabled && e.Render.Mode != effect.RenderNone
}

func (f *findings) idleErosion(at decl.Path, e *effect.Emitter) {
	r := &e.Render
	fadeErodes := r.Erode && r.Mode.IsBand()
	if layer := e.Material.Erosion; isDrawn(e) && layer != nil && layer.Amount == (effect.Number{}) && r.ErosionOverLife.IsZero() && !fadeErodes {
		f.warn(at.Key("material").Key("erosion"), "eats nothing; give it an amount, or give render an erosionOverLife")
	}
}

// idleDepth finds a size along Z on what is flat.
func (f *findings) idleDepth(at decl.Path, e *effect.Emitter) {
	// An emitter that is not drawn may still hand its size to children.
	if !isDrawn(e) || e.Render.Mode == effect.RenderMesh || e.Render.Mode == effect.RenderRing {
		return
	}
	warnIf := func(key string, hasZ bool) {
		if hasZ {
			f.warn(at.Key(key).Key("z"), "has no effect. Only used when Mode is mesh or ring.")
		}
	}
	warnIf("size", e.Size.HasZ)
	warnIf("endSize", e.EndSize != nil && e.EndSize.HasZ)
	warnIf("sizeOverLife", !e.SizeOverLife.Z.IsZero())
}

// solidDistortion finds a distortion that its blend moves ahead of what it should bend.
func (f *findings) solidDistortion(at decl.Path, fx *effect.Effect, e *effect.Emitter) {
	d := e.Material.Distortion
	if isDrawn(e) && d != nil && d.Opacity == 0 && e.Blend == effect.BlendOpaque && fx.Dimensions == 3 {
		f.warn(at.Key("blend"), "is opaque, so %q is drawn first, and its distortion misses the emitters that are not; use the alpha blend", e.Name)
	}
}

// unreachedBloom finds a threshold that no light passes, even if all the particles that add light overlap.
func (t *trial) unreachedBloom(fx *effect.Effect) []Finding {
	if fx.Bloom == nil || fx.Bloom.Threshold.Param != "" || fx.Most(fx.Bloom.Strength) == 0 {
		return nil
	}
	var covering, added float64
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		light := brightest(fx, e)
		adds := e.Blend == effect.BlendAdditive || e.Blend == effect.BlendScreen || e.Blend == effect.BlendAlpha && !e.Render.AdditiveOverLife.IsZero()
		switch {
		case light == 0:
		case !adds:
			covering = max(covering, light)
		case e.Render.Mode != effect.RenderQuad || !t.whole || gameDecides(t.program, i):
			return nil // Other shapes may lie over themselves, and there may be more particles than were seen.
		default:
			added += light * t.records[i].Particles.Most
		}
	}
	if most := covering + added; most <= fx.Bloom.Threshold.Max {
		message := fmt.Sprintf("is never passed, so nothing glows: the brightest light is %.3g at most; lower it, or raise a material's intensity", most)
		return []Finding{{Setting: "bloom.threshold", Time: Timeless, Message: message}}
	}
	return nil
}

// brightest gives the most light that one of an emitter's particles can have, where white is 1.
func brightest(fx *effect.Effect, e *effect.Emitter) float64 {
	m := &e.Material
	if !isDrawn(e) || e.Blend == effect.BlendMultiply || e.Blend == effect.BlendSubtract || m.Distortion != nil && m.Distortion.Opacity == 0 {
		return 0
	}
	light := 1.0
	if m.Detail != nil && m.Detail.Blend == effect.DetailAdd {
		light += fx.Most(m.Detail.Strength)
	}
	if m.Fresnel != nil {
		light += fx.Most(m.Fresnel.Strength) * peak(m.Fresnel.StrengthOverLife)
	}
	light *= fx.Most(m.Intensity) * peak(m.IntensityOverLife)
	if m.Erosion != nil && m.Erosion.EdgeWidth > 0 {
		light = max(light, fx.Most(m.Erosion.EdgeIntensity))
	}
	return light
}

func peak(curve curves.Curve) float64 { return float64(extent.Peak(curve.Bake())) }

// steersMaterial reports whether a parameter sets any of an emitter's material or ring.
func steersMaterial(e *effect.Emitter) (steers bool) {
	visit := func(_ decl.Path, _ *decl.Setting, value reflect.Value) {
		switch v := value.Interface().(type) {
		case effect.Number:
			steers = steers || v.Param != ""
		case effect.Color:
			steers = steers || v.Param != ""
		}
	}
	decl.Walk(&e.Material, visit)
	decl.Walk(&e.Render.Ring, visit)
	return steers
}
