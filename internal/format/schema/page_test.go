package schema

import (
	"os"
	"strings"
	"testing"
)

func TestThePageInTheDocsIsUpToDate(t *testing.T) {
	written, err := os.ReadFile("../../../docs/reference.md")
	if err != nil {
		t.Fatal(err)
	}
	if string(written) != Page() {
		t.Error("docs/reference.md is not what the declarations say; run make generate")
	}
}

func TestThePageSaysWhatIsDeclared(t *testing.T) {
	page := Page()
	for _, want := range []string{
		"| `duration` | constant, s | `5` | 0.001 to 1e6 | How long",
		"| `fixedTimeStep` | time step, s | `1/60` | 0.0005 to 1, or `off` |",
		"| `name` | text | required |",
		"| `lifetime` | number, s | `1` | above 0, or `infinite` |",
		"| `bursts[].cycles` | constant | `1` | whole, 1 or more, or `infinite` |",
		"| `blend` | choice | `alpha` | `alpha`, `additive`, `multiply`, `screen`, `subtract`, `opaque` |",
		"| `scale` | number | `1` | 0 or more | Enlarges all of it",
		"| `effect` | effect | required |",
		"| `render.pivot` | fixed vector |",
		"| `exports[].sheet.columns` |",
		"*Only if* `type` is radial; and `falloff` is linear.",
		"*Only if* `kill` is not set.",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestEveryTypeIsExplained(t *testing.T) {
	for _, each := range valueTypes {
		if each.name != "text" && !strings.Contains(opening, "\n| "+each.name+" |") {
			t.Errorf("opening.md has no row for a %s", each.name)
		}
	}
}
