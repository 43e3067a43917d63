package particledebug

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
	"github.com/fxeditor/fxeditor/internal/debug/particlesample"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// front shows 10 units by 10 about the origin, at 100 pixels to each.
var front = orbit.Screen{View: orbit.View{Distance: 5, FieldOfView: math.Pi / 2, Flat: true}, Width: 1000, Height: 1000}

func pointAt(x, y float64) orbit.Point { return orbit.Point{X: 500 + 100*x, Y: 500 - 100*y} }

func programOf(t *testing.T, emitters string) *playback.Program {
	t.Helper()
	file, err := effect.Parse("a.fx.yaml", []byte("{fixedTimeStep: 0.125, emitters: ["+emitters+"]}"))
	if err != nil {
		t.Fatal(err)
	}
	program, _ := playback.Compile(file.Effect, assets.Disk(t.TempDir()))
	return program
}

func shownAt(t *testing.T, emitters string, time float64) *playback.Instance {
	t.Helper()
	in := programOf(t, emitters).Play()
	in.Show(time)
	return in
}

const single = `rate: 0, lifetime: 2, bursts: [{time: 0.25, count: 1}], `

func TestAClickPicksTheNearestVisibleParticleUnderIt(t *testing.T) {
	in := shownAt(t, `{name: left, `+single+`speed: 0, size: 4}, {name: right, `+single+`speed: 0, size: 4, position: {x: 1, y: 0}},
		{name: clear, `+single+`speed: 0, opacity: 0, position: {x: 0, y: 1}}, {name: speck, `+single+`speed: 0, size: 0.01, position: {x: -4, y: 0}},
		{name: comet, `+single+`speed: 4, size: 0.2, position: {x: 4, y: 0}, render: {mode: trail}},
		{name: spark, `+single+`speed: 4, size: 0.1, position: {x: -3, y: 0}, render: {facing: velocity, stretch: 0.25}}`, 1)
	for name, c := range map[string]struct {
		x, y   float64
		hidden []bool
		want   string
	}{
		"the nearer centre, behind":   {0.4, 0, nil, "left"},
		"the nearer centre, in front": {0.6, 0, nil, "right"},
		"not a muted one":             {0.4, 0, []bool{true}, "right"},
		"not an invisible one":        {0, 1, nil, "left"},
		"a speck, from beside it":     {-4.05, 0, nil, "speck"},
		"the head of a trail":         {4, 3, nil, "comet"},
		"along a streak":              {-3, 3.45, nil, "spark"},
		"nothing beside a streak":     {-3.45, 3, nil, ""},
		"nothing past the edge":       {-2.1, 0, nil, ""},
	} {
		if got := pick(in, c.hidden, front, pointAt(c.x, c.y)); got.emitter != c.want {
			t.Errorf("%s: picked %v, want %q", name, got, c.want)
		}
	}
}

func TestTheCardFollowsAParticleThroughItsLife(t *testing.T) {
	program := programOf(t, `{name: a, `+single+`speed: 2, size: 0.5, opacity: 0.75, tint: "#ff8000"}`)
	history, err := particlehistory.Of(t.Context(), program, new(inputreplay.Recording), 0, 0, 3)
	if err != nil {
		t.Fatal(err)
	}
	absent := [rows]string{blank, blank, blank, blank, blank, blank, blank, "step 2, burst 1", "step 18, lifetime"}
	for _, c := range []struct {
		time   float64
		values [rows]string
		state  string
	}{
		{0.125, absent, "not yet born"},
		{1.05, [rows]string{"0.80 / 2.00 s", "0.00, 1.60, 0.00", "2.00 u/s", "0.50 × 0.50", "0.75", "#ff8000", "0", absent[bornRow], absent[endsRow]}, ""},
		{2.5, absent, "dead"},
	} {
		in := program.Play()
		in.Show(c.time)
		_, r := query{screen: front, selected: particleRef{"a", 0}}.evaluate(in, c.time, nil)
		if values, state := describe(r, &history); values != c.values || state != c.state {
			t.Errorf("at %v s: %q %q, want %q %q", c.time, values, state, c.values, c.state)
		}
		if r.alive && r.ring.DistanceTo(pointAt(0, 1.6)) > 0.01 {
			t.Errorf("the ring is at %v", r.ring)
		}
	}
}

