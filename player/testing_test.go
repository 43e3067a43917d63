package player

import (
	"fmt"
	"io/fs"
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
)

const step = 1.0 / 60

func load(t testing.TB, text string) *Effect {
	t.Helper()
	fx, err := Load(fstest.MapFS{"test.fx.yaml": {Data: []byte(text)}}, "test.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// start gives an instance that has begun, so that a move is a journey.
func start(t testing.TB, text string, options ...Option) *Instance {
	t.Helper()
	in := load(t, text).Play(options...)
	in.Advance(0)
	return in
}

// run plays on a step at a time, and gives the events.
func run(in *Instance, seconds float64) (events []Event) {
	for range int(math.Round(seconds / step)) {
		in.Advance(step)
		events = slices.AppendSeq(events, in.Events())
	}
	return events
}

func particles(in *Instance, emitter int) []dump.Particle {
	return dump.Of(in.playing, true).Emitters[emitter].Particles
}

func youngest(t *testing.T, in *Instance, emitter int) dump.Particle {
	t.Helper()
	all := particles(in, emitter)
	if len(all) == 0 {
		t.Fatalf("emitter %d has no particles", emitter)
	}
	return all[len(all)-1]
}

func drawn(frame *render.Frame) (quads []render.Instance) {
	for _, batch := range frame.Batches {
		quads = append(quads, batch.Instances...)
	}
	return quads
}

// picture spells out all in a frame that reaches a pixel, textures aside.
func picture(frame *render.Frame) (text string) {
	for _, b := range frame.Batches {
		b.Texture = nil
		if !b.Erodes {
			b.ErosionSoftness = 0
		}
		mesh := b.Mesh
		b.Mesh = nil
		shared := b.Values.Shared
		b.Values.Shared = nil
		layers := *b.LayersOrPlain()
		b.Layers = nil
		layers.GradientMap = nil
		text += fmt.Sprint(b, mesh, shared, layers)
	}
	return text + fmt.Sprint(frame.Bloom)
}

func ofKind(kind EventKind, events []Event) []Event {
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Kind != kind })
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func near[T float32 | float64](t *testing.T, what string, got T, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Fatalf("%s = %v, want %v ± %v", what, got, want, tolerance)
	}
}

func nearPoint(t *testing.T, what string, got [3]float32, x, y, z float64) {
	t.Helper()
	for axis, want := range [3]float64{x, y, z} {
		near(t, what+" "+"xyz"[axis:axis+1], got[axis], want, 2e-3)
	}
}

// busy has something for every input to act on.
const busy = `
duration: 2
prewarm: 0.5
hold: {start: 0.5, end: 1}
parameters: [{name: heat, value: 0.5}, {name: hue, type: color}, {name: lure, type: point, point: {y: 2}}]
emitters:
  - name: embers
    rate: {param: heat, from: 20, to: 80}
    ratePerUnit: 3
    smoothEmission: true
    inheritVelocity: 0.3
    bursts: [{trigger: pop, count: [4, 9], cycles: 3, interval: 0.2}]
    shape: {type: sphere}
    speed: [1, 3]
    lifetime: [0.3, 0.9]
    angularVelocity: [-90, 90]
    tint: {param: hue}
    gravity: {y: -9}
    forces: [{type: turbulence}, {type: radial, strength: -2, position: {param: lure}}]
    colliders: [{type: plane, position: {y: -1}}]
    subEmitters: [{emitter: ash, event: death, count: [1, 3], inheritColor: true}, {emitter: ash, event: path, ratePerUnit: 1}]
    events: [{name: thud, event: collision}]
  - {name: ash, space: local, lifetime: 0.3, speed: [0, 1], endSize: [0, 1]}
`

func presetText(t testing.TB, name string) string {
	t.Helper()
	text, err := fs.ReadFile(presets.Files(), name+".fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
