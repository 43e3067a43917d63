package player

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// lone gives an effect of one particle, born at time 0, with further settings for its emitter.
func lone(settings string) string {
	return `{version: 1, interpolate: false, parameters: [{name: team, type: color}, {name: power, value: 1, max: 10}],
emitters: [{name: a, bursts: [{count: 1}], ` + settings + `}]}`
}

func onlyBatch(t *testing.T, frame *render.Frame) *render.Batch {
	t.Helper()
	equal(t, "batches", len(frame.Batches), 1)
	return &frame.Batches[0]
}

func nearRow(t *testing.T, what string, got *render.Row, want render.Row) {
	t.Helper()
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) <= 3e-3) {
			t.Fatalf("%s = %v, want %v", what, *got, want)
		}
	}
}

func TestRowsFollowTheirSettingsHalfWayThroughLife(t *testing.T) {
	for _, test := range []struct {
		settings string
		row      render.RowID
		want     render.Row
	}{
		{`material: {uv: {offset: {x: 0.25}, scroll: {x: 0.5, y: -0.25}}}`, render.RowMain, render.Row{0.75, 1.75, 1, 0}},
		{`material: {uv: {scroll: {x: 3, y: -3}, wrap: clamp}}`, render.RowMain, render.Row{3, -3, 1, 0}},
		{`material: {mask: {uv: {offsetOverLife: {y: [0, 3]}, rotation: 90}}}`, render.RowMask, render.Row{0, 1.5, 0, 1}},
		{`material: {intensity: 4, intensityOverLife: [1, 0], softness: 0.5}`, render.RowAmounts, render.Row{0, 0, 2, 0.5}},
		{`material: {flow: {strengthOverLife: [0, 4]}, detail: {strength: 0.3}, erosion: {amount: 0.4}}`, render.RowStrengths, render.Row{0.2, 0.3, 0, 0.4}},
		{`material: {erosion: {edgeColor: "#ff000080", edgeIntensity: 6}}`, render.RowEdge, render.Row{6, 0, 0, 128.0 / 255}},
		{`render: {mode: mesh}, material: {fresnel: {color: "#0f0", strength: 2, opacity: -1}}`, render.RowFresnel, render.Row{0, 2, 0, -1}},
		{`render: {mode: ring, ring: {inner: {radiusOverLife: [0, 2]}, outer: {height: 3, heightOverLife: [1, 0]}}}`, render.RowRing, render.Row{0.35, 0.5, 0, 1.5}},
		{`render: {mode: ring, ring: {outer: {color: "#ff000080"}}}`, render.RowOuterColor, render.Row{128.0 / 255, 0, 0, 128.0 / 255}},
		{`render: {mode: ring, ring: {arc: 180, arcOverLife: [0, 1]}}, size: {z: 3}`, render.RowShape, render.Row{3, 0.25}},
		{`render: {mode: mesh}, size: 2, sizeOverLife: {x: [1, 0], z: [1, 3]}`, render.RowShape, render.Row{4, 1}},
		{`render: {mode: mesh}, size: {z: 4}, sizeOverLife: [1, 0]`, render.RowShape, render.Row{2, 1}},
		{`render: {mode: mesh}, size: {z: 4}, endSize: 2, flipX: 1`, render.RowShape, render.Row{3, 1}},
		{`render: {mode: mesh}, endSize: {z: 5}, sizeBySpeed: 2`, render.RowShape, render.Row{6, 1}},
	} {
		in := start(t, lone("lifetime: 2, "+test.settings))
		run(in, 1)
		nearRow(t, test.settings, onlyBatch(t, in.Frame(render.Camera{})).Values.Row(0, test.row), test.want)
	}
}

func TestAnOldParticleScrollsAsSmoothlyAsAYoungOne(t *testing.T) {
	in := start(t, strings.Replace(lone(`lifetime: infinite, material: {uv: {scroll: {x: 100.5}}}`), "version: 1,", "version: 1, fixedTimeStep: 1,", 1))
	in.Seek(10001)
	nearRow(t, "the offset", onlyBatch(t, in.Frame(render.Camera{})).Values.Row(0, render.RowMain), render.Row{0.5, 0, 1, 0})
}

