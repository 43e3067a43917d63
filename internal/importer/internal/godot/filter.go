package godot

import "github.com/fxeditor/fxeditor/internal/format/effect"

// A textureFilter is how a texture is sampled. Godot numbers them in three ways.
type textureFilter uint8

const (
	inheritedFilter textureFilter = iota
	nearestFilter
	linearFilter
	mipmapFilter
)

var (
	canvasItemFilters = []textureFilter{inheritedFilter, nearestFilter, linearFilter, nearestFilter, mipmapFilter, nearestFilter, mipmapFilter}
	viewportFilters   = []textureFilter{nearestFilter, linearFilter, mipmapFilter, nearestFilter, inheritedFilter}
	materialFilters   = []textureFilter{nearestFilter, linearFilter, nearestFilter, mipmapFilter, nearestFilter, mipmapFilter}
)

// filter reads one of a list of filters, or gives inheritedFilter if the key is absent.
func (o *object) filter(key string, values []textureFilter) textureFilter {
	if _, set := o.get(key); !set {
		return inheritedFilter
	}
	return values[int(o.within(key, 0, 0, float64(len(values)-1)))]
}

func (c *appearanceConverter) setFilter(filter textureFilter) {
	switch filter {
	case nearestFilter:
		c.emitter.Render.Filter = effect.FilterNearest
	case linearFilter:
		c.emitter.Render.Mipmaps = false
	case inheritedFilter, mipmapFilter:
	}
}

// canvasFilter gives a 2D node's filter. Godot 4 asks the texture, the node and the canvas items
// above it, the viewport, and then the project. Godot 3 asks only the texture.
func (n *particleNode) canvasFilter(texture sprite) textureFilter {
	own := n.filter("texture_filter", canvasItemFilters)
	if texture.filter != inheritedFilter || n.version == 3 {
		return texture.filter
	}
	for above := n.attachedTo(); above != nil && own == inheritedFilter; above = above.attachedTo() {
		own = above.filter("texture_filter", canvasItemFilters)
	}
	for above := n.node.parent; above != nil && own == inheritedFilter; above = above.parent {
		if above.is("SubViewport", "Window") {
			const key = "canvas_item_default_texture_filter"
			if _, set := above.get(key); !set {
				return inheritedFilter // A viewport has its own default, not the project's.
			}
			own = above.filter(key, viewportFilters)
		}
	}
	if own == inheritedFilter {
		return n.scene.project().filter("rendering/textures/canvas_textures/default_texture_filter", viewportFilters)
	}
	return own
}

// importedFilter gives the filter of a Godot 3 image, which is in the import settings beside it.
func (s *scene) importedFilter(image string) textureFilter {
	name := image + ".import"
	if !s.config(name, s.places(name)).flag("params/flags/filter", true) {
		return nearestFilter
	}
	return inheritedFilter
}
