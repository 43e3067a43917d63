package playback

import "testing"

func TestSpanEndsWithTheLastGeneration(t *testing.T) {
	const child = `, {name: b, lifetime: 2}`
	for name, c := range map[string]struct {
		emitters string
		want     float64
	}{
		"start and length":   {`{name: a, rate: 60, start: 1, length: 2}`, 4},
		"a late burst":       {`{name: a, start: 1, bursts: [{time: 0.5, cycles: 3, interval: 1}]}`, 4.5},
		"children at death":  {`{name: a, bursts: [{time: 1}], subEmitters: [{emitter: b}]}` + child, 4},
		"children at birth":  {`{name: a, bursts: [{time: 1}], subEmitters: [{emitter: b, event: birth}]}` + child, 3},
		"children on a path": {`{name: a, bursts: [{time: 1}], subEmitters: [{emitter: b, event: path, rate: 60}]}` + child, 4},
		"a bound lifetime":   {`{name: a, bursts: [{time: 1}], lifetime: {param: n}}`, 4},
	} {
		t.Run(name, func(t *testing.T) {
			program := compile(t, `{parameters: [{name: n, min: 1, max: 3, value: 3}], emitters: [`+c.emitters+`]}`)
			within(t, "span", float32(program.Span()), c.want, 1e-6)
			equal(t, "finished at the span", at(program, program.Span()).Finished(), true)
			equal(t, "finished just before", at(program, program.Span()-0.05).Finished(), false)
		})
	}
}
