package playback

import (
	"sync"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// A surface is a mesh made ready for births. All the emitters of a program that use it share one.
type surface struct {
	places *engine.Surface
	// digest stands for the places in a cache key, and works that out when it is first called.
	digest func() cacheKey
}

type surfaceKey struct {
	mesh     *render.Mesh
	vertices bool
}

// surface gives a cube's if the shape's mesh is not found.
func (l *loader) surface(shape *effect.Shape) *surface {
	key := surfaceKey{l.mesh(shape.Mesh, "shape.mesh"), shape.Vertices}
	if l.surfaces == nil {
		l.surfaces = map[surfaceKey]*surface{}
	}
	if l.surfaces[key] == nil {
		l.surfaces[key] = newSurface(key)
	}
	return l.surfaces[key]
}

func newSurface(key surfaceKey) *surface {
	positions, normals := make([]engine.Vec3, len(key.mesh.Vertices)), make([]engine.Vec3, len(key.mesh.Vertices))
	for i, v := range key.mesh.Vertices {
		positions[i] = engine.Vec3{X: v.Position[0], Y: v.Position[1], Z: v.Position[2]}
		normals[i] = engine.Vec3{X: v.Normal[0], Y: v.Normal[1], Z: v.Normal[2]}
	}
	places := engine.NewSurface(positions, normals, key.mesh.Indices)
	if key.vertices {
		places = places.Vertices()
	}
	return &surface{places, sync.OnceValue(func() cacheKey { return hashOf(places) })}
}

// key is zero for an emitter that has no surface.
func (s *surface) key() cacheKey {
	if s == nil {
		return cacheKey{}
	}
	return s.digest()
}
