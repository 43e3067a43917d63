//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
)

// textureUnits remembers what a game had bound, on only those units that a frame comes to use.
// Each sampler has the unit of its number. OpenGL 3.3 has at least 16 for each stage.
type textureUnits [glsl.SamplerCount]struct {
	texture, sampler int32
	saved            bool
}

// activate makes a unit the active one, and free to be changed.
func (all *textureUnits) activate(unit uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	if u := &all[unit]; !u.saved {
		gl.GetIntegerv(gl.TEXTURE_BINDING_2D, &u.texture)
		gl.GetIntegerv(gl.SAMPLER_BINDING, &u.sampler)
		u.saved = true
	}
}

func (all *textureUnits) bind(unit, texture, sampler uint32) {
	all.activate(unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.BindSampler(unit, sampler)
}

// restore changes which unit is active.
func (all *textureUnits) restore() {
	for unit := range uint32(len(all)) {
		if u := &all[unit]; u.saved {
			all.bind(unit, uint32(u.texture), uint32(u.sampler))
			u.saved = false
		}
	}
}
