package player

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// inTurn draws frames one over another, on grey.
func inTurn(size int, frames ...*render.Frame) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	for i := range picture.Pix {
		picture.Pix[i] = [...]uint8{40, 40, 40, 255}[i%4]
	}
	renderer := raster.Renderer{Workers: 1}
	for _, frame := range frames {
		renderer.Draw(picture, frame)
	}
	return picture
}

// square is one still, flat-coloured particle, with more settings.
func square(tint, more string) string {
	return fmt.Sprintf(`emitters: [{name: a, bursts: [{count: 1}], lifetime: 9, speed: 0, size: 1, texture: "builtin:square", tint: %q, %s}]`, tint, more)
}

func middleOf(w *World) color.RGBA {
	w.Advance(step)
	return inTurn(16, w.Frame(render.Camera{Height: 4})).RGBAAt(8, 8)
}

func TestAWorldsPictureIsThatOfItsEffectsInOrderOfPlay(t *testing.T) {
	effects := slices.DeleteFunc(everyPreset(t), func(fx *Effect) bool { return fx.program.Load().Effect().Dimensions != 2 })
	// Its copies differ in a row that each alone shares, and its strips have records.
	effects = append(effects, load(t, `
dimensions: 2
parameters: [{name: heat, value: 1, max: 9}]
emitters: [{name: a, rate: 20, speed: 3, size: 0.8, tint: "#402010", render: {mode: trail, withQuad: true}, material: {intensity: {param: heat}}}]`))
	camera := render.Camera{Height: 40}
	w := NewWorld()
	var alone []*Instance
	for i := range 8 * len(effects) {
		options := []Option{At(float32(i*7%31-15), float32(i*11%29-14), 0), Seed(int64(i))}
		fx := effects[i%len(effects)]
		w.Play(fx, options...).SetNumber("heat", float64(i%7))
		alone = append(alone, fx.Play(options...))
		alone[i].SetNumber("heat", float64(i%7))
	}
	runWorld(w, 0.2)
	var frames []*render.Frame
	draws := 0
	for i, in := range alone {
		run(in, 0.2)
		frames = append(frames, in.Frame(camera))
		draws += len(frames[i].Batches)
	}
	frame := w.Frame(camera)
	equal(t, "the pictures are equal", bytes.Equal(inTurn(256, frame).Pix, inTurn(256, frames...).Pix), true)
	if len(frame.Batches) > draws/2 {
		t.Errorf("%d draws, where the instances alone have %d", len(frame.Batches), draws)
	}
}

func TestDrawsAreAsFewAsTheOrderAllows(t *testing.T) {
	for _, c := range []struct {
		name, blend string
		apart       float32
		want        int
	}{
		{"light in one heap", "additive", 0, 2},
		{"paint side by side", "alpha", 5, 2},
		{"paint in one heap", "alpha", 0, 8},
	} {
		w := NewWorld()
		effects := []*Effect{load(t, square("#ff0000", "blend: "+c.blend)), load(t, square("#00ff00", "render: {filter: nearest}, blend: "+c.blend))}
		for i := range 8 {
			w.Play(effects[i%2], At(0, float32(i-4)*c.apart, 0))
		}
		equal(t, c.name, len(w.Frame(render.Camera{Height: 44}).Batches), c.want)
	}
}

func TestLayerComesBeforeDepthAndDepthBeforeOrderOfPlay(t *testing.T) {
	red, green := color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}
	w := NewWorld()
	first := w.Play(load(t, square("#ff0000", "space: local")))
	second := w.Play(load(t, square("#00ff00", "")))
	equal(t, "at one depth", middleOf(w), green)
	first.TeleportTo(0, 0, 1)
	equal(t, "with the first nearer", middleOf(w), red)
	second.SetLayer(1)
	equal(t, "with the second on a higher layer", middleOf(w), green)
}

func TestSmokeFromSeveralFiresGoesBackToFront(t *testing.T) {
	const fire = `
loop: true
emitters:
  - {name: smoke, rate: 40, shape: {type: sphere, radius: 1}, size: 2, texture: %q, render: {order: depth}}
  - {name: flame, bursts: [{count: 1}], lifetime: 9, speed: 0, size: 9, tint: "#ff0000", blend: additive}`
	effects := []*Effect{load(t, fmt.Sprintf(fire, "builtin:smoke")), load(t, fmt.Sprintf(fire, "builtin:noise"))}
	for _, side := range []float32{1, -1} {
		w := NewWorld()
		count := 0
		for i := range 4 {
			w.Play(effects[i%2], At(0, 0, float32(i)/4))
		}
		runWorld(w, 0.5)
		var depths []float32
		flames := 0
		for _, quad := range drawn(w.Frame(render.Camera{Position: engine.Vec3{Z: 90 * side}})) {
			if quad.Size[0] == 9 {
				flames++
				continue
			}
			count++
			depths = append(depths, quad.Position[2]*side)
		}
		equal(t, "puffs", count, 80)
		equal(t, "flames", flames, 4)
		equal(t, "the puffs are in order", slices.IsSorted(depths), true)
	}
}

