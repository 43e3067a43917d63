//go:build display

package ebitenfx

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
)

var (
	white = render.NewTexture(filled(color.RGBA{255, 255, 255, 255}).SubImage(image.Rect(0, 0, 1, 1)))
	black = color.RGBA{A: 255}
)

// square gives one white quad in the middle, with layers that change nothing.
func square(size float32, tint color.NRGBA, intensity float32) render.Batch {
	rows := render.DefaultRows()
	rows[render.RowAmounts][2] = intensity
	batch := render.Batch{
		Material: render.Material{Texture: white}, Regions: wholeTexture, Values: render.Values{Shared: &rows},
		Instances: []render.Instance{{Size: [2]float32{size, size}, Color: tint}},
	}
	batch.Layers = new(*batch.LayersOrPlain())
	return batch
}

// scattered repeats a batch's instance about the middle.
func scattered(batch render.Batch, count int, within float32) render.Batch {
	rng, first := rand.New(rand.NewPCG(1, 2)), batch.Instances[0]
	for range count - 1 {
		first.Position = [3]float32{within * (2*rng.Float32() - 1), within * (2*rng.Float32() - 1)}
		first.Rotation = 7 * rng.Float32()
		batch.Instances = append(batch.Instances, first)
	}
	return batch
}

func blended(batch render.Batch, blend render.Blend) render.Batch {
	batch.Blend = blend
	return batch
}

func TestBrightLightGlowsAsInRaster(t *testing.T) {
	orange, smoke := color.NRGBA{255, 90, 20, 255}, color.NRGBA{40, 40, 40, 190}
	fire := blended(scattered(square(0.3, orange, 3), 12, 0.1), render.BlendAdditive)
	for name, batches := range map[string][]render.Batch{
		"intensity 6":           {square(0.4, orange, 6)},
		"intensity 20":          {square(0.3, orange, 20)},
		"intensity 200":         {square(0.1, orange, 200)},
		"piled up":              {fire},
		"piled up, under smoke": {fire, square(1, smoke, 1)},
		"piled up, multiplied":  {fire, blended(square(1, smoke, 1), render.BlendMultiply)},
		"piled up, subtracted":  {fire, blended(square(1, orange, 3), render.BlendSubtract)},
		"many faint":            {blended(scattered(square(1, color.NRGBA{90, 160, 255, 10}, 1), 100, 0.4), render.BlendAdditive)},
		"white beside a spark":  {square(2.5, color.NRGBA{255, 255, 255, 255}, 1), square(0.1, orange, 20)},
	} {
		t.Run(name, func(t *testing.T) {
			frame := render.Frame{Batches: batches, Bloom: render.Bloom{Threshold: 1, Strength: 0.6, Radius: 1}}
			expectAlike(t, withEbitengine((*still)(&frame), inMiddle(), black), rasterOver(filled(black), frame, head, nil), black)
		})
	}
}

func TestTheFaintOuterGlowHasNoBands(t *testing.T) {
	for _, intensity := range []float32{6, 20} {
		frame := render.Frame{
			Batches: []render.Batch{square(0.4, color.NRGBA{255, 140, 60, 255}, intensity)},
			Bloom:   render.Bloom{Threshold: 1, Strength: 1, Radius: 1.5},
		}
		got, want := withEbitengine((*still)(&frame), inMiddle(), black), rasterOver(filled(black), frame, head, nil)
		faint := 0
		for i, level := range want.Pix {
			if level > 0 && level < 48 {
				faint++
				if got.Pix[i] < level-1 || got.Pix[i] > level+1 {
					t.Fatalf("intensity %v: byte %d is %d, want %d", intensity, i, got.Pix[i], level)
				}
			}
		}
		if faint < 10000 {
			t.Errorf("intensity %v: only %d bytes are faint", intensity, faint)
		}
	}
}

func TestManyShiftsAddUpOverSharpEdges(t *testing.T) {
	checks := filled(black)
	for i := range bounds.Dx() * bounds.Dy() {
		if x, y := i%240, i/240; (x/8+y/8)%2 == 0 {
			checks.SetRGBA(x, y, color.RGBA{255, 255, 255, 255})
		}
	}
	for _, count := range []int{1, 10, 100} {
		t.Run(strconv.Itoa(count), func(t *testing.T) {
			haze := scattered(square(1.5, color.NRGBA{A: 200}, 1), count, 1.5)
			haze.Layers.Distortion = render.Layer{Texture: materialtest.Waves, Channel: render.ChannelRedGreen, TilingU: 1, TilingV: 1}
			haze.Values.Shared[render.RowAmounts][1] = -0.03
			frame, onto := render.Frame{Batches: []render.Batch{haze}}, uploaded(t, checks)
			Draw(onto, (*still)(&frame), inMiddle())
			expectAlikeOver(t, pixelsOf(onto), rasterOver(checks, frame, head, nil), checks)
		})
	}
}

