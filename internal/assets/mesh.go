package assets

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// builtinMeshes are shared by all effects, so that a renderer holds each only once.
var builtinMeshes = map[string]func() *render.Mesh{
	"arc": sync.OnceValue(arc), "cone": sync.OnceValue(cone), "cube": sync.OnceValue(cube),
	"cylinder": sync.OnceValue(cylinder), "disc": sync.OnceValue(disc), "dome": sync.OnceValue(dome),
	"funnel": sync.OnceValue(funnel), "helix": sync.OnceValue(helix), "ring": sync.OnceValue(ring),
	"sphere": sync.OnceValue(sphere), "torus": sync.OnceValue(torus),
}

// BuiltinMeshes lists the generated meshes in alphabetical order, without the builtin: prefix.
func BuiltinMeshes() []string { return slices.Sorted(maps.Keys(builtinMeshes)) }

// Mesh gives the same mesh for the same name, until its file changes. With an error it gives a
// cube, never nil.
func (s *Set) Mesh(name effect.Mesh) (*render.Mesh, error) {
	mesh, err := s.mesh(string(name))
	if err != nil {
		return builtinMeshes["cube"](), err
	}
	return mesh, nil
}

func (s *Set) mesh(name string) (*render.Mesh, error) {
	short, isBuiltin := strings.CutPrefix(name, effect.BuiltinPrefix)
	switch generate := builtinMeshes[short]; {
	case name == "":
		return nil, fmt.Errorf("no mesh is named; give an %s file, or builtin: and one of %s", decode.MeshFormats, strings.Join(BuiltinMeshes(), ", "))
	case !isBuiltin:
		read := func(file []byte) (*render.Mesh, error) { return decode.Mesh(file, s.bufferReader(name)) }
		return load(s, s.meshes, name, read, s.buffersOf(name)...)
	case generate != nil:
		return generate(), nil
	}
	return nil, fmt.Errorf("no built-in mesh is called %q; %s", suggest.Clip(short), suggest.Hint(short, BuiltinMeshes()))
}
