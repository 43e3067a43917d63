package diagnose

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestWarningsNameWhatIsUnlikelyToBeMeant(t *testing.T) {
	const life = "rate: 1, lifetime: 3, subEmitters: [{emitter: b, event: life}]}, {name: b"
	for settings, want := range map[string]string{
		"rate: 1000":                                                   "",
		"enabled: false":                                               "",
		"rate: 5000, lifetime: infinite":                               "",
		"rate: 400, lifetime: 60":                                      "",
		"bursts: [{time: 1.9}]":                                        "",
		"ratePerUnit: 5":                                               "",
		"bursts: [{time: 9, trigger: hit}]":                            "",
		"rate: 1, subEmitters: [{emitter: b}]}, {name: b":              "",
		"rate: 900, lifetime: 2, length: 1":                            "",
		"enabled: false, subEmitters: [{emitter: b}]}, {name: b":       `emitters[1]: "b" emits nothing`,
		"rate: 1, subEmitters: [{emitter: b, event: path}]}, {name: b": "emitters[0].subEmitters[0].event: never comes: give",
		"rate: 1, subEmitters: [{emitter: b, event: path, ratePerUnit: 1}]}, {name: b": "",
		"rate: 1, subEmitters: [{emitter: b, event: collision}]}, {name: b":            `emitters[0].subEmitters[0].event: never comes: "a" has no colliders`,
		"rate: 1, subEmitters: [{emitter: b}]}, {name: b, rate: 5":                     "emitters[1].rate: emits at the origin",
		"rate: 1, subEmitters: [{emitter: b}]}, {name: b, bursts: [{count: 5}]":        "emitters[1].bursts[0]: fires at the origin",
		"rate: 1, subEmitters: [{emitter: b}]}, {name: b, rate: 5, position: {y: 1}":   "",
		"rate: 1, shape: {type: texture}":                                              "emitters[0].shape.type: has no image",
		"rate: 1, start: 2":                                                            "emitters[0].start: never comes",
		"start: 1, bursts: [{time: 1}]":                                                "emitters[0].bursts[0].time: never fires",
		"length: 1, bursts: [{time: 1}]":                                               "emitters[0].bursts[0].time: never fires",
		"rate: 1, otherSequences: [{frames: [3]}]":                                     "emitters[0].otherSequences[0].frames: names frame 3",
		life + ", rate: 5, start: 2.5, bursts: [{time: 0.4}]":                          "",
		life:                                     `emitters[1]: "b" plays for its parent's life, but has nothing to play`,
		life + ", rate: 5, start: 3":             "emitters[1].start: never comes: it counts from each parent's birth",
		life + ", start: 1, bursts: [{time: 2}]": "emitters[1].bursts[0].time: never fires",
		"rate: 1, render: {mode: none, tilt: {x: 9}}, subEmitters: [{emitter: b}]}, {name: b":                        "emitters[0].render.tilt: has no effect",
		"rate: 1, render: {mode: none, tilt: {x: 9}}, subEmitters: [{emitter: b, inheritRotation: true}]}, {name: b": "",
		"drag: 1":                        `emitters[0]: "a" emits nothing`,
		"rate: 600, lifetime: [1, 3]":    "emitters[0].rate: keeps about 1200 particles alive",
		"bursts: [{time: 2}]":            "emitters[0].bursts[0].time: never fires",
		"bursts: [{count: 1001}]":        "emitters[0].bursts[0].count: is more than the capacity",
		"rate: 1, shape: {radius: 2}":    "emitters[0].shape.radius: has no effect. Only used when Type is",
		"rate: 1, frameSequence: [0, 1]": "emitters[0].frameSequence: names frame 1",
	} {
		file, err := effect.Parse("a", []byte("duration: 2\nemitters: [{name: a, "+settings+"}]"))
		if err != nil {
			t.Fatal(err)
		}
		if got := Warnings(file.Effect); len(got) != min(len(want), 1) || !strings.HasPrefix(got.Error(), want) {
			t.Errorf("%s: got %q, want %q", settings, got.Error(), want)
		}
	}
}