func TestLengthsOfAMaterialFollowTheInstance(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		text := lone("space: " + space + `, size: {z: 3}, render: {mode: mesh}, material: {softness: 0.5},
colliders: [{type: sphere, position: {x: 9}}, {type: plane, position: {y: -1}, margin: 0.2}]`)
		at := engine.Transform{Position: engine.Vec3{X: 10}, Orientation: engine.Euler(0, 0, math.Pi/2), Scale: 2}
		frame := start(t, strings.Replace(text, "version: 1,", "version: 1, bloom: {radius: 0.25},", 1), Placed(at)).Frame(render.Camera{})
		values := &onlyBatch(t, frame).Values
		near(t, "softness", values.Row(0, render.RowAmounts)[3], 1, 1e-6)
		near(t, "depth", values.Row(0, render.RowShape)[0], 6, 1e-6)
		// The floor, turned to face −X, passes through x = 12.
		nearRow(t, "the plane", values.Row(0, render.RowPlane1), render.Row{-1, 0, 0, 12})
		equal(t, "bloom", frame.Bloom, render.Bloom{Threshold: 1, Strength: 0.6, Radius: 0.5, Centre: at.Position})
	}
}

func TestOnlyWhatDiffersIsStoredForEachParticle(t *testing.T) {
	for settings, want := range map[string]render.RowSet{
		`material: {intensity: 3, mask: {uv: {tiling: {x: 2}}}}`: 0,
		`material: {intensity: {param: power}}`:                  0,
		`material: {intensity: [1, 3]}`:                          1 << render.RowAmounts,
		`material: {mask: {uv: {scroll: {x: 1}}}}`:               1 << render.RowMask,
	} {
		values := onlyBatch(t, start(t, lone(settings)).Frame(render.Camera{})).Values
		equal(t, settings, values.Varying, want)
		equal(t, "records", len(values.Records), want.Len())
		on, _, _ := load(t, lone("gpu: true, "+settings)).RunsOn("a")
		equal(t, "runs on the CPU", on == CPU, want != 0)
	}
	if plain := onlyBatch(t, start(t, lone("size: 2")).Frame(render.Camera{})); plain.Layers != nil || plain.Values.Shared != nil {
		t.Error("a plain emitter has layers or values")
	}
}

func TestAPoolKeepsEachInstancesColourInOneBatch(t *testing.T) {
	pool := load(t, lone(`render: {mode: mesh}, material: {fresnel: {color: {param: team}}}`)).NewPool(4)
	pool.Play().SetColor("team", color.NRGBA{R: 255, A: 255})
	pool.Play().SetColor("team", color.NRGBA{B: 255, A: 255})
	pool.Advance(step)
	values := &onlyBatch(t, pool.Frame(render.Camera{})).Values
	nearRow(t, "the first", values.Row(0, render.RowFresnel), render.Row{1, 0, 0, 0})
	nearRow(t, "the second", values.Row(1, render.RowFresnel), render.Row{0, 0, 1, 0})
}

func TestRecordsStayWithTheirParticlesInEveryOrder(t *testing.T) {
	for _, order := range []string{"oldest-first", "youngest-first", "depth"} {
		// Each particle's height is its age, and so is its mask's offset.
		pool := load(t, `{version: 1, emitters: [{name: a, rate: 700, lifetime: 1.5, velocity: {y: 1, z: [-1, 1]}, render: {order: `+order+`},
material: {intensityOverLife: [0, 1.5], mask: {uv: {scroll: {x: 1}}}}}]}`).NewPool(2)
		for i := range 60 {
			if i%30 == 0 {
				pool.Play()
			}
			pool.Advance(step)
		}
		batch := onlyBatch(t, pool.Frame(render.Camera{}))
		equal(t, "over a block", len(batch.Instances) > 1000, true)
		for i, instance := range batch.Instances {
			near(t, order+" offset", batch.Values.Row(i, render.RowMask)[0], float64(instance.Position[1]), step)
			near(t, order+" intensity", batch.Values.Row(i, render.RowAmounts)[2], float64(instance.Position[1]), step)
		}
	}
}

func TestARibbonScrollsAsOneAndFadesAlongItsLength(t *testing.T) {
	in := start(t, `{version: 1, interpolate: false, emitters: [{name: a, rate: 20, lifetime: 1, velocity: {x: 1}, render: {mode: ribbon, smoothing: 2},
material: {intensityOverLife: [0, 1], uv: {scroll: {x: 0.25}}}}]}`)
	run(in, 2)
	batch := onlyBatch(t, in.Frame(render.Camera{}))
	equal(t, "records", len(batch.Values.Records), len(batch.Strip3D)/2*2)
	for i, vertex := range batch.Strip3D {
		near(t, "offset", batch.Values.Row(i/2, render.RowMain)[0], 0.5, 1e-4)
		near(t, "intensity", batch.Values.Row(i/2, render.RowAmounts)[2], float64(vertex.Position[0]), 0.02)
	}
}

