package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var (
	anchors       = map[effect.Anchor]engine.Anchor{effect.AnchorEffect: engine.AnchorTransform, effect.AnchorWorld: engine.AnchorWorld}
	falloffs      = map[effect.Falloff]engine.Falloff{effect.FalloffInverseSquare: engine.FalloffInverseSquare, effect.FalloffConstant: engine.FalloffNone, effect.FalloffLinear: engine.FalloffLinear}
	volumeKinds   = map[effect.VolumeType]engine.VolumeKind{effect.VolumeSphere: engine.VolumeSphere, effect.VolumeBox: engine.VolumeBox}
	colliderKinds = map[effect.ColliderType]engine.ColliderKind{effect.ColliderPlane: engine.ColliderPlane, effect.ColliderSphere: engine.ColliderSphere, effect.ColliderBox: engine.ColliderBox}
)

// anyField has room for whichever field a force is, so that a parameter changes it without allocating.
type anyField struct {
	wind       engine.Wind
	radial     engine.Radial
	vortex     engine.Vortex
	turbulence engine.Turbulence
}

func (t translator) forces(e *playingEmitter, seed uint64) []engine.Force {
	t.varies, t.seeded = t.listsVary, nil
	lists := e.lists.get()
	if len(lists.fields) != len(e.Forces) {
		lists.fields, lists.forces = make([]anyField, len(e.Forces)), make([]engine.Force, len(e.Forces))
	}
	for i := range e.Forces {
		f, d := &e.Forces[i], t.sampler(seed, seriesOfForces+i)
		lists.forces[i] = engine.Force{Field: t.field(&lists.fields[i], f, t.anchored(e, f.Position, f.Space), &d), Anchor: e.anchor(f.Space, f.Position)}
		if v := f.Volume; v != nil {
			lists.forces[i].Anchor = e.anchor(f.Space, f.Position, v.Position)
			lists.forces[i].Volume = engine.Volume{
				Kind: volumeKinds[v.Type], Position: d.vector(t.anchored(e, v.Position, f.Space)),
				Radius: d.number(v.Radius), Size: d.vector(vectorOf(v.Size)), Core: float32(v.Core),
			}
		}
	}
	return lists.forces
}

func (t translator) field(room *anyField, f *effect.Force, centre effect.Vector, d *sampler) engine.Field {
	strength := d.number(f.Strength)
	switch f.Type {
	case effect.ForceWind:
		room.wind = engine.Wind{
			Strength: max(strength, 0), Velocity: d.vector(f.Velocity), Gust: d.number(f.Gust), GustFrequency: d.number(f.GustFrequency), Seed: t.noiseSeed(),
		}
		return &room.wind
	case effect.ForceRadial:
		room.radial = engine.Radial{
			Strength: strength, Position: d.vector(centre), Falloff: falloffs[f.Falloff],
			Radius: d.number(f.Radius), MinDistance: d.number(f.MinDistance), KillRadius: d.number(f.KillRadius),
		}
		return &room.radial
	case effect.ForceVortex:
		room.vortex = engine.Vortex{Strength: strength, Position: d.vector(centre), Axis: d.vector(f.Axis), MinDistance: d.number(f.MinDistance)}
		return &room.vortex
	case effect.ForceTurbulence:
		room.turbulence = engine.Turbulence{Strength: strength, Frequency: d.number(f.Frequency), Scroll: d.vector(f.Scroll), Octaves: f.Octaves, Seed: t.noiseSeed()}
		room.turbulence.Position = t.originOf(f.Space)
		return &room.turbulence
	}
	panic("playback: the force type " + string(f.Type) + " needs a case in internal/playback/forces.go")
}

func (t translator) colliders(e *playingEmitter, seed uint64) []engine.Collider {
	t.varies, t.seeded = t.listsVary, nil
	lists := e.lists.get()
	lists.colliders = lists.colliders[:0]
	for i := range e.Colliders {
		c, d := &e.Colliders[i], t.sampler(seed, seriesOfSolids+i)
		angles := d.vector(c.Orientation)
		collider := engine.Collider{
			Kind: colliderKinds[c.Type], Anchor: e.anchor(c.Space, c.Position), Position: d.vector(t.anchored(e, c.Position, c.Space)), Normal: d.vector(c.Normal),
			Radius: d.number(c.Radius), Size: d.vector(vectorOf(c.Size)), Margin: d.number(c.Margin),
			Orientation: engine.Euler(float64(angles.X)*degree, float64(angles.Y)*degree, float64(angles.Z)*degree),
			Bounce:      d.number(c.Bounce), Friction: d.number(c.Friction), LifeLoss: d.number(c.LifeLoss), Game: c.Game,
		}
		if c.Kill {
			collider.LifeLoss = 1
		}
		lists.colliders = append(lists.colliders, collider)
	}
	return lists.colliders
}

func (t translator) paths(e *playingEmitter, seed uint64) []engine.Path {
	lists := e.lists.get()
	lists.paths = lists.paths[:0]
	for i := range e.SubEmitters {
		if sub, d := &e.SubEmitters[i], t.sampler(seed, seriesOfChildren+i); sub.Event == effect.OnPath {
			lists.paths = append(lists.paths, engine.Path{PerSecond: float64(d.number(sub.Rate)), PerUnit: float64(d.number(sub.RatePerUnit))})
		}
	}
	return lists.paths
}
