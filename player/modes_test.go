package player

import (
	"fmt"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

const banded = `{dimensions: %d, duration: 0.9, loop: true, emitters: [
  {name: a, rate: 20, smoothEmission: true, speed: [1, 4], lifetime: [0.3, 1], gravity: {y: -5}, render: {mode: trail, withQuad: true, tileLength: 0.3, scroll: 1.3}},
  {name: b, rate: 40, positionOverTime: {x: [0, 3]}, speed: 1, render: {mode: ribbon, tileLength: 0.4, smoothing: 2}}]}`

func TestBandsLookTheSameAfterASeekAsAfterPlaying(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		fx := load(t, fmt.Sprintf(banded, dimensions))
		played, sought := fx.Play(), fx.Play()
		for range 150 {
			played.Advance(step)
			played.Frame(render.Camera{})
		}
		played.Seek(2.5)
		equal(t, "batches", len(played.Frame(render.Camera{}).Batches), 3)
		for _, from := range []float64{0, 7, 1} {
			sought.Seek(from)
			sought.Seek(2.5)
			equal(t, fmt.Sprint("the same frame from ", from), picture(sought.Frame(render.Camera{})) == picture(played.Frame(render.Camera{})), true)
		}
	}
}

func TestAFrameHasOneBatchForEachEmitterAndMode(t *testing.T) {
	pool := load(t, fmt.Sprintf(banded, 3)).NewPool(4)
	for i := range 4 {
		pool.Play(At(float32(i), 0, 0))
	}
	for range 30 {
		pool.Advance(step)
	}
	got := ""
	for _, b := range pool.Frame(render.Camera{}).Batches {
		got += fmt.Sprint(b.Emitter, len(b.Strip3D) > 0, len(b.Instances) > 0, ";")
	}
	equal(t, "emitter, strip and instances", got, "0 true false;0 false true;1 true false;")
}

func TestBoundsCoverEveryBand(t *testing.T) {
	for _, look := range []string{"mode: trail, points: 30, widthOverLength: [1, 6]", "mode: ribbon, smoothing: 4, width: 3", "mode: ribbon, axis: {x: 1}, width: 9"} {
		in := start(t, `emitters: [{name: a, rate: 9, size: 0.1, speed: 5, shape: {type: sphere}, render: {`+look+`}}]`)
		run(in, 1.5)
		low, high, _ := in.Bounds()
		for _, v := range in.Frame(render.Camera{}).Batches[0].Strip3D {
			p := v.Position
			equal(t, look+": inside", min(p[0]-low.X, p[1]-low.Y, p[2]-low.Z, high.X-p[0], high.Y-p[1], high.Z-p[2]) > -1e-4, true)
		}
	}
}

func TestBoundsCoverMeshesPivotsAndStretch(t *testing.T) {
	for look, halfHeight := range map[string]float64{
		"mode: quad": 0.7071, "mode: mesh": 0.866, "pivot: {y: -2}": 2.5495, "facing: velocity, stretch: 2": 3.5355,
	} {
		in := start(t, `emitters: [{name: a, size: 1, speed: 3, bursts: [{count: 1}], render: {`+look+`}}]`)
		run(in, 0.1)
		low, high, _ := in.Bounds()
		near(t, look, (high.Y-low.Y)/2, halfHeight, 1e-3)
	}
}

var byteEach = &render.Mode{Name: "dots", Layout: render.Layout{Stride: 1}, Append: func(data []byte, b *engine.Buffers) []byte {
	return append(data, make([]byte, b.Len())...)
}}

func TestAGameAddsAModeOfItsOwn(t *testing.T) {
	plain := load(t, `emitters: [{name: a, bursts: [{count: 5}]}]`)
	fx, err := plain.WithMode("a", byteEach)
	equal(t, "error", err, nil)
	pool, original := fx.NewPool(2), plain.Play()
	pool.Play()
	pool.Play()
	pool.Advance(0.1)
	original.Advance(0.1)
	equal(t, "records in the pool's batch", len(pool.Frame(render.Camera{}).Batches[0].Data), 10)
	equal(t, "the original's quads", len(drawn(original.Frame(render.Camera{}))), 5)
	_, why, _ := fx.RunsOn("a")
	equal(t, "why", why, `the game's own mode "dots" cannot run on a GPU`)
	for emitter, mode := range map[string]*render.Mode{"a": {}, "b": byteEach} {
		_, err = plain.WithMode(emitter, mode)
		equal(t, "refused", err != nil, true)
	}
}

func TestAnEmitterSaysWhereItRunsAndWhy(t *testing.T) {
	for settings, want := range map[string]string{
		"drag: 1, forces: [{type: turbulence}], render: {mode: mesh}": "its gpu setting is off",
		"gpu: true, thrust: 1":                               "thrust and top speed cannot run on a GPU",
		"gpu: true, forces: [{type: radial, killRadius: 1}]": "a kill radius cannot run on a GPU",
		"render: {mode: trail}, colliders: [{type: plane}]":  "the trail mode cannot run on a GPU",
		"render: {mode: ribbon}":                             "the ribbon mode cannot run on a GPU",
		"colliders: [{type: plane}]":                         "collision cannot run on a GPU",
	} {
		on, why, err := load(t, `emitters: [{name: a, `+settings+`}]`).RunsOn("a")
		equal(t, settings, fmt.Sprint(on, ": ", why, err), "CPU: "+want+"<nil>")
	}
	on, _, _ := load(t, `emitters: [{name: a, gpu: true, forces: [{type: wind}]}]`).RunsOn("a")
	equal(t, "asked for", on, "GPU")
}
