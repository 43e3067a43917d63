package effect

import (
	"strings"
	"testing"
)

func TestWorkPastTheLimitIsRefusedAtItsCause(t *testing.T) {
	const million = "{name: a, capacity: 1000000, lifetime: infinite, bursts: [{count: 1000000}]"
	turbulence := ", forces: [" + strings.Repeat("{octaves: 4}, ", 3) + "{octaves: 4}]"
	for name, c := range map[string]struct{ text, key string }{
		"a million particles":              {"emitters: [" + million + "}]", ""},
		"and a prewarm":                    {"prewarm: 45\nemitters: [" + million + "}]", ""},
		"and a longer prewarm":             {"prewarm: 55\nemitters: [" + million + "}]", "prewarm"},
		"and a small step":                 {"fixedTimeStep: 0.0005\nprewarm: 3\nemitters: [" + million + "}]", "prewarm"},
		"and many forces":                  {"emitters: [" + million + turbulence + "}]", "emitters"},
		"and many forces, disabled":        {"emitters: [" + million + turbulence + ", enabled: false}]", ""},
		"a capacity that is never reached": {"prewarm: 600\nemitters: [{name: a, capacity: 4000000, rate: 100" + turbulence + "}]", ""},
		"a billion a second into ten":      {"prewarm: 600\nemitters: [{name: a, capacity: 10, rate: 1e9}]", ""},
		"a billion cycles into ten":        {"emitters: [{name: a, capacity: 10, bursts: [{count: 1e9, cycles: 1e9, interval: 1e-9}]}]", ""},
		"cycles that each fill it":         {"emitters: [{name: a, capacity: 2000000, bursts: [{count: 1e9, cycles: infinite, interval: 2e-5}]}]", "emitters"},
		"laps that each fill it":           {"duration: 0.001\nprewarm: 2\nemitters: [" + million + "}]", "prewarm"},
		"a rate that a curve multiplies":   {"prewarm: 600\nemitters: [{name: a, capacity: 1000000, rate: 1, rateOverTime: [1e9, 1e9]}]", "prewarm"},
		"children that fill their emitter": {"prewarm: 600\nemitters: [{name: b, capacity: 1000000}, {name: a, capacity: 10, rate: 10, subEmitters: [{emitter: b, count: 1e5}]}]", "prewarm"},
	} {
		_, err := Parse("a", []byte(c.text))
		if c.key == "" && err != nil {
			t.Errorf("%s is refused: %v", name, err)
		}
		if c.key != "" && (err == nil || !strings.Contains(err.Error(), " "+c.key+": ") || !strings.Contains(err.Error(), "the limit is 4000000000")) {
			t.Errorf("%s gives %v, want the limit at %s", name, err, c.key)
		}
	}
}
