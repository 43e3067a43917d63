//go:build display

package ebitenfx

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// A testGame runs the tests in its first Draw, as pixels can be read only inside a game.
type testGame struct {
	tests  *testing.M
	status int
}

// screen is the image that Ebitengine gave the game.
var screen *ebiten.Image

func (*testGame) Update() error {
	if screen != nil {
		return ebiten.Termination
	}
	return nil
}

func (g *testGame) Draw(onto *ebiten.Image) {
	if screen == nil {
		screen = onto
		g.status = g.tests.Run()
	}
}

func (*testGame) Layout(_, _ int) (w, h int) { return bounds.Dx(), bounds.Dy() }

func TestMain(m *testing.M) {
	game := testGame{tests: m, status: 1}
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGameWithOptions(&game, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(game.status)
}

// The pictures show four units from bottom to top, with the world's origin at (120, 126).
const pixelsPerUnit, originX, originY = 45, 120, 126

var (
	bounds   = image.Rect(0, 0, 240, 180)
	camera   = render.Camera{Position: engine.Vec3{Y: 0.8, Z: 5}, Target: engine.Vec3{Y: 0.8}, Height: 4}
	backdrop = color.RGBA{70, 90, 110, 255}
)

func load(t testing.TB, text string) *player.Effect {
	t.Helper()
	fx, err := player.Load(fstest.MapFS{"test.fx.yaml": {Data: []byte(text)}}, "test.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// A still plays one frame for ever.
type still render.Frame

func (s *still) Frame(render.Camera) *render.Frame { return (*render.Frame)(s) }
func (*still) PixelsPerUnit() float64              { return pixelsPerUnit }

func centred() *DrawOptions {
	var options DrawOptions
	options.GeoM.Translate(originX, originY)
	return &options
}

func withEbitengine(playing Playing, options *DrawOptions, background color.RGBA) *image.RGBA {
	onto, picture := ebiten.NewImage(bounds.Dx(), bounds.Dy()), image.NewRGBA(bounds)
	defer onto.Deallocate()
	onto.Fill(background)
	Draw(onto, playing, options)
	onto.ReadPixels(picture.Pix)
	return picture
}

func filled(background color.RGBA) *image.RGBA {
	picture := image.NewRGBA(bounds)
	draw.Draw(picture, bounds, image.NewUniform(background), image.Point{}, draw.Src)
	return picture
}

func withRaster(frame *render.Frame, background color.RGBA) *image.RGBA {
	picture := filled(background)
	new(raster.Renderer).Draw(picture, frame)
	return picture
}

// expectAlike holds two pictures to the tolerance used for OpenGL. The mean is over the pixels drawn on.
func expectAlike(t *testing.T, got, want *image.RGBA, background color.RGBA) {
	t.Helper()
	if drawn := expectAlikeOver(t, got, want, filled(background)); drawn < 100 {
		t.Errorf("only %d pixels are drawn on", drawn)
	}
}

func expectAlikeOver(t *testing.T, got, want, background *image.RGBA) (drawn int) {
	t.Helper()
	var sum, far int
	for i := 0; i < len(got.Pix); i += 4 {
		untouched := background.Pix[i : i+4]
		if bytes.Equal(got.Pix[i:i+4], untouched) && bytes.Equal(want.Pix[i:i+4], untouched) {
			continue
		}
		worst := 0
		for c := i; c < i+4; c++ {
			difference := int(max(got.Pix[c], want.Pix[c]) - min(got.Pix[c], want.Pix[c]))
			sum, worst = sum+difference, max(worst, difference)
		}
		drawn++
		if worst > 8 {
			far++
		}
	}
	mean, percentFar := float64(sum)/float64(4*max(drawn, 1)), 400*float64(far)/float64(len(got.Pix))
	t.Logf("mean %.3f over %d pixels; %.3f%% of all are off by more than 8", mean, drawn, percentFar)
	if mean >= 1 || percentFar >= 0.5 {
		t.Error("want a mean under 1, and under 0.5% off")
	}
	return drawn
}

func expectAgreement(t *testing.T, playing Playing, background color.RGBA) {
	t.Helper()
	expectAlike(t, withEbitengine(playing, centred(), background), withRaster(playing.Frame(camera), background), background)
}