func TestASolidHidesOtherEffects(t *testing.T) {
	w := NewWorld()
	w.Play(load(t, square("#ff0000", "blend: opaque")), At(0, 0, 1))
	w.Play(load(t, square("#00ff00", "blend: additive")))
	equal(t, "with light behind it", middleOf(w), color.RGBA{R: 255, A: 255})
	w.Play(load(t, square("#0000ff", "blend: additive")), At(0, 0, 2))
	equal(t, "with light before it", middleOf(w), color.RGBA{R: 255, B: 255, A: 255})
}

func TestOnlyEffectsWithABloomGlow(t *testing.T) {
	glowing := load(t, "bloom: {threshold: 0, strength: 1, radius: 1}\n"+square("#ff0000", "blend: additive"))
	plain := load(t, square("#00ff00", "blend: additive"))
	camera := render.Camera{Height: 8}
	w := NewWorld()
	w.Play(plain, At(1, 0, 0))
	w.Play(glowing)
	w.Play(plain, At(-1, 0, 0))
	want := inTurn(64, plain.Play(At(1, 0, 0)).Frame(camera), plain.Play(At(-1, 0, 0)).Frame(camera), glowing.Play().Frame(camera))
	equal(t, "there is a glow", want.RGBAAt(32, 26).R > 40, true)
	equal(t, "the pictures are equal", bytes.Equal(inTurn(64, w.Frame(camera)).Pix, want.Pix), true)
}

func TestCullingChangesNoPixelOfAnyPreset(t *testing.T) {
	for _, fx := range everyPreset(t) {
		w := NewWorld()
		w.SetAspect(1)
		w.Play(fx)
		alone := fx.Play()
		culled := 0
		for range 3 {
			runWorld(w, 0.15)
			run(alone, 0.15)
			for _, way := range []engine.Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				// The camera leaves until the effect is first culled, which is where it would pop.
				for far := float32(1); far < 200; far += 0.25 {
					at := way.Scale(far)
					camera := render.Camera{Position: at.Add(engine.Vec3{Z: 30}), Target: at, FieldOfView: 0.1}
					if len(w.Frame(camera).Batches) == 0 {
						culled++
						equal(t, fx.Name()+" is out of the picture", bytes.Equal(inTurn(48, alone.Frame(camera)).Pix, inTurn(48).Pix), true)
						break
					}
				}
			}
		}
		equal(t, fx.Name()+" was culled", culled, 12)
		camera, _ := fx.Camera()
		equal(t, fx.Name()+" looks as it does alone", bytes.Equal(inTurn(48, w.Frame(camera)).Pix, inTurn(48, alone.Frame(camera)).Pix), true)
	}
}

func TestTheSidesAreCulledOnlyOnceTheAspectIsKnown(t *testing.T) {
	w := NewWorld()
	w.Play(load(t, spark), At(5, 0, 0))
	camera := render.Camera{Height: 4}
	equal(t, "with no aspect", len(w.Frame(camera).Batches), 1)
	equal(t, "with a projection", len(w.Frame(render.Camera{Projection: camera.ProjectionMatrix(1)}).Batches), 0)
	equal(t, "behind the camera", len(w.Frame(render.Camera{Position: engine.Vec3{X: 3}}).Batches), 0)
	w.SetAspect(1)
	equal(t, "in a square", len(w.Frame(camera).Batches), 0)
	w.SetAspect(2.4)
	equal(t, "where its edge shows", len(w.Frame(camera).Batches), 1)
}

func TestTwoSmokeColumnsDoNotPopAsTheCameraPassesBetweenThem(t *testing.T) {
	column := load(t, presetText(t, "smoke-column"))
	w := NewWorld()
	w.Play(column, At(-0.5, 0, 0)).SetTint(color.NRGBA{R: 255, A: 255})
	w.Play(column, At(0.5, 0, 0)).SetTint(color.NRGBA{G: 255, A: 255})
	runWorld(w, 0.25)
	from := func(x float32) []uint8 {
		return inTurn(64, w.Frame(render.Camera{Position: engine.Vec3{X: x, Y: 3, Z: 10}, Target: engine.Vec3{Y: 3}})).Pix
	}
	left, right := from(-0.001), from(0.001)
	jumps := 0
	for i := range left {
		if max(left[i], right[i])-min(left[i], right[i]) > 32 {
			jumps++
		}
	}
	equal(t, "there is smoke", slices.Max(left) > 128, true)
	equal(t, "channels that jump", jumps, 0)
}
