package effect

import (
	"strings"
	"testing"
)

func TestAKeyAtTheWrongDepthIsToldWhereItBelongs(t *testing.T) {
	for settings, want := range map[string]string{
		"intensity: 3": "it belongs in emitters[0].material",
		"mask: {}":     "it belongs in emitters[0].material",
		"mesh: a.obj":  "it belongs in emitters[0].shape or in emitters[0].render",
		"cycles: 2":    "it belongs in an item of emitters[0].bursts",
		"timeScale: 2": "it belongs in a group, which lists its \"emitters\", or in a link",
		"trigger: hit": "it belongs in an item of emitters[0].bursts, or in a group or link",
		"duration: 2":  "it belongs at the top of the file",
		"set: {}":      "it belongs in a link, which names its \"effect\"",
		"emiters: []":  `did you mean "emitters"?`,
		"emitters: [{name: b, emitters: [{name: c, cycles: 2}]}]": "it belongs in an item of emitters[0].emitters[0].emitters[0].bursts",
		"emitters: [], rate: 2":                                   "it belongs in one of this group's emitters",
		"bloom: {}":                                               "it belongs at the top of the file",
		"material: {bloom: {}}":                                   "it belongs at the top of the file",
		"material: {scroll: {x: 1}}":                              "it belongs in emitters[0].material.uv",
		"material: {flow: {scroll: {x: 1}}}":                      "it belongs in emitters[0].material.flow.uv",
		"material: {erosionOverLife: [0, 1]}":                     "it belongs in emitters[0].render",
		"render: {material: {}}":                                  "it belongs in emitters[0]",
		"render: {ring: {radius: 1}}":                             "it belongs in emitters[0].render.ring.inner or in emitters[0].render.ring.outer",
		"material: {texture: a.png}":                              "it belongs in emitters[0]",
		"material: {blend: opaque}":                               "it belongs in emitters[0]",

		"material: {erosion: {strength: 1}}": "the known ones are texture, amount, edgeWidth, edgeColor, edgeIntensity, channel, uv",
		"material: {uv: {scroll: {z: 1}}}":   "the known ones are x, y",
		"material: {intensty: 1}":            `did you mean "intensity"?`,
		"gravity: {softness: 1}":             "the known ones are x, y, z",
	} {
		if got := problemsOf(t, withHeat(settings)); len(got) != 1 || !strings.HasSuffix(got[0].Message, want) {
			t.Errorf("%s: got %q, want %q", settings, got.Error(), want)
		}
	}
}
