package describe

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestNotesNameAllThatAGameNeedsAndNoEmitter(t *testing.T) {
	for text, want := range map[string]string{
		"loop: true\nemitters: [{name: a, rate: 1}]": "Effect: 3D. It loops until Stop().\n\nParameters: none\n\nTriggers: none\n\nEvents: none",
		"bloom: {}\nemitters: [{name: a, rate: 1, material: {distortion: {}}}, {name: b, enabled: false, material: {softness: 1}}]": `Effect: 3D. It plays once and ends: see Finished().

Parameters: none

Triggers: none

Events: none

Drawing:
  It has its own bloom, for which it is drawn twice.
  It distorts what is already drawn, so draw the scene first.`,
		`emitters:
  - {name: flight, trigger: launch, emitters: [{name: inner, duration: 1, hold: {end: 1}, emitters: [{name: a, rate: 1}]}]}
  - {name: impact, trigger: hit, emitters: [{name: a, rate: 1}]}`: `Effect: 3D. It holds until Release(), and then ends: see Finished().

Parameters: none

Triggers:
  Trigger("launch"), which holds until the next Release()
  Trigger("hit")

Events: none`,
		`name: Bolt
description: Flies along X.
dimensions: 2
hold: {start: 0, end: 0.5}
parameters: [{name: charge, value: 2, min: 1, max: 3}, {name: team, type: color, color: '#ff8000'}, {name: aim, type: point, point: {y: 4}}]
emitters:
  - {name: a, rate: 1, events: [{name: hum}, {name: sound}]}
  - {name: b, bursts: [{trigger: hit}, {trigger: fizzle}], subEmitters: [{emitter: c}], events: [{name: sound}]}
  - {name: c, events: [{name: shake}]}
  - {name: d, enabled: false, events: [{name: never}]}`: `Bolt: 2D. It holds until Release(), and then ends: see Finished().
Flies along X.

Parameters:
  SetNumber("charge"), from 1 to 3, at first 2
  SetColor("team"), at first #ff8000
  SetPoint("aim"), at first 0, 4, 0

Triggers:
  Trigger("hit")
  Trigger("fizzle")

Events:
  "hum"
  "sound"
  "shake", after the trigger fizzle or hit`,
	} {
		file, err := effect.Parse("a", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := Of(file.Effect).String(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
