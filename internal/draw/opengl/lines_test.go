//go:build cgo

package opengl

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

func solidLine(from, to [3]float32, tint color.RGBA, width float32) []scenery.Line {
	return []scenery.Line{{From: from, To: to, FromColor: color.NRGBA(tint), ToColor: color.NRGBA(tint), Width: width}}
}

func TestLineCoversPartsOfPixels(t *testing.T) {
	// Three pixels wide about y = 10, so from 8.5 to 11.5.
	picture := paint(t, scenery.Scene{Frame: render.Frame{Camera: flat}, Behind: solidLine([3]float32{-1, 1, 0}, [3]float32{1, 1, 0}, red, 3)})
	half := color.RGBA{128, 0, 0, 128}
	expect(t, picture, pixels{{40, 7}: {}, {40, 8}: half, {40, 9}: red, {40, 10}: red, {40, 11}: half, {40, 12}: {}, {50, 10}: {}})
}

func TestParticlesLieBetweenTheLines(t *testing.T) {
	expect(t, paint(t, scenery.Scene{
		Frame:   frameOf(flat, patchwork(1, white), render.Instance{Size: [2]float32{2, 2}, Color: opaque}),
		Behind:  solidLine([3]float32{-3, 0, 0}, [3]float32{3, 0, 0}, red, 2),
		InFront: solidLine([3]float32{0, -3, 0}, [3]float32{0, 3, 0}, green, 2),
	}), pixels{{20, 20}: red, {35, 20}: white, {40, 15}: green})
}

func TestLineIsCutWhereItPassesTheCamera(t *testing.T) {
	// One unit below the eye, it runs from the bottom edge up to y = 20 + 20/4 at four units ahead.
	camera := render.Camera{Position: engine.Vec3{Y: 1, Z: 4}, Target: engine.Vec3{Y: 1}, FieldOfView: math.Pi / 2}
	picture := paint(t, scenery.Scene{Frame: render.Frame{Camera: camera}, Behind: solidLine([3]float32{}, [3]float32{0, 0, 50}, red, 2)})
	expect(t, picture, pixels{{40, 26}: red, {40, 39}: red, {42, 39}: {}, {40, 23}: {}, {40, 5}: {}})
}
