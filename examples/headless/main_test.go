package main

import (
	"testing"

	"github.com/fxeditor/fxeditor/player"
)

// The example plays until the effect is finished, so one that loops would never let it end.
func TestEmbeddedBundlePlaysAndEnds(t *testing.T) {
	explosion, err := player.Load(files, "explosion.fxpack")
	if err != nil {
		t.Fatal(err)
	}
	blast := explosion.Play()
	blast.Seek(0.25)
	alive := blast.Count()
	blast.Seek(10)
	if alive == 0 || !blast.Finished() {
		t.Errorf("%d particles at 0.25 s and %d at 10 s; want some, and then the end", alive, blast.Count())
	}
}
