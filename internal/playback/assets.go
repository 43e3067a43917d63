package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/render"
)

// Assets lists the textures and meshes that the program's frames can name, each once.
func (p *Program) Assets() (textures []*render.Texture, meshes []*render.Mesh) {
	add := func(m *render.Material) {
		l := m.LayersOrPlain()
		for _, t := range [...]*render.Texture{
			m.Texture, l.GradientMap, l.Flow.Texture, l.Detail.Texture, l.Mask.Texture,
			l.Erosion.Texture, l.Displace.Texture, l.Distortion.Texture,
		} {
			if t != nil && !slices.Contains(textures, t) {
				textures = append(textures, t)
			}
		}
	}
	for i := range p.emitters {
		a := &p.emitters[i].appearance
		if a.band != nil {
			add(&a.band.Material)
		}
		if a.style == nil {
			continue
		}
		add(&a.style.Material)
		if mesh := a.style.Mesh; mesh != nil && !slices.Contains(meshes, mesh) {
			meshes = append(meshes, mesh)
		}
	}
	return textures, meshes
}
