//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/render"
)

// A depthMapTexture holds a scene's Depth, so that it is sent only once. Its top row is first.
type depthMapTexture struct {
	texture uint32
	held    *render.DepthMap
}

// sceneOf gives the Scene that has a depth map, or none if it is nil or too short, as in the
// software renderer. It changes the active unit's texture.
func (t *depthMapTexture) sceneOf(depth *render.DepthMap) (Scene, error) {
	if depth == nil || depth.Size.X <= 0 || depth.Size.Y <= 0 || len(depth.Distances)/depth.Size.X < depth.Size.Y {
		return Scene{}, nil
	}
	if t.texture == 0 {
		gl.GenTextures(1, &t.texture)
	}
	if depth != t.held {
		t.held = nil
		gl.BindTexture(gl.TEXTURE_2D, t.texture)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R32F, int32(depth.Size.X), int32(depth.Size.Y), 0, gl.RED, gl.FLOAT, gl.Ptr(&depth.Distances[0]))
		gl.BindTexture(gl.TEXTURE_2D, 0)
		if err := lastError("sending a depth map"); err != nil {
			return Scene{}, err
		}
		t.held = depth
	}
	return Scene{Depth: t.texture, holdsDistances: true}, nil
}
