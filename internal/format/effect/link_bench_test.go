package effect

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// BenchmarkLinkedEdit edits an effect of 30 links with 30 emitters each. Validate is what any edit costs.
func BenchmarkLinkedEdit(b *testing.B) {
	var part, main strings.Builder
	for i := range 30 {
		fmt.Fprintf(&part, "  - {name: e%d, rate: {param: power}, texture: a.png, bursts: [{count: 5}]}\n", i)
		fmt.Fprintf(&main, "  - {name: l%d, effect: parts/a, set: {power: 0.5}, overrides: {e1.size: 2, e2.drag: 1}}\n", i)
	}
	file, err := folder{"main.fx.yaml": "emitters:\n" + main.String(), "parts/a": "parameters: [{name: power}]\nemitters:\n" + part.String()}.open()
	if err != nil {
		b.Fatal(err)
	}
	edited := decl.With(file.Effect, "emitters[5].drag", Constant(3))
	for name, work := range map[string]func(){
		"Absorbed":  func() { _, _ = edited.Absorbed(file.Effect) },
		"Expanded":  func() { _, _ = edited.Expanded() },
		"Inherited": func() { edited.Inherited("emitters[5].drag") },
		"Validate":  func() { _ = edited.Validate() },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
