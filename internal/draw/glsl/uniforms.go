package glsl

import (
	"image"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// Uniforms are the numbers that a variant's shader takes. Every field is made of float32s, and the shaders
// say what each means.
type Uniforms struct {
	worldToClip                      [16]float32
	cameraAxes                       [3][3]float32
	halfSize, pictureSize, corner    [2]float32
	frontWinding, lastLevel, ceiling float32
	pivot                            [3]float32
	eye, worldToDistance             [4]float32
	toSceneDepth, depthToDistance    [4]float32
	Gain                             [4]float32
	settings                         material.Settings
	layerSettings                    material.LayerSettings
	layerTexels                      [layerCount][3]float32
	sharedRows                       render.Rows
}

// A Uniform says where a shader's uniform lies among some floats: Count values of so many Components each.
type Uniform struct {
	Name                      string
	Offset, Components, Count int
}

// UniformLayout lists the [Uniforms.Floats]. A variant's shader may lack any of them.
var UniformLayout = func() []Uniform {
	var u Uniforms
	at := func(name string, offset uintptr, components, count int) Uniform {
		return Uniform{name, int(offset / 4), components, count}
	}
	return []Uniform{
		at("worldToClip", unsafe.Offsetof(u.worldToClip), 16, 1),
		at("cameraAxes", unsafe.Offsetof(u.cameraAxes), 9, 1),
		at("halfSize", unsafe.Offsetof(u.halfSize), 2, 1),
		at("pictureSize", unsafe.Offsetof(u.pictureSize), 2, 1),
		at("corner", unsafe.Offsetof(u.corner), 2, 1),
		at("frontWinding", unsafe.Offsetof(u.frontWinding), 1, 1),
		at("lastLevel", unsafe.Offsetof(u.lastLevel), 1, 1),
		at("ceiling", unsafe.Offsetof(u.ceiling), 1, 1),
		at("pivot", unsafe.Offsetof(u.pivot), 3, 1),
		at("eye", unsafe.Offsetof(u.eye), 4, 1),
		at("worldToDistance", unsafe.Offsetof(u.worldToDistance), 4, 1),
		at("toSceneDepth", unsafe.Offsetof(u.toSceneDepth), 4, 1),
		at("depthToDistance", unsafe.Offsetof(u.depthToDistance), 4, 1),
		at("gain", unsafe.Offsetof(u.Gain), 4, 1),
		at("settings", unsafe.Offsetof(u.settings), 1, len(u.settings)),
		at("layerSettings", unsafe.Offsetof(u.layerSettings), 1, len(u.layerSettings)),
		at("layerTexels", unsafe.Offsetof(u.layerTexels), 3, len(u.layerTexels)),
		at("sharedRows", unsafe.Offsetof(u.sharedRows), 4, len(u.sharedRows)),
	}
}()

// Floats gives the uniforms end to end, with no copy.
func (u *Uniforms) Floats() []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(u)), unsafe.Sizeof(*u)/4)
}

// Set works out all that a batch's variant reads, with a Gain of 1. The others keep their values.
func (u *Uniforms) Set(batch *render.Batch, v *Variant, view *View, pass Pass) {
	u.worldToClip = view.WorldToClip
	u.cameraAxes = view.axes
	u.halfSize = view.HalfSize
	u.frontWinding = view.FrontWinding
	u.eye = view.eye
	u.Gain = [4]float32{1, 1, 1, 1}
	u.pictureSize = floatsOf(image.Pt(batch.Texture.Size()))
	u.lastLevel = float32(UsableLevels(batch.Texture, batch.MaxLevel))
	u.pivot = [3]float32{batch.Pivot.X, batch.Pivot.Y, batch.Pivot.Z}
	u.settings = material.SettingsOf(&batch.Material)
	shared := render.Values{Shared: batch.Values.Shared}
	shared.Load(&u.sharedRows, 0)
	u.setDepth(view, pass)
	if v.layered {
		u.setLayers(batch, pass)
	}
}

func (u *Uniforms) setLayers(batch *render.Batch, pass Pass) {
	u.layerSettings = material.LayerSettingsOf(&batch.Material)
	for id := range layerCount {
		if layer := material.LayerOf(&batch.Material, id, false); layer.Texture != nil {
			w, h := layer.Texture.Size()
			u.layerTexels[id] = [3]float32{
				float32(w) * layer.TilingU, float32(h) * layer.TilingV, float32(UsableLevels(layer.Texture, layer.MaxLevel)),
			}
		}
	}
	u.ceiling = bloom.MaxLight
	// Past 1 these blends mean nothing, and a framebuffer of floats would not stop them there.
	if batch.Blend == render.BlendMultiply || batch.Blend == render.BlendScreen && pass != LightPass {
		u.ceiling = 1
	}
}

// StopAtWhite lowers the most that red, green and blue may be before the Gain, for a picture that stops at white.
func (u *Uniforms) StopAtWhite() { u.ceiling = 1 }

func (u *Uniforms) setDepth(view *View, pass Pass) {
	u.worldToDistance = view.worldToDistance
	u.corner = floatsOf(view.Viewport.Min)
	if pass.IsAside() {
		u.corner = [2]float32{}
	}
	if !view.HasSceneDepth {
		return
	}
	size, offset := floatsOf(view.SceneArea.Size()), floatsOf(view.Viewport.Min.Sub(view.SceneArea.Min))
	u.toSceneDepth = [4]float32{1 / size[0], 1 / size[1], offset[0] / size[0], offset[1] / size[1]}
	u.depthToDistance = view.depthToDistance
	if view.HoldsDistances {
		u.depthToDistance = [4]float32{1, 0, 0, 1}
	}
}

func floatsOf(p image.Point) [2]float32 { return [2]float32{float32(p.X), float32(p.Y)} }
