package starling

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/designer/designertest"
)

func FuzzRead(f *testing.F) {
	f.Add(designertest.Sample(f, "fountain.pex"))
	f.Add([]byte(`<particleEmitterConfig><maxParticles value="2"/><emitterType value="1"/><texture data="H4sIAAAA"/></particleEmitterConfig>`))

	f.Fuzz(func(t *testing.T, data []byte) { designertest.RefusedOrValid(t, Read, data) })
}
