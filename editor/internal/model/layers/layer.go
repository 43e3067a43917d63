package layers

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Layer is a part of a material that can be left out, by its key. The zero Layer is none.
type Layer string

// The layers.
const (
	Flow        Layer = "flow"
	Detail      Layer = "detail"
	GradientMap Layer = "gradientMap"
	Mask        Layer = "mask"
	Erosion     Layer = "erosion"
	Fresnel     Layer = "fresnel"
	Displace    Layer = "displace"
	Distortion  Layer = "distortion"
)

// All lists the layers as they are declared.
var All = []Layer{Flow, Detail, GradientMap, Mask, Erosion, Fresnel, Displace, Distortion}

// Holding gives the layer that an effect's setting is, or lies inside.
func Holding(path decl.Path) (Layer, bool) {
	_, inMaterial, _ := strings.Cut(string(path), "].material.")
	key, _, _ := strings.Cut(inMaterial, ".")
	for _, l := range All {
		if l == Layer(key) {
			return l, true
		}
	}
	return "", false
}

// Setting gives the layer's declaration.
func (l Layer) Setting() *decl.Setting { return decl.Of[effect.Material]().Field(string(l)) }

// Path gives the layer's path in the emitter at index.
func (l Layer) Path(index int) decl.Path {
	return effect.EmitterPath(index).Key("material").Key(string(l))
}

// own gives the layer's path from its emitter.
func (l Layer) own() decl.Path { return decl.Path("material").Key(string(l)) }

// In reports whether an emitter has the layer.
func (l Layer) In(e *effect.Emitter) bool {
	s, value, ok := decl.Find(e, l.own())
	return ok && !s.IsDefault(value)
}

// HasTexture reports whether the layer reads a texture of its own.
func (l Layer) HasTexture() bool { return l.Setting().Field("texture") != nil }

// WhyNeedsMesh says in two short lines why the layer does nothing on an emitter, or gives nil.
func (l Layer) WhyNeedsMesh(e *effect.Emitter) []string {
	switch {
	case HasMesh(e):
	case l == Fresnel:
		return []string{"Fresnel needs a mesh or a ring.", "A flat picture has no rim to light."}
	case l == Displace:
		return []string{"Displace needs a mesh or a ring.", "A flat picture has no surface to push."}
	}
	return nil
}

// HasDepth reports whether an emitter's size along Z shows, in its own meshes or in the children that it stretches.
func HasDepth(e *effect.Emitter) bool {
	return HasMesh(e) || slices.ContainsFunc(e.SubEmitters, func(sub effect.SubEmitter) bool { return sub.InheritStretch })
}

// HasMesh reports whether an emitter draws meshes or rings, which have normals and a depth.
func HasMesh(e *effect.Emitter) bool {
	return e.Render.Mode == effect.RenderMesh || e.Render.Mode == effect.RenderRing
}
