//go:build display

package ebitenfx

import (
	"fmt"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// unculled is a world whose camera sees all of it.
type unculled struct{ *player.World }

func (u unculled) Frame(render.Camera) *render.Frame {
	return u.World.Frame(render.Camera{Height: 1e4})
}

func TestAWorldAgreesWithRaster(t *testing.T) {
	world := player.NewWorld()
	world.SetPixelsPerUnit(pixelsPerUnit)
	for i, text := range []string{
		fmt.Sprintf(fountain, 3, "opaque", modes["solid mesh"]),
		fmt.Sprintf(fountain, 3, "alpha", modes["quad"]),
		fmt.Sprintf(fountain, 3, "additive", modes["trail"]) + "bloom: {threshold: 0.3}",
		fmt.Sprintf(fountain, 2, "alpha", big+"material: {distortion: {strength: 0.02}}"),
	} {
		fx := load(t, text)
		world.Play(fx, player.At(float32(i)-2, 0, 0))
		world.Play(fx, player.At(float32(i)-1, 0, 0.3))
	}
	for range 8 {
		world.Advance(0.1)
	}
	expectAgreement(t, world, backdrop)
}

func TestAWorldIsCulledByAScrollingTurningCamera(t *testing.T) {
	world, fx := player.NewWorld(), load(t, fmt.Sprintf(fountain, 2, "alpha", modes["quad"]))
	world.SetPixelsPerUnit(pixelsPerUnit)
	for i := range 400 {
		world.Play(fx, At(world, float64(5000+i%20*70), float64(i/20*70)))
	}
	world.Advance(0.1)
	var options DrawOptions
	options.GeoM.Translate(-5600, -600)
	options.GeoM.Rotate(0.6)
	options.GeoM.Scale(-0.8, 0.8)
	expectAlike(t, withEbitengine(world, &options, backdrop), withEbitengine(unculled{world}, &options, backdrop), backdrop)

	toPixels := options.GeoM
	toPixels.Reset()
	toPixels.Scale(pixelsPerUnit, -pixelsPerUnit)
	toPixels.Concat(options.GeoM)
	if seen := len(world.Frame(cameraFor(world, ebiten.NewImage(bounds.Dx(), bounds.Dy()), toPixels)).Batches[0].Instances); seen > 3*60 {
		t.Errorf("%d of 1,200 particles are built, where about 36 effects of 400 are near the picture", seen)
	}
}

func TestATransformTurnsClockwise(t *testing.T) {
	world := player.NewWorld()
	gun := Transform(world, 300, 200, math.Pi/2)
	if x, y := ToPixel(world, gun.Position.Add(gun.Direction(engine.Vec3{X: 1}))); math.Hypot(x-300, y-300) > 1e-3 {
		t.Errorf("a unit along a gun that points down is at %v, %v", x, y)
	}
}
