package starling

import (
	"image/color"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/designer/designertest"
)

func TestElementsAreReadInAnyCaseWithYTurnedUp(t *testing.T) {
	sample := string(designertest.Sample(t, "fountain.pex"))
	for _, text := range []string{sample, strings.ToLower(sample), sample + "<<junk"} {
		d, err := Read(designertest.Source([]byte(text)))
		if err != nil || !Detect([]byte(text)) {
			t.Fatal("not read:", err)
		}
		e := d.Effect.Emitters[0]
		if e.Gravity.Y != effect.Constant(60) || e.Shape.Toward.Y != effect.Constant(-1) || e.TangentialAcceleration != effect.Constant(-5) ||
			e.Lifetime != (effect.Number{Min: 1.5, Max: 2.5}) || e.Shape.Size.X != effect.Constant(16) || e.TintVariance.From != (color.NRGBA{G: 51}) {
			t.Errorf("emitter = %+v", e)
		}
		if len(d.Notes) != 1 || d.Notes[0].Setting != "texture.name" {
			t.Errorf("notes = %v, want only the missing texture", d.Notes)
		}
	}
}

func TestFaultsSayWhere(t *testing.T) {
	for want, text := range map[string]string{
		"sample:3:1: gravity.y": "<particleEmitterConfig>\n<maxParticles value='5'/>\n<gravity y='down'/></particleEmitterConfig>",
		"sample:2:1: cannot":    "<particleEmitterConfig>\n<maxParticles val",
	} {
		if _, err := Read(designertest.Source([]byte(text))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}
