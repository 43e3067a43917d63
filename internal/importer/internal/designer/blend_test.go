package designer

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestAPremultipliedTextureUnderSrcAlphaIsReported(t *testing.T) {
	const opaque = " startColorAlpha=1 finishColorAlpha=1 "
	for name, c := range map[string]struct {
		runtime Runtime
		pairs   string
		alpha   uint8
		want    effect.Blend
	}{
		"additive":               {Cocos, opaque, 128, "cocos2d-x 3 premultiplies"},
		"normal":                 {Cocos, opaque + "blendFuncDestination=771", 128, "cocos2d-x 3 premultiplies"},
		"Starling":               {Starling, opaque, 128, "Starling premultiplies"},
		"an opaque texture":      {Cocos, opaque, 255, ""},
		"the premultiplied pair": {Cocos, opaque + "blendFuncSource=1 blendFuncDestination=771", 128, ""},
		"multiply":               {Cocos, opaque + "blendFuncSource=774 blendFuncDestination=771", 128, ""},
		"multiply that fades":    {Cocos, "blendFuncSource=774 blendFuncDestination=771", 255, "brightens"},
	} {
		d, _ := converted(t, c.runtime, c.pairs+" textureImageData="+base64.StdEncoding.EncodeToString(drafttest.PNG(t, 2, 2, c.alpha)))
		said := slices.ContainsFunc(d.Notes, func(n draft.Note) bool { return n.Setting == blendKeys && strings.Contains(n.Why, string(c.want)) })
		if said != (c.want != "") {
			t.Errorf("%s: notes %v, want %q", name, d.Notes, c.want)
		}
	}
}

// ONE with ONE_MINUS_SRC_COLOR has no alpha in it, and the runtimes leave the colour straight.
func TestScreenTakesNoNoticeOfAlpha(t *testing.T) {
	d, _ := converted(t, Cocos, "blendFuncSource=1 blendFuncDestination=769 startColorAlpha=0.5")
	if p := drafttest.Particles(t, d, 1)[0]; p.Tint.A != 255 || p.Opacity != 1 || !noted(d, "startColorAlpha") {
		t.Errorf("alpha %d and opacity %g, with %v", p.Tint.A, p.Opacity, d.Notes)
	}
}
