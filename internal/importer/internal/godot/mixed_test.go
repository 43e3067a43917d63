package godot

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestAnyMixOfPropertiesImportsAndPlays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := regexp.MustCompile(`\b\d+(\.\d+)?\b`)
	extremes := []string{"0", "-1", "0.00001", "3", "-900", "1e6"}
	mix := func(k kind, trials []trial, count int) string {
		var text strings.Builder
		for range count {
			if tr := trials[random.IntN(len(trials))]; tr.suits(k) && !strings.HasPrefix(tr.property, "amount") {
				text.WriteString(tr.needs + ";" + tr.property + ";")
			}
		}
		return number.ReplaceAllStringFunc(text.String(), func(usual string) string {
			if random.IntN(4) > 0 {
				return usual
			}
			return extremes[random.IntN(len(extremes))]
		})
	}
	for _, k := range []kind{gpu2D, gpu3D, cpu2D, cpu3D, oldGPU2D, oldGPU3D, oldCPU2D, oldCPU3D} {
		trials := processTrials(k)
		for range 40 {
			r := rig{kind: k, node: mix(k, nodeTrials, 5), process: mix(k, trials, 20), material: fourFrames}
			d := r.read(t)
			d.Effect.Prewarm = 0
			for _, p := range dump.Of(drafttest.Play(t, d, 0.1), true).Emitters[0].Particles {
				if !(vectorOf(p.Position).length() < 1e19) {
					t.Fatalf("at %g in\n%s", p.Position, r.text())
				}
			}
		}
	}
}
