// Package drafttest is what the tests of every reader share: playing a draft, and checking that a
// setting was not dropped in silence.
package drafttest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Play gives an instance of a draft's effect at a time.
func Play(t testing.TB, d *draft.Draft, time float64) *playback.Instance {
	t.Helper()
	files := fstest.MapFS{}
	for name, data := range d.Files {
		files[name] = &fstest.MapFile{Data: data}
	}
	program, problems := playback.Compile(d.Effect, assets.In(files, "."))
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	in := program.Play()
	in.Seek(time)
	return in
}

// Particles gives those of a draft's last emitter at a time. There must be some.
func Particles(t testing.TB, d *draft.Draft, time float64) []dump.Particle {
	t.Helper()
	emitters := dump.Of(Play(t, d, time), true).Emitters
	particles := emitters[len(emitters)-1].Particles
	if len(particles) == 0 {
		t.Fatalf("no particle is alive at %g s", time)
	}
	return particles
}

// Reported reports whether a line of the report names a setting.
func Reported(d *draft.Draft, setting string) bool {
	return slices.ContainsFunc(d.Notes, func(n draft.Note) bool { return strings.Contains(n.Setting, setting) })
}

// Accounted reports whether changing one setting of a source left a trace: another effect, other
// files, another report, or a line that names the setting.
func Accounted(before, after *draft.Draft, setting string) bool {
	same := reflect.DeepEqual(before.Effect, after.Effect) && reflect.DeepEqual(before.Files, after.Files) && slices.Equal(before.Notes, after.Notes)
	return !same || Reported(after, setting)
}

// PNG gives a white picture of one opacity.
func PNG(t testing.TB, width, height int, alpha uint8) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetNRGBA(i%width, i/width, color.NRGBA{R: 255, G: 255, B: 255, A: alpha})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
