package source_test

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

const (
	// showcase uses a picture and a mesh in every way that an effect can.
	showcase = `emitters:
  - {name: a, rate: 9, speed: 1, texture: assets/a.png, frames: {columns: 2}, shape: {type: texture, texture: assets/a.png}}
  - {name: b, rate: 9, speed: 2, texture: assets/a.png, render: {mode: mesh, mesh: assets/a.obj}}
  - {name: c, rate: 9, speed: 3, frames: [{x: 1, y: 1, width: 9, height: 9}], render: {mode: trail, bandTexture: assets/a.png}}
`
	square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 1\nvn 0 0 1\nf 1/1/1 2//1 3/1 4\n"
)

func samplePictures(f *testing.F) (pictures []string) {
	paths, _ := filepath.Glob("../decode/testdata/colors/*")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		pictures = append(pictures, string(data))
	}
	if len(pictures) == 0 {
		f.Fatal("no pictures")
	}
	return pictures
}

// FuzzBundleBytes tries the archive's own structure.
func FuzzBundleBytes(f *testing.F) {
	f.Add(zipOf(f, source.BundledEffect, puff))
	f.Add(zipOf(f, "assets/", "", source.BundledEffect, showcase, "assets/a.png", samplePictures(f)[0], "assets/a.obj", square))
	f.Fuzz(playsIfItLoads)
}

// FuzzBundleParts tries what is in an archive, which changing its bytes seldom does for the checksums.
func FuzzBundleParts(f *testing.F) {
	for _, picture := range samplePictures(f) {
		f.Add(showcase, "assets/a.png", picture, "assets/a.obj", square)
	}
	f.Fuzz(func(t *testing.T, text, pictureName, picture, meshName, mesh string) {
		if size, _ := decode.TextureSize([]byte(picture)); size.X*size.Y > 1<<20 {
			t.Skip("too slow to fuzz")
		}
		for _, name := range []string{pictureName, meshName} {
			if len(name) > math.MaxUint16 || strings.HasSuffix(name, "/") {
				t.Skip("no file in a zip has such a name")
			}
		}
		playsIfItLoads(t, zipOf(t, source.BundledEffect, text, pictureName, picture, meshName, mesh))
	})
}

func playsIfItLoads(t *testing.T, bundle []byte) {
	opened, err := load(bundle)
	if err != nil {
		if !strings.Contains(err.Error(), "a.fxpack") {
			t.Fatalf("the message names no file: %v", err)
		}
		return
	}
	// With few particles and a short prewarm it plays quickly.
	fx := *opened.File.Effect
	fx.Prewarm, fx.Emitters = min(fx.Prewarm, 10*(&fx).StepLength()), slices.Clone(fx.Emitters)
	for i := range fx.Emitters {
		fx.Emitters[i].Capacity = min(fx.Emitters[i].Capacity, 20)
	}
	program, _ := playback.Compile(&fx, opened.Assets) // A file that cannot be used has a placeholder.
	playing := program.Play()
	playing.AdvanceAll(1.004)
	frame := playing.Frame(render.Camera{Position: engine.Vec3{X: 1, Y: 2, Z: 10}, FieldOfView: 1})
	if hasNaN(reflect.ValueOf(dump.Of(playing, true))) || hasNaN(reflect.ValueOf(frame)) {
		t.Fatal("a particle or a mesh has a number that is not finite")
	}
	new(raster.Renderer).Draw(image.NewRGBA(image.Rect(0, 0, 16, 16)), frame)
}

// hasNaN looks through all exported fields, and counts infinity too.
func hasNaN(v reflect.Value) (found bool) {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0)
	case reflect.Pointer:
		return hasNaN(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			found = found || v.Type().Field(i).IsExported() && hasNaN(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			found = found || hasNaN(v.Index(i))
		}
	}
	return found
}
