package raster_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// drawSmall draws over a part of the backdrop whose sides are no multiples of a vector or a tile.
func drawSmall(renderer *raster.Renderer, picture *image.RGBA, scene *materialtest.Scene) []byte {
	copy(picture.Pix, backdrop.Pix)
	renderer.Depth = scene.Depth
	renderer.Draw(picture, &scene.Frame)
	return picture.Pix
}

var backdrop = materialtest.Backdrop()

func small() *image.RGBA { return image.NewRGBA(image.Rect(0, 0, 61, 45)) }

func TestAPictureDependsOnNeitherTheWorkersNorWhatWasDrawnBefore(t *testing.T) {
	used := raster.Renderer{Workers: 3}
	for seed := range uint64(100) {
		scene := materialtest.Random(seed)
		want := drawSmall(&raster.Renderer{Workers: 1}, small(), &scene)
		if !bytes.Equal(drawSmall(&used, small(), &scene), want) {
			t.Errorf("seed %d: %s", seed, scene.Name)
		}
	}
}

func TestWarmWorkersAllocateNothingForAnyScene(t *testing.T) {
	scenes, picture := materialtest.Scenes(), small()
	renderer := raster.Renderer{Workers: 3}
	count := testing.AllocsPerRun(3, func() {
		for i := range scenes {
			renderer.Supersample = 1 + i%2
			drawSmall(&renderer, picture, &scenes[i])
		}
	})
	if count > 0 {
		t.Errorf("%v allocations", count)
	}
}

func TestABatchThatLacksRecordsIsPassedOver(t *testing.T) {
	for _, scene := range materialtest.Scenes() {
		if values := &scene.Frame.Batches[0].Values; len(scene.Frame.Batches) == 1 && values.Varying != 0 {
			values.Records = values.Records[:len(values.Records)-1]
			if got := drawSmall(new(raster.Renderer), small(), &scene); !bytes.HasPrefix(backdrop.Pix, got) {
				t.Errorf("%s was drawn", scene.Name)
			}
		}
	}
}

func TestADepthMapWithTooFewDistancesCountsAsNone(t *testing.T) {
	scene := materialtest.Scenes()[0]
	want := drawSmall(new(raster.Renderer), small(), &scene)
	for _, size := range []image.Point{{}, {2, 2}, {-1, -3}, {3, 0}, {math.MaxInt, math.MaxInt}} {
		scene.Depth = &render.DepthMap{Size: size, Distances: make([]float32, 3)}
		if !bytes.Equal(drawSmall(new(raster.Renderer), small(), &scene), want) {
			t.Errorf("one of size %v was used", size)
		}
	}
}

// spoil gives some of a value's numbers, choices and textures odd values. It leaves meshes alone, as scenes
// share them.
func spoil(v reflect.Value, rng *rand.Rand) {
	chosen := rng.IntN(12) == 0
	switch v.Kind() {
	case reflect.Float32:
		if chosen {
			v.SetFloat([]float64{0, -1, 1e-42, 1e9, -3e38, math.NaN(), math.Inf(1), math.Inf(-1)}[rng.IntN(8)])
		}
	case reflect.Uint8:
		if chosen {
			v.SetUint(uint64(rng.IntN(9)))
		}
	case reflect.Int:
		if chosen {
			v.SetInt([]int64{-1, 0, 40, math.MaxInt32}[rng.IntN(4)])
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				spoil(value, rng)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			spoil(v.Index(i), rng)
		}
	case reflect.Pointer:
		if _, isTexture := v.Interface().(*render.Texture); isTexture && rng.IntN(4) == 0 {
			v.Set(reflect.ValueOf([]*render.Texture{white, redTexture(1, 9, 99, 199), redTexture(3, 9, 99, 199), nil}[rng.IntN(4)]))
		} else if _, isMesh := v.Interface().(*render.Mesh); !isMesh && !isTexture && !v.IsNil() {
			spoil(v.Elem(), rng)
		}
	default:
	}
}

func TestOddValuesNeitherPanicNorDependOnTheWorkers(t *testing.T) {
	one, several := raster.Renderer{Workers: 1}, raster.Renderer{Workers: 3}
	for seed := range uint64(400) {
		scene, rng := materialtest.Random(seed), rand.New(rand.NewPCG(seed, 1))
		spoil(reflect.ValueOf(&scene.Frame.Batches).Elem(), rng)
		spoil(reflect.ValueOf(&scene.Frame.Bloom).Elem(), rng)
		spoil(reflect.ValueOf(&scene.Depth).Elem(), rng)
		bounds := image.Rect(0, 0, []int{0, 1, 9, 40}[min(rng.IntN(12), 3)], []int{1, 35}[min(rng.IntN(8), 1)])
		if !bytes.Equal(drawSmall(&one, image.NewRGBA(bounds), &scene), drawSmall(&several, image.NewRGBA(bounds), &scene)) {
			t.Errorf("seed %d: %s", seed, scene.Name)
		}
	}
}
