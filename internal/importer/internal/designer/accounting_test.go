package designer

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestEverySettingIsCarriedOverOrReported(t *testing.T) {
	shared := strings.Fields("maxParticles duration particleLifespan particleLifespanVariance angle angleVariance " +
		"startParticleSize startParticleSizeVariance finishParticleSize finishParticleSizeVariance " +
		"rotationStart rotationStartVariance rotationEnd rotationEndVariance blendFuncSource blendFuncDestination textureFileName unheardOf")
	for _, colour := range []string{"startColor", "finishColor", "startColorVariance", "finishColorVariance"} {
		shared = append(shared, colour+"Red", colour+"Green", colour+"Blue", colour+"Alpha")
	}
	for _, runtime := range []Runtime{Cocos, Starling} {
		for mode, own := range map[string][]string{"emitterType=0 speed=9 angle=30": gravityKeys, "emitterType=1 maxRadius=9": radiusKeys} {
			before, _ := converted(t, runtime, mode)
			for _, key := range slices.Concat(shared, own) {
				if after, _ := converted(t, runtime, mode+" "+key+"=0.5"); !drafttest.Accounted(before, after, key) {
					t.Errorf("runtime %d, %s: %s is dropped in silence", runtime, mode, key)
				}
			}
		}
	}
}
