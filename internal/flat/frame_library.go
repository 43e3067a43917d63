package flat

import (
	"fmt"
	"maps"
	"strings"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// A library numbers the textures, meshes and shaders that frames have named. Numbers count up from 1, in one
// series for all three, and never come back.
type library struct {
	textures map[*render.Texture]numberedTexture
	meshes   map[*render.Mesh]numberedMesh
	variants map[glsl.Variant]numberedVariant
	filters  [glsl.FilterCount]uint32
	// numbered has each key of those maps, and each filter, by its number.
	numbered  map[uint32]any
	last      uint32
	onRelease func(number uint32)
}

type numberedTexture struct {
	number uint32
	trims  glsl.Trims
}

type numberedMesh struct {
	number uint32
	reach  glsl.Reach
}

type numberedVariant struct {
	number uint32
	// textures has the numbers of those that it has drawn. It goes with the last of them.
	textures map[uint32]bool
}

func (l *library) add(object any) uint32 {
	if l.numbered == nil {
		l.numbered = make(map[uint32]any)
		l.textures = make(map[*render.Texture]numberedTexture)
		l.meshes = make(map[*render.Mesh]numberedMesh)
		l.variants = make(map[glsl.Variant]numberedVariant)
	}
	l.last++
	l.numbered[l.last] = object
	return l.last
}

func (l *library) Texture(texture *render.Texture) (uint32, glsl.Trims) {
	held, found := l.textures[texture]
	if !found {
		held = numberedTexture{l.add(texture), glsl.Trims{}}
		l.textures[texture] = held
	}
	return held.number, held.trims
}

func (l *library) Mesh(mesh *render.Mesh) (uint32, glsl.Reach) {
	held, found := l.meshes[mesh]
	if !found {
		held = numberedMesh{l.add(mesh), glsl.ReachOf(mesh)}
		l.meshes[mesh] = held
	}
	return held.number, held.reach
}

func (l *library) Variant(v glsl.Variant, texture uint32) uint32 {
	held, found := l.variants[v]
	if !found {
		held = numberedVariant{l.add(v), map[uint32]bool{}}
		l.variants[v] = held
	}
	held.textures[texture] = true
	return held.number
}

func (l *library) Filter(f glsl.Filter) uint32 {
	if l.filters[f] == 0 {
		l.filters[f] = l.add(f)
	}
	return l.filters[f]
}

// keepOnly releases all but some textures and meshes, and the shaders that they need.
func (l *library) keepOnly(used map[any]bool) {
	maps.DeleteFunc(l.textures, func(t *render.Texture, held numberedTexture) bool { return !used[t] && l.release(held.number) })
	maps.DeleteFunc(l.meshes, func(m *render.Mesh, held numberedMesh) bool { return !used[m] && l.release(held.number) })
	maps.DeleteFunc(l.variants, func(_ glsl.Variant, held numberedVariant) bool {
		maps.DeleteFunc(held.textures, func(number uint32, _ bool) bool { return l.numbered[number] == nil })
		return len(held.textures) == 0 && l.release(held.number)
	})
	for f, number := range l.filters {
		if number != 0 && len(l.variants) == 0 && l.release(number) {
			l.filters[f] = 0
		}
	}
}

// release always gives true, to suit maps.DeleteFunc.
func (l *library) release(number uint32) bool {
	delete(l.numbered, number)
	if l.onRelease != nil {
		l.onRelease(number)
	}
	return true
}

// OnRelease has a function told the number of each texture, mesh and shader that goes with a freed effect. It must
// not call the API.
func (a *API) OnRelease(tell func(number uint32)) { a.frames.library.onRelease = tell }

func numbered[T any](a *API, number uint32, noun string) (T, error) {
	l := &a.frames.library
	found, ok := l.numbered[number].(T)
	switch {
	case ok:
		return found, nil
	case l.numbered[number] == nil && number != 0 && number <= l.last:
		return found, errorf(CodeFreed, "this %s has been freed with its effect", noun)
	}
	return found, errorf(CodeArgument, "number %d is no %s", number, noun)
}

// A Level is one of a texture's ever smaller copies.
type Level struct {
	// Pixels are bytes: premultiplied red, green, blue and alpha, from the top left.
	Pixels        Span
	Width, Height uint32
	// Levels is how many the texture has.
	Levels uint32
}

// TextureLevel gives a level of a texture, from 0 for the largest.
func (a *API) TextureLevel(number, level uint32) (_ Level, err error) {
	defer a.catch(0, &err)
	texture, err := numbered[*render.Texture](a, number, "texture")
	if err != nil {
		return Level{}, err
	}
	levels := uint32(glsl.LastLevel(texture) + 1)
	if level >= levels {
		return Level{}, errorf(CodeArgument, "this texture has levels 0 to %d", levels-1)
	}
	pixels := texture.Level(int(level))
	return Level{spanOf(pixels.Pix), uint32(pixels.Rect.Dx()), uint32(pixels.Rect.Dy()), levels}, nil
}

// A Mesh is a render.Mesh. Its Colors are empty unless there is one for each vertex.
type Mesh struct{ Vertices, Indices, Colors Span }

// Mesh gives a mesh by its number.
func (a *API) Mesh(number uint32) (Mesh, error) {
	mesh, err := numbered[*render.Mesh](a, number, "mesh")
	if err != nil {
		return Mesh{}, err
	}
	flat := Mesh{Vertices: spanOf(mesh.Vertices), Indices: spanOf(mesh.Indices)}
	if glsl.HasColors(mesh) {
		flat.Colors = spanOf(mesh.Colors)
	}
	return flat, nil
}

// Shader gives four texts with a NUL between each: the vertex and the fragment shader in GLSL ES 3.0, and lists of
// the uniforms and the samplers. Each line of a list is a name, a space, and a uniform's offset among the floats of a
// webgl.OpShader, or a sampler's number.
func (a *API) Shader(number uint32) (_ string, err error) {
	defer a.catch(0, &err)
	source, err := numbered[interface {
		Sources(glsl.Dialect) (vertex, fragment string)
	}](a, number, "shader")
	if err != nil {
		return "", err
	}
	uniforms, samplers := glsl.UniformLayout, glsl.SamplerNames[:]
	if _, isFilter := source.(glsl.Filter); isFilter {
		uniforms, samplers = glsl.FilterLayout, glsl.FilterSamplerNames[:]
	}
	var text strings.Builder
	vertex, fragment := source.Sources(glsl.ES)
	text.WriteString(vertex + "\x00" + fragment + "\x00")
	for _, u := range uniforms {
		fmt.Fprintln(&text, u.Name, u.Offset)
	}
	text.WriteByte(0)
	for sampler, name := range samplers {
		fmt.Fprintln(&text, name, sampler)
	}
	return text.String(), nil
}
