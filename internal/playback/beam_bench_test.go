package playback

import (
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func BenchmarkFrameOf100Bolts(b *testing.B) {
	in := at(compile(b, `emitters: [{name: a, bursts: [{count: 100}], lifetime: 9, size: 0.05,
  render: {mode: beam, to: {x: 4}, segments: 40, jitter: 0.5, forks: 3}}]`), 1)
	for b.Loop() {
		in.Frame(render.Camera{})
	}
}
