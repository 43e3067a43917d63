package pixi

import (
	"regexp"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

const (
	everyShared = `"lifetime": {"min": 1, "max": 2}, "frequency": 0.1, "particlesPerWave": 4, "spawnChance": 1, "maxParticles": 50,
		"emitterLifetime": 3, "pos": {"x": 1, "y": 2}, "addAtBack": false, "emit": true, "unheardOf": 1, `
	everyFlat = everyShared + `"alpha": {"start": 1, "end": 0.5}, "scale": {"start": 1, "end": 2, "minimumScaleMultiplier": 0.5},
		"speed": {"start": 10, "end": 20, "minimumSpeedMultiplier": 0.5}, "maxSpeed": 0, "startRotation": {"min": 10, "max": 20},
		"rotationSpeed": {"min": 5, "max": 8}, "rotationAcceleration": 2, "noRotation": false, "orderedArt": false, `
	everyList = `{"list": [{"time": 0, "value": 1}, {"time": 0.5, "value": 0.2}, {"time": 1, "value": 0.5}], "isStepped": false}`
)

// Between them these set every number and switch that PixiJS reads.
var everySetting = []string{
	everyFlat + `"spawnType": "rect", "spawnRect": {"x": 1, "y": 2, "w": 3, "h": 4}`,
	everyFlat + `"spawnType": "ring", "spawnCircle": {"x": 1, "y": 2, "r": 9, "minR": 4}`,
	everyFlat + `"spawnType": "burst", "angleStart": 10, "particleSpacing": 20`,
	everyShared + `"speed": {"start": 10, "end": 10}, "acceleration": {"x": 3, "y": 4}, "maxSpeed": 30`,
	everyShared + `"behaviors": [{"type": "alpha", "config": {"alpha": ` + everyList + `}},
		{"type": "scale", "config": {"scale": ` + everyList + `, "minMult": 0.5}},
		{"type": "moveSpeed", "config": {"speed": ` + everyList + `, "minMult": 0.5}},
		{"type": "rotation", "config": {"minStart": 1, "maxStart": 9, "minSpeed": 2, "maxSpeed": 8, "accel": 3}},
		{"type": "spawnShape", "config": {"type": "torus", "data": {"x": 1, "y": 2, "radius": 9, "innerRadius": 4, "affectRotation": false}}}]`,
	everyShared + `"behaviors": [{"type": "alphaStatic", "config": {"alpha": 0.5}}, {"type": "scaleStatic", "config": {"min": 1, "max": 2}},
		{"type": "moveAcceleration", "config": {"accel": {"x": 1, "y": 2}, "minStart": 3, "maxStart": 9, "maxSpeed": 20, "rotate": false}},
		{"type": "rotationStatic", "config": {"min": 1, "max": 9}}, {"type": "noRotation", "config": {"rotation": 4}},
		{"type": "spawnBurst", "config": {"start": 10, "spacing": 20, "distance": 5}}]`,
	everyShared + `"behaviors": [{"type": "moveAcceleration", "config": {"accel": {"x": 1, "y": 2}, "minStart": 3, "maxStart": 9, "rotate": true}},
		{"type": "noRotation", "config": {"rotation": 4}}]`,
}

func TestEverySettingIsCarriedOverOrReported(t *testing.T) {
	convert := func(members string) *draft.Draft {
		d, err := Read(&draft.Source{Name: "a.json", Data: []byte("{" + members + "}"), Files: assets.In(fstest.MapFS{}, ".")})
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	member := regexp.MustCompile(`"(\w+)": ([\d.]+|true|false)`)
	for n, text := range everySetting {
		before := convert(text)
		for _, at := range member.FindAllStringSubmatchIndex(text, -1) {
			key, value := text[at[2]:at[3]], text[at[4]:at[5]]
			other := strconv.FormatBool(value != "true")
			if number, err := strconv.ParseFloat(value, 64); err == nil {
				other = strconv.FormatFloat(number*0.6+0.1, 'g', 4, 64)
			}
			// A list's first time is 0, whatever it says.
			if key == "time" && value == "0" {
				continue
			}
			if !drafttest.Accounted(before, convert(text[:at[4]]+other+text[at[5]:]), key) {
				t.Errorf("sample %d: %s is dropped in silence", n, key)
			}
		}
	}
}
