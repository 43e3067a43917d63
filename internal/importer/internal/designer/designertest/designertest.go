// Package designertest is what the tests of the cocos2d and Starling readers share.
package designertest

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Sample gives a file of the package's testdata.
func Sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Source gives a file called "sample" with nothing beside it.
func Source(data []byte) *draft.Source {
	return &draft.Source{Name: "sample", Data: data, Files: assets.In(fstest.MapFS{}, ".")}
}

// RefusedOrValid fails if read makes an invalid effect of data.
func RefusedOrValid(t *testing.T, read func(*draft.Source) (*draft.Draft, error), data []byte) {
	t.Helper()
	if d, err := read(Source(data)); err == nil {
		if problems := d.Effect.Validate(); len(problems) > 0 {
			t.Fatal(problems)
		}
	}
}

// OldestAfter plays a draft until its first particle has an age, and gives that particle.
func OldestAfter(t *testing.T, d *draft.Draft, age float64) dump.Particle {
	t.Helper()
	program, problems := playback.Compile(d.Effect, Source(nil).Files)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	in := program.Play()
	step := program.StepLength()
	for range 1000 {
		in.Advance(step)
		if all := dump.Of(in, true).Emitters[0].Particles; len(all) > 0 && float64(all[0].Age) > age-step/2 {
			return all[0]
		}
	}
	t.Fatalf("no particle reached %g s", age)
	return dump.Particle{}
}
