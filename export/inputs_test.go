package export

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
)

// blast waits for a trigger, and then shows a square far to the right for a second.
const blast = `{name: blast, position: {x: 6}, bursts: [{count: 1, trigger: hit}], size: 1, texture: builtin:square}`

func TestAutomaticTimingCoversWhatTheInputsSetOff(t *testing.T) {
	for name, c := range map[string]struct {
		fx, inputs string
		start      float64
		count      int
	}{
		"a trigger after the end":   {`emitters: [` + block + `}, ` + blast + `]`, `triggers: [{name: hit, time: 5}]`, 0, 61},
		"nothing but a trigger":     {`emitters: [` + blast + `]`, `triggers: [{name: hit, time: 2}]`, 2.1, 10},
		"a group's trigger":         {`emitters: [{name: g, trigger: hit, start: 0.5, emitters: [{name: blast, position: {x: 6}, bursts: [{count: 1}], texture: builtin:square}]}]`, `triggers: [{name: hit, time: 2}]`, 2.5, 10},
		"a loop ends with a lap":    {`loop: true, duration: 2, emitters: [` + block + `}, ` + blast + `]`, `triggers: [{name: hit, time: 3.5}]`, 0, 60},
		"a hold waits for release":  {`duration: 2, hold: {start: 0, end: 1}, emitters: [{name: a, rate: 60, lifetime: 0.5}]`, `release: 2.5`, 0.1, 44},
		"a hold waits for triggers": {`duration: 2, hold: {start: 0, end: 1}, emitters: [{name: a, rate: 60, lifetime: 0.5}, ` + blast + `]`, `triggers: [{name: hit, time: 2.5}]`, 0.1, 44},
	} {
		plan := planned(t, c.fx, "fps: 10, size: {width: 32}, inputs: {"+c.inputs+"}")
		if math.Abs(plan.Start-c.start) > 1e-6 || plan.Count != c.count {
			t.Errorf("%s: %d frames from %g s, want %d from %g s", name, plan.Count, plan.Start, c.count, c.start)
		}
		if right := plan.Shown.X + plan.Shown.Width/2; strings.Contains(c.fx, "blast") && (right < 6.5 || right > 7.5) {
			t.Errorf("%s: the frames reach x %g, and the blast 6.5", name, right)
		}
	}
}

func TestASeamlessLoopFiresItsTriggersInEveryLap(t *testing.T) {
	plan := planned(t, `loop: true, duration: 2, emitters: [`+blast+`]`, "fps: 4, size: {width: 8}, seamless: true, inputs: {triggers: [{name: hit, time: 1.6}]}")
	var shown []bool
	for _, frame := range framesOf(plan) {
		shown = append(shown, !drawnPart(frame).Empty())
	}
	if want := []bool{true, true, true, false, false, false, false, true}; !slices.Equal(shown, want) {
		t.Errorf("the frames that show it are %v, want %v", shown, want)
	}
}

const tunable = `parameters: [{name: size, value: 1, max: 9}, {name: team, type: color}, {name: aim, type: point}],
	emitters: [{name: a, bursts: [{count: 1}], size: {param: size}, tint: {param: team}, position: {param: aim}, texture: builtin:square}, ` + blast + `]`

func TestFramesShowTheValuesThatAnExportSets(t *testing.T) {
	plan := planned(t, tunable, `size: {width: 64}, inputs: {set: {size: 4, team: "#00ff00", aim: {x: 10}}}`)
	if shown := plan.Shown; math.Abs(shown.X-10) > 0.2 || math.Abs(shown.Width-4) > 0.5 {
		t.Errorf("the frames show %v", shown)
	}
	if got := plan.Frame(0).RGBAAt(32, 32); got != (color.RGBA{G: 255, A: 255}) {
		t.Errorf("the middle is %v", got)
	}
	if back := settingsOf(plan.Settings).declared().Inputs; !slices.Equal(back.Set, plan.Settings.Inputs.Set) {
		t.Errorf("Settings turn %v into %v", plan.Settings.Inputs.Set, back.Set)
	}
}

func TestAnInputThatTheEffectLacksFailsTheExport(t *testing.T) {
	for inputs, want := range map[string]string{
		`set: {siz: 1}`:            `inputs.set.siz: the effect has no parameter called "siz"; did you mean "size"?`,
		`set: {size: 10}`:          "inputs.set.size: must be a number from 0 to 9, not 10",
		`set: {team: 1}`:           "inputs.set.team: the parameter is a color, but is given a number",
		`triggers: [{name: hitt}]`: `inputs.triggers[0].name: the effect has no trigger called "hitt"`,
		`release: 0`:               "inputs.release: the effect has no hold",
	} {
		if _, err := planning(t, tunable, "inputs: {"+inputs+"}"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", inputs, err)
		}
	}
	if !warns(planned(t, tunable, "to: 1, size: {width: 8}, inputs: {triggers: [{name: hit, time: 3}]}"), "after the frames end") {
		t.Error("a trigger that comes too late gives no warning")
	}
}