func TestADistortionShowsWhatALaterSolidCovers(t *testing.T) {
	frame := named(t, "spheres, solid")
	front := blended(square(1.5, color.NRGBA{255, 0, 0, 255}, 1), render.BlendOpaque)
	front.DepthTested, front.Instances[0].Position[2] = true, 3
	frame.Batches = append(frame.Batches, named(t, "quads, distortion by red and green").Batches[0], front)
	expectSceneAgrees(t, materialtest.Scene{Frame: *frame})
}

func TestLevelSolidsAreDrawnInOrder(t *testing.T) {
	for _, z := range []float32{0, -300.7} {
		var frame render.Frame
		for i, tint := range []color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}} {
			batch := blended(square(3-float32(i), tint, 1), render.BlendOpaque)
			batch.DepthTested, batch.Instances[0].Position[2] = true, z
			frame.Batches = append(frame.Batches, batch)
		}
		got := withEbitengine((*still)(&frame), inMiddle(), black)
		if inner, outer := got.RGBAAt(120, 90), got.RGBAAt(120, 30); inner != (color.RGBA{G: 255, A: 255}) || outer != (color.RGBA{R: 255, A: 255}) {
			t.Errorf("at z = %v the middle is %v and the edge %v, want green and red", z, inner, outer)
		}
	}
}

// Each pixel has a quad of its own, whose intensity is in its record. Three batches do not fit one page.
func TestManyRecordsTakeFewDraws(t *testing.T) {
	var frame render.Frame
	for channel, tint := range []color.NRGBA{{R: 255, A: 255}, {G: 255, A: 255}, {B: 255, A: 255}} {
		batch := blended(square(1.0/pixelsPerUnit, tint, 1), render.BlendAdditive)
		batch.Layers.Soft = true
		batch.Values.Varying = 1<<render.RowMain | 1<<render.RowAmounts | 1<<render.RowPlane1 | 1<<render.RowPlane2
		quad, rows := batch.Instances[0], render.DefaultRows()
		batch.Instances = nil
		for i := range 240 * 180 {
			at := ToWorld(new(still), float64(i%240)+0.3, float64(i/240)+0.3)
			quad.Position = [3]float32{at.X, at.Y}
			batch.Instances = append(batch.Instances, quad)
			amounts := render.Row{2: float32((i*7+channel)%251) / 255, 3: 1}
			batch.Values.Records = append(batch.Values.Records, rows[render.RowMain], amounts, rows[render.RowPlane1], rows[render.RowPlane2])
		}
		frame.Batches = append(frame.Batches, batch)
	}
	got := withEbitengine((*still)(&frame), nil, black)
	for i, level := range got.Pix {
		if want := (i/4*7 + i%4) % 251; i%4 < 3 && int(level) != want {
			t.Fatalf("byte %d is %d, want %d", i, level, want)
		}
	}
	if list := &shared.passes.painter.drawList; len(list.draws) != 9 || len(list.records.pages) != 2 {
		t.Errorf("it took %d draws and %d pages, want 9 and 2", len(list.draws), len(list.records.pages))
	}
}

func TestALongStripMixesRecordsAcrossDraws(t *testing.T) {
	batch := square(0, color.NRGBA{}, 1)
	batch.Instances, batch.Values.Varying = nil, 1<<render.RowAmounts
	// Only the last pairs are in the picture, ten pixels apart. The records run out of one draw among them.
	const pairs = maxRecords + 12
	for i := range pairs {
		for _, y := range []float32{1, -1} {
			x := float32(i-maxRecords) * 10 / pixelsPerUnit
			batch.Strip2D = append(batch.Strip2D, render.Vertex2D{Position: [2]float32{x, y}, Color: color.NRGBA{255, 255, 255, 255}})
		}
		batch.Values.Records = append(batch.Values.Records, render.Row{2: float32(i % 2), 3: 1})
	}
	got := withEbitengine(&still{Batches: []render.Batch{batch}}, inMiddle(), black)
	for x := 20; x < 220; x++ {
		want := 255 * (1 - math.Abs(math.Mod((float64(x)+0.5)/10, 2)-1))
		if red := got.RGBAAt(x, 80).R; math.Abs(float64(red)-want) > 1 {
			t.Fatalf("red at %d is %d, want %.1f", x, red, want)
		}
	}
}

func ramp(size image.Point) *render.Texture {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		picture.SetRGBA(i%size.X, i/size.X, color.RGBA{uint8(255 * (i % size.X) / size.X), uint8(255 * (i / size.X) / size.Y), 128, 255})
	}
	return render.NewTexture(picture)
}

