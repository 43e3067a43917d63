package player

import (
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
)

// family has one parent that rises at 2 from time 0 and dies at 1, and a child that is listed first.
func family(parent, link, child string) string {
	return `emitters: [{name: child, lifetime: 9, smoothEmission: true, ` + child + `},
		{name: parent, speed: 2, smoothEmission: true, bursts: [{count: 1}], subEmitters: [{emitter: child, ` + link + `}], ` + parent + `}]`
}

func TestSubEmittersGoOffWhereAndWhenTheirEventFalls(t *testing.T) {
	for _, c := range []struct {
		name, parent, link string
		heights            []float64
	}{
		{"birth", "", "event: birth, count: 2", []float64{0, 0}},
		{"death", "", "event: death, count: 3", []float64{2, 2, 2}},
		{"collision", "colliders: [{position: {y: 0.75}, normal: {y: -1}}]", "event: collision", []float64{0.75}},
		{"death by collision", "colliders: [{position: {y: 0.75}, normal: {y: -1}, kill: true}]", "event: death", []float64{0.75}},
		{"path by time", "", "event: path, rate: 3.5", []float64{2 / 3.5, 4 / 3.5, 6 / 3.5}},
		{"path by distance", "", "event: path, rate: 0, ratePerUnit: 1.25", []float64{0.8, 1.6}},
		{"never", "", "probability: 0", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := start(t, family(c.parent, c.link, ""))
			run(in, 2)
			equal(t, "children", in.playing.Count(0), len(c.heights))
			for i, p := range particles(in, 0) {
				nearPoint(t, "position", p.Position, 0, c.heights[i], 0)
				near(t, "age", p.Age, 2-c.heights[i]/2, 1e-3)
			}
		})
	}
}

func TestSubEmittersSampleTheirChanceAndCount(t *testing.T) {
	// The tolerances are four standard deviations over 2,000 parents.
	for link, want := range map[string][2]float64{"probability: 0.25": {500, 78}, "count: [1, 3]": {4000, 146}} {
		in := start(t, `emitters: [{name: a, capacity: 2000, bursts: [{count: 2000}], subEmitters: [{emitter: b, event: birth, `+link+`}]}, {name: b, capacity: 9000}]`)
		in.Advance(step)
		near(t, link, float64(in.playing.Count(1)), want[0], want[1])
	}
}

func TestChildrenInheritOnlyWhatIsChosen(t *testing.T) {
	white, red := dump.Tint{R: 255, G: 255, B: 255, A: 255}, dump.Tint{R: 255, A: 255}
	for _, c := range []struct {
		link           string
		x, y, velocity float64
		size           float32
		tint           dump.Tint
	}{
		{"inheritPosition: true", 11, 2, 0, 0.5, white},
		{"inheritPosition: false", 11, 0, 0, 0.5, white},
		{"inheritVelocity: 0.5", 11, 2, 1, 0.5, white},
		{"inheritSize: true", 11, 2, 0, 1.5, white},
		{"inheritColor: true", 11, 2, 0, 0.5, red},
	} {
		for _, spaces := range [][2]string{{"world", "world"}, {"local", "world"}, {"world", "local"}, {"local", "local"}} {
			t.Run(c.link+" from "+spaces[0]+" to "+spaces[1], func(t *testing.T) {
				in := start(t, family(`size: 3, colorOverLife: ["#00ff00", "#ff000000"], space: `+spaces[0], c.link, "size: 0.5, position: {x: 1}, space: "+spaces[1]), At(10, 0, 0))
				run(in, 1)
				p := youngest(t, in, 0)
				nearPoint(t, "position", p.Position, c.x, c.y, 0)
				nearPoint(t, "velocity", p.Velocity, 0, c.velocity, 0)
				equal(t, "size", p.Size[0], c.size)
				equal(t, "tint", p.Tint, c.tint)
			})
		}
	}
}

func TestAnInstancesScaleTurnAndTintReachChildrenOnce(t *testing.T) {
	for _, parent := range []string{"space: world", "space: local"} {
		for _, child := range []string{"space: world", "space: local"} {
			t.Run(parent+" to "+child, func(t *testing.T) {
				in := start(t, family("size: 3, "+parent, "inheritSize: true, inheritColor: true, inheritVelocity: 1", child),
					Placed(engine.Transform{Position: engine.Vec3{X: 10}, Orientation: engine.Euler(0, 0, quarterTurn), Scale: 2}))
				in.SetTint(color.NRGBA{R: 128, G: 255, B: 255, A: 255})
				run(in, 1)
				p := youngest(t, in, 0)
				nearPoint(t, "position", p.Position, 6, 0, 0)
				nearPoint(t, "velocity", p.Velocity, -4, 0, 0)
				near(t, "size", p.Size[0], 6, 1e-4)
				equal(t, "red", p.Tint.R, 128)
			})
		}
	}
}

func TestGenerationsFollowWithinAStepInAnyOrder(t *testing.T) {
	const (
		parent     = `{name: parent, speed: 1, bursts: [{count: 2}], subEmitters: [{emitter: child, count: 3}]}`
		child      = `{name: child, shape: {type: sphere}, subEmitters: [{emitter: grandchild, event: birth, count: 4}]}`
		grandchild = `{name: grandchild, speed: [0, 1]}`
	)
	forwards, backwards := start(t, `emitters: [`+parent+`,`+child+`,`+grandchild+`]`), start(t, `emitters: [`+grandchild+`,`+child+`,`+parent+`]`)
	run(forwards, 1+step)
	run(backwards, 1+step)
	equal(t, "grandchildren", forwards.playing.Count(2), 24)
	equal(t, "the same listed backwards", slices.Equal(particles(forwards, 2), particles(backwards, 0)), true)
}

func TestWhenSubEmittersStillGoOff(t *testing.T) {
	for name, c := range map[string]struct {
		child string
		input func(*Instance)
		want  int
	}{
		"stopped":        {"", (*Instance).Stop, 4},
		"killed":         {"", (*Instance).Kill, 0},
		"half density":   {"", func(in *Instance) { in.SetDensity(0.5) }, 2},
		"child disabled": {"enabled: false", func(*Instance) {}, 0},
	} {
		in := start(t, family("", "count: 4", c.child))
		run(in, 0.5)
		c.input(in)
		run(in, 1)
		equal(t, name, in.playing.Count(0), c.want)
	}
}
