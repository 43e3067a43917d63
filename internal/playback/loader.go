package playback

import (
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// A loader fetches the files that an emitter names, and notes those that could not be had.
type loader struct {
	files    *assets.Set
	emitter  decl.Path
	problems effect.Problems
	// stitches has the stitched form of each mesh that is displaced.
	stitches map[*render.Mesh]*render.Mesh
	surfaces map[surfaceKey]*surface
}

func (l *loader) note(key string, err error) {
	if err != nil {
		l.problems = append(l.problems, effect.Problem{Key: string(l.emitter.Key(key)), Message: err.Error()})
	}
}

// texture gives a placeholder if the real one is not found.
func (l *loader) texture(name effect.Texture, key string) (texture *render.Texture, found bool) {
	texture, err := l.files.Texture(name)
	l.note(key, err)
	return texture, err == nil
}

func (l *loader) mesh(name effect.Mesh, key string) *render.Mesh {
	mesh, err := l.files.Mesh(name)
	l.note(key, err)
	return mesh
}

// stitched stitches a mesh once, however many emitters displace it.
func (l *loader) stitched(mesh *render.Mesh) *render.Mesh {
	if l.stitches == nil {
		l.stitches = map[*render.Mesh]*render.Mesh{}
	}
	if l.stitches[mesh] == nil {
		l.stitches[mesh] = stitched(mesh)
	}
	return l.stitches[mesh]
}