func TestLayersOfAnyShapeAgreeAtEveryLevel(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {37, 5}, {3, 200}, {300, 1}, {1500, 90}, {2 * longestSide, 4}} {
		t.Run(size.String(), func(t *testing.T) {
			batch := square(0.03, color.NRGBA{255, 255, 255, 255}, 1)
			for i := range 8 {
				quad := batch.Instances[0]
				quad.Size = [2]float32{0.011 * float32(int(1)<<i), 0.011 * float32(int(1)<<i)}
				quad.Position = [3]float32{1.5*quad.Size[0] - 1.1, 0.53}
				batch.Instances = append(batch.Instances, quad)
			}
			batch.Layers.Detail = render.Layer{Texture: ramp(size), MaxLevel: 20, TilingU: 1, TilingV: 1}
			batch.Layers.Mask = render.Layer{Texture: ramp(size), Channel: render.ChannelRed, MaxLevel: 20, TilingU: -1, TilingV: 1, WrapU: render.WrapMirror}
			batch.Values.Shared[render.RowStrengths] = render.Row{0, 1, 0.5}
			expectSceneAgrees(t, materialtest.Scene{Frame: render.Frame{Batches: []render.Batch{batch}}})
		})
	}
}

func TestAMaterialStaysWithinWebGL2sLeastLimits(t *testing.T) {
	// Ebitengine's own are a matrix and 15 vec2, of which each is counted as a whole vector too.
	vectors := 19
	for _, uniform := range regexp.MustCompile(`(?m)^var \w+ (?:\[(\d+)\])?`).FindAllSubmatch(variant{}.text(), -1) {
		length, _ := strconv.Atoi(string(uniform[1]))
		vectors += max(length, 1)
	}
	if vectors < 2*maxCells || vectors > 224 {
		t.Errorf("the shader has %d vectors of uniforms, want at most 224", vectors)
	}

	textures := layerTextures{gradientSlot: materialtest.Ramp}
	for _, id := range []render.RowID{render.RowFlow, render.RowDetail, render.RowMask, render.RowErosion, render.RowDistortion} {
		textures[id] = render.NewTexture(image.NewRGBA(image.Rect(0, 0, 512, 512)))
	}
	atlas := newLayerAtlas(textures)
	defer atlas.picture.Deallocate()
	if size := atlas.picture.Bounds().Size(); max(size.X, size.Y) > 2048 {
		t.Errorf("five layers of 512 pixels take %v", size)
	}
}

func TestScratchImagesFitTheEffectAndAreFreedWhenUnused(t *testing.T) {
	trim()
	trim()
	small := still{Batches: []render.Batch{square(0.5, color.NRGBA{255, 255, 255, 255}, 6)}, Bloom: render.Bloom{Strength: 1, Radius: 0.1}}
	withEbitengine(&small, inMiddle(), black)
	light := shared.passes.work[0].image
	if size := light.Bounds().Size(); size != image.Pt(32, 32) {
		t.Errorf("a square of 23 pixels took an image of %v", size)
	}
	trim()
	if withEbitengine(&small, inMiddle(), black); shared.passes.work[0].image != light {
		t.Error("an image in use was not kept")
	}
	trim()
	trim()
	if shared.passes.work[0].image != nil || shared.passes.bloom.down[1].image != nil || shared.passes.painter.records.pages[0].image != nil || shared.trimming != nil {
		t.Error("an unused image was kept")
	}
}

func TestOnlyEbitengineAllocatesInPassesOnceWarm(t *testing.T) {
	onto, frame, options := uploaded(t, materialtest.Backdrop()), (*still)(everything(t)), inMiddle()
	options.Scene, options.Depth = uploaded(t, filled(black)), uploaded(t, filled(black))
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	Draw(onto, frame, options)
	before := ourAllocations()
	Draw(onto, frame, options)
	after := ourAllocations()
	if len(after) == 0 {
		t.Error("the profile does not show the first draw's")
	}
	for place, count := range after {
		if count > before[place] {
			t.Errorf("%s allocates", place)
		}
	}
}

// ourAllocations counts, by line, those that Draw has made without going through Ebitengine.
func ourAllocations() map[string]int64 {
	// A profile may be two collections old.
	runtime.GC()
	runtime.GC()
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, count+1000)
	count, _ = runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:count] {
		frames, place := runtime.CallersFrames(record.Stack()), ""
		for f, more := frames.Next(); more && !strings.Contains(f.Function, "hajimehoshi"); f, more = frames.Next() {
			if place == "" && strings.Contains(f.Function, "fxeditor") {
				place = fmt.Sprint(f.File, ":", f.Line)
			}
			if strings.HasSuffix(f.Function, "ebitenfx.Draw") {
				counts[place] += record.AllocObjects
			}
		}
	}
	return counts
}
