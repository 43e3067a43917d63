package ebitenfx

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// cameraFor gives the camera to build a frame for. A world culls, so its camera holds all that the picture shows.
func cameraFor(playing Playing, onto *ebiten.Image, toPixels ebiten.GeoM) render.Camera {
	if _, isWorld := playing.(*player.World); !isWorld || !toPixels.IsInvertible() || onto.Bounds().Empty() {
		return front
	}
	picture := onto.Bounds()
	toWorld := toPixels
	toWorld.Invert()
	width, height := float64(picture.Dx())/2, float64(picture.Dy())/2
	x, y := toWorld.Apply(float64(picture.Min.X)+width, float64(picture.Min.Y)+height)
	reach := func(axis int) float64 {
		return math.Abs(toWorld.Element(axis, 0))*width + math.Abs(toWorld.Element(axis, 1))*height
	}
	return render.Camera{
		View:       [16]float32{0: 1, 5: 1, 10: 1, 12: float32(-x), 13: float32(-y), 15: 1},
		Projection: [16]float32{0: float32(1 / reach(0)), 5: float32(1 / reach(1)), 10: -1e-6, 15: 1},
	}
}