func TestEachTrailErodesByItsOwnParticlesAge(t *testing.T) {
	in := start(t, `{version: 1, interpolate: false, emitters: [{name: a, bursts: [{time: 0}, {time: 0.5}], lifetime: 2, velocity: {x: 1},
render: {mode: trail, erosionOverLife: [0, 1]}, material: {erosion: {}}}]}`)
	run(in, 1)
	batch := onlyBatch(t, in.Frame(render.Camera{}))
	near(t, "the older", batch.Values.Row(0, render.RowStrengths)[3], 0.5, 0.01)
	near(t, "the younger", batch.Values.Row(len(batch.Strip3D)/2-1, render.RowStrengths)[3], 0.25, 0.01)
}

func TestSolidsAreDrawnFirstIn3DOnly(t *testing.T) {
	for dimensions, want := range map[string]struct {
		order  []int
		tested []bool
	}{"3": {[]int{1, 0}, []bool{true, true}}, "2": {[]int{0, 1}, []bool{false, true}}} {
		frame := start(t, `{version: 1, dimensions: `+dimensions+`, emitters: [{name: a, bursts: [{}]},
{name: b, bursts: [{}], blend: opaque, render: {mode: mesh}}]}`).Frame(render.Camera{})
		var order []int
		var tested []bool
		for _, batch := range frame.Batches {
			order, tested = append(order, batch.Emitter), append(tested, batch.DepthTested)
		}
		if !slices.Equal(order, want.order) || !slices.Equal(tested, want.tested) {
			t.Errorf("in %sD the order is %v, tested %v; want %v", dimensions, order, tested, want)
		}
	}
}

func TestAnAxisThatNeverMovesIsClamped(t *testing.T) {
	for settings, want := range map[string][2]render.Wrap{
		`material: {mask: {}}`:                                         {render.WrapClamp, render.WrapClamp},
		`material: {mask: {uv: {scroll: {y: 1}}}}`:                     {render.WrapClamp, render.WrapRepeat},
		`material: {mask: {uv: {tiling: {x: 2}, wrap: mirror}}}`:       {render.WrapMirror, render.WrapClamp},
		`material: {mask: {}, flow: {}}`:                               {render.WrapRepeat, render.WrapRepeat},
		`material: {mask: {}}, render: {mode: trail, tileLength: 0.5}`: {render.WrapRepeat, render.WrapClamp},
	} {
		in := start(t, lone("speed: 1, "+settings))
		run(in, 0.5)
		mask := onlyBatch(t, in.Frame(render.Camera{})).Layers.Mask
		equal(t, settings, [2]render.Wrap{mask.WrapU, mask.WrapV}, want)
	}
}

func TestAPoolsBloomIsAsLargeAsItAppearsOnAverage(t *testing.T) {
	pool := load(t, `{version: 1, bloom: {radius: 1}, emitters: [{name: a, rate: 1}]}`).NewPool(3)
	// The camera is at z = 5, so the first is behind it.
	for _, z := range []float32{9, 3, -3} {
		pool.Play(At(0, 0, z))
	}
	bloom := pool.Frame(render.Camera{}).Bloom
	near(t, "radius over distance", bloom.Radius/(5-bloom.Centre.Z), (1.0/2+1.0/8)/2, 1e-6)
}

func TestBoundsHoldRingsDepthsAndDisplacement(t *testing.T) {
	for settings, least := range map[string]float64{
		`render: {mode: ring, ring: {outer: {radius: 3}}}`:          3,
		`render: {mode: ring, ring: {outer: {height: 4}}}`:          4,
		`render: {mode: mesh}, size: {z: 10}`:                       5,
		`render: {mode: mesh}, material: {displace: {strength: 2}}`: 2.5,
	} {
		if _, high, _ := start(t, lone(settings)).Bounds(); float64(high.X) < least || float64(high.X) > 2*least {
			t.Errorf("%s reaches %v, want from %v to twice that", settings, high.X, least)
		}
	}
}

func TestMaterialsAllocateNothingOnceWarm(t *testing.T) {
	pool := load(t, `{version: 1, loop: true, bloom: {}, parameters: [{name: power, value: 1}], emitters: [{name: a, rate: 60, speed: 1, size: {z: 2},
render: {mode: ring, order: depth}, material: {intensity: {param: power}, softness: 1, uv: {scroll: {x: 1}}}, colliders: [{type: plane}]},
{name: b, rate: 60, speed: 1, render: {mode: trail, withQuad: true}, material: {intensity: {param: power}, intensityOverLife: [1, 0]}}]}`).NewPool(2)
	pool.Play()
	pool.Play(At(1, 1, 0))
	tick := func() {
		pool.Advance(step)
		pool.Frame(render.Camera{})
	}
	for range 200 {
		tick()
	}
	equal(t, "allocations", testing.AllocsPerRun(50, tick), 0)
}
