package livepreview

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestTheFloorAndTheFigureKeepClearOfTheEffect(t *testing.T) {
	const still = "minAlive: 1, speed: 0, "
	for name, c := range map[string]struct {
		text string
		want Placement
	}{
		"nothing drawn":        {"emitters: [{name: a, rate: 0}]", Placement{0, -1}},
		"standing":             {"emitters: [{name: a, " + still + "size: 1, position: {y: 0.4}}]", Placement{0, -1}},
		"a wide decal":         {"emitters: [{name: a, " + still + "size: 6, render: {facing: plane}}]", Placement{0, -2.75}},
		"a dome":               {"emitters: [{name: a, " + still + "size: 4, render: {mode: mesh, mesh: 'builtin:dome', facing: emitter}}]", Placement{0, -2.25}},
		"a centred sphere":     {"emitters: [{name: a, " + still + "size: 2.9, render: {mode: mesh, mesh: 'builtin:sphere'}}]", Placement{-1.5, -1.75}},
		"one emitter beneath":  {"emitters: [{name: a, " + still + "size: 1, position: {y: -2}}" + threeAbove + "]", Placement{-2.5, -1}},
		"a ground collider":    {"emitters: [{name: a, " + still + "size: 1, colliders: [{type: plane, position: {y: -3}}]}]", Placement{-3, -1}},
		"a wall":               {"emitters: [{name: a, " + still + "size: 1, colliders: [{type: plane, normal: {x: 1}, position: {x: -1, y: -3}}]}]", Placement{-0.5, -1}},
		"taller than its view": {"camera: {height: 6.25}\nemitters: [{name: a, " + still + "size: 50}]", Placement{-3, -3.25}},
		"wider than its view":  {"camera: {height: 4}\nemitters: [{name: a, " + still + "size: 50, render: {facing: plane}}]", Placement{0, -2}},
	} {
		doc := documentOf(t, "version: 1\n"+c.text)
		program, _ := playback.Compile(doc.Effect(), doc.Assets())
		survey, _ := surveyOf(program, &inputreplay.Recording{}, playback.NewCheckpoints(0), func() bool { return false })
		if survey.Placement != c.want {
			t.Errorf("%s: got %+v, want %+v", name, survey.Placement, c.want)
		}
	}
}

func TestFiringATriggerLeavesTheFloorUnderAStandingEffect(t *testing.T) {
	const hit = "{name: hit, bursts: [{trigger: hit}], speed: 0, size: 1, position: {y: -2}}"
	fired := new(inputreplay.Recording).With(inputreplay.Event{Step: 10, Kind: inputreplay.Trigger, Name: "hit"})
	for emitters, want := range map[string]float64{hit + threeAbove: 0, hit: -2.5} {
		doc := documentOf(t, "version: 1\nemitters: ["+emitters+"]")
		program, _ := playback.Compile(doc.Effect(), doc.Assets())
		survey, _ := surveyOf(program, fired, playback.NewCheckpoints(0), func() bool { return false })
		if survey.Placement.Ground != want {
			t.Errorf("%s: the floor is at %v, want %v", emitters, survey.Placement.Ground, want)
		}
	}
}

const threeAbove = ", {name: b, minAlive: 1, position: {y: 2}}, {name: c, minAlive: 1, position: {y: 2}}, {name: d, minAlive: 1, position: {y: 2}}"
