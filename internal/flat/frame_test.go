package flat

import (
	"errors"
	"image"
	"slices"
	"testing"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/draw/webgl"
	"github.com/fxeditor/fxeditor/render"
)

// playPreset gives an effect and an instance of it, with a frame from part way in.
func playPreset(t *testing.T, a *API, name string) (of, playing Handle) {
	t.Helper()
	text, err := catalogue.Read(name)
	if err == nil {
		of, err = a.Load(text, name)
	}
	if err == nil {
		playing, err = a.Play(of, PlayOptions{})
	}
	if err == nil {
		_, err = a.Seek(playing, 0.4)
	}
	if err = errors.Join(err, a.BuildFrame(playing, render.Camera{})); err != nil {
		t.Fatal(err)
	}
	return of, playing
}

func encodeFrame(t *testing.T, a *API, h Handle, linear bool) {
	picture := webgl.Picture{Viewport: image.Rect(0, 0, 240, 180), Opacity: 1, HasColor: true, HasDepth: true, Tested: true, Linear: linear}
	_, tableErr := a.Batches(h)
	commands, err := a.Commands(h, picture)
	if tableErr != nil || err != nil || commands.Count == 0 {
		t.Fatal(tableErr, err, commands)
	}
}

func TestAWarmFrameAllocatesNothing(t *testing.T) {
	var a API
	for _, name := range catalogue.Names() {
		_, playing := playPreset(t, &a, name)
		allocations := testing.AllocsPerRun(3, func() {
			if err := a.BuildFrame(playing, render.Camera{}); err != nil {
				t.Fatal(err)
			}
			encodeFrame(t, &a, playing, false)
			encodeFrame(t, &a, playing, true)
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}

// web/src/batch.ts has these numbers.
func TestTheTableOfBatchesKeepsItsLayout(t *testing.T) {
	var b Batch
	got := []uintptr{unsafe.Offsetof(b.Shape), unsafe.Offsetof(b.Mesh), unsafe.Offsetof(b.Pivot), unsafe.Offsetof(b.Layers), unsafe.Sizeof(b)}
	if want := []uintptr{80, 100, 116, 152, 376}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFreeingAnEffectReleasesNothingThatAnotherDraws(t *testing.T) {
	for _, name := range catalogue.Names() {
		var a API
		_, kept := playPreset(t, &a, name)
		encodeFrame(t, &a, kept, false)
		own := a.frames.library.last
		a.OnRelease(func(number uint32) {
			if number <= own {
				t.Errorf("%s: %T was released", name, a.frames.library.numbered[number])
			}
		})
		of, playing := playPreset(t, &a, "energy-shield")
		encodeFrame(t, &a, playing, false)
		if err := errors.Join(a.Free(playing), a.Free(of)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFreedEffectIsReleasedWhenAWorldStopsPlayingIt(t *testing.T) {
	var a API
	of, playing := playPreset(t, &a, "explosion")
	w := a.NewWorld()
	_, err := a.PlayIn(w, of, PlayOptions{})
	if err := errors.Join(err, a.Advance(w, 0.05), a.BuildFrame(w, render.Camera{})); err != nil {
		t.Fatal(err)
	}
	encodeFrame(t, &a, w, false)
	texture := a.frames.built[w].table[0].Layers[0].Texture
	if err := errors.Join(a.Free(playing), a.Free(of)); err != nil {
		t.Fatal(err)
	}
	if _, err := a.TextureLevel(texture, 0); err != nil {
		t.Fatal("while it plays:", err)
	}
	for range 200 {
		if err := errors.Join(a.Advance(w, 0.05), a.BuildFrame(w, render.Camera{})); err != nil {
			t.Fatal(err)
		}
	}
	_, err = a.TextureLevel(texture, 0)
	if known, ok := errors.AsType[*Error](err); !ok || known.Code != CodeFreed || len(a.frames.library.numbered) != 0 {
		t.Errorf("got %v, and %d are still numbered", err, len(a.frames.library.numbered))
	}
}