func TestThePathIsSolidUntilNowAndThenDashed(t *testing.T) {
	s := overlay{screen: front, scale: 1}
	s.path([]particlehistory.Point{{}, {Time: 1, Position: engine.Vec3{X: 4}}}, 0.25)
	var past, future float64
	for _, line := range s.lines {
		if length := float64(line.To[0] - line.From[0]); line.FromColor == pastInk {
			past += length
		} else {
			future += length
		}
	}
	if math.Abs(past-1) > 1e-3 || math.Abs(future-1.5) > 1e-3 {
		t.Errorf("%v units are solid and %v dashed, want 1 and half of 3", past, future)
	}
}

func TestVelocityArrowsSpanTheTravelAndAreBounded(t *testing.T) {
	in := shownAt(t, `{name: a, rate: 0, lifetime: 2, capacity: 5000, speed: 3, bursts: [{time: 0, count: 5000}]}`, 1)
	arrows := velocityArrows(in, nil)
	if len(arrows) > mostArrows || len(arrows) < mostArrows/2 {
		t.Errorf("%d arrows", len(arrows))
	}
	for _, a := range arrows {
		if a.along.Minus(orbit.Vector{0, 0.6, 0}).Length() > 1e-5 {
			t.Fatalf("an arrow spans %v", a.along)
		}
	}
	if muted := velocityArrows(in, []bool{true}); len(muted) > 0 {
		t.Errorf("a muted emitter has %d arrows", len(muted))
	}
}

func TestFieldArrowsFollowAnAttractorThatMovesWithTheEffect(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		in := programOf(t, `{name: a, space: `+space+`, gravity: {x: 0, y: -9}, forces: [{type: radial, space: effect, strength: -8, minDistance: 0.01}]}`).Play()
		in.Follow(new(inputreplay.Recording).Along([]engine.Transform{{Position: engine.Vec3{X: 1}}}))
		in.Show(0.5)
		if push := orbit.VectorOf(particlesample.AccelerationAt(in, 0, [3]float32{3, 0, 0})); push.Minus(orbit.Vector{-2, 0, 0}).Length() > 1e-4 {
			t.Errorf("%s: two units away the push is %v, want 8/2² inwards", space, push)
		}
		arrows, centre := fieldArrows(in, 0, front), orbit.Vector{1, 0, 0}
		if len(arrows) > mostArrows || len(arrows) < mostArrows/2 {
			t.Fatalf("%s: %d arrows", space, len(arrows))
		}
		// The root of an inverse square is an inverse.
		product := arrows[0].along.Length() * centre.Minus(arrows[0].from).Length()
		for _, a := range arrows {
			inwards := centre.Minus(a.from)
			if want := inwards.Unit().Times(product / inwards.Length()); a.along.Minus(want).Length() > 1e-4 {
				t.Fatalf("%s: at %v the arrow is %v, want %v", space, a.from, a.along, want)
			}
		}
	}
}

func TestAClickPicksRingsAndDeepMeshesAsFarAsTheyReach(t *testing.T) {
	for emitter, reach := range map[string]float64{
		`size: 2, render: {mode: ring, ring: {outer: {radius: 1.5}}}`:       3,
		`size: {x: 0.2, y: 0.2, z: 4}, render: {mode: mesh, tilt: {y: 90}}`: 2,
	} {
		in := shownAt(t, `{name: a, `+single+emitter+`}`, 1)
		if inside, outside := pick(in, nil, front, pointAt(reach-0.1, 0)), pick(in, nil, front, pointAt(reach+0.1, 0)); inside.emitter != "a" || outside.emitter != "" {
			t.Errorf("%s: picked %v just inside %v, and %v just outside", emitter, inside, reach, outside)
		}
	}
}

func TestTheCardNamesAnArrivalAndNoPrewarmThatIsNotThere(t *testing.T) {
	program := programOf(t, `{name: a, bursts: [{count: 1}], lifetime: 1, arrive: {at: {x: 1}}}`)
	history, err := particlehistory.Of(t.Context(), program, new(inputreplay.Recording), 0, 0, 3)
	if err != nil {
		t.Fatal(err)
	}
	_, r := query{screen: front, selected: particleRef{"a", 0}}.evaluate(program.Play(), 0, nil)
	if values, _ := describe(r, &history); values[bornRow] != "step 0, burst 1" || values[endsRow] != "step 8, arrival" {
		t.Errorf("born %q, ends %q", values[bornRow], values[endsRow])
	}
}
