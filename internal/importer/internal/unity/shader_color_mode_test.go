package unity

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

// shaded imports particles of (0.4, 0.2, 0.8), with a texel of (0.2, 0.6, 1). changes are pairs of a path and a value.
func shaded(t *testing.T, material string, changes ...string) (*draft.Draft, effect.Emitter) {
	t.Helper()
	const start = "InitialModule.startColor.maxColor."
	changes = append(changes, start+"r", "0.4", start+"g", "0.2", start+"b", "0.8")
	list := overrides()
	for i := 0; i < len(changes); i += 2 {
		list = append(list, ut.Change("one.prefab", 12, changes[i], changes[i+1]))
	}
	d := projectFiles{
		"a.png": onePixel(t, color.NRGBA{51, 153, 255, 255}), "clear.png": onePixel(t, color.NRGBA{51, 153, 255, 0}),
		"look.mat": material, "one.prefab": ut.Prefab("one", ut.Ref("look.mat", ut.MaterialID)),
	}.read(t, ut.Header+ut.Instance(900, 0, "one.prefab", list...))
	return d, d.Effect.Emitters[0]
}

func wantLight(t *testing.T, name string, d *draft.Draft, e effect.Emitter, want [3]float64) {
	t.Helper()
	pixels, err := straightPixels(d.Files[string(e.Texture)])
	if err != nil {
		t.Fatal(err)
	}
	texel, tint, overLife := fractions(pixels.NRGBAAt(0, 0)), fractions(e.Tint.From), fractions(e.ColorOverLife.At(0))
	for i := range want {
		if got := texel[i] * texel[3] * tint[i] * overLife[i] * e.Material.Intensity.Min * e.Opacity.Min; math.Abs(got-want[i]) > 0.01 {
			t.Errorf("%s gives %g in channel %d, want %g", name, got, i, want[i])
		}
	}
}

func TestColorModesFollowUnitysFormulas(t *testing.T) {
	// With _Color, the texel is (0.2, 0.6, 0.5).
	for mode, want := range map[string][3]float64{
		"0": {0.08, 0.12, 0.4}, "1": {0.6, 0.8, 1.3}, "2": {0, 0.4, 0},
		"3": {0.16, 0.36, 0.8}, "4": {0.3, 0.15, 0.6}, "5": {0.2, 0.4, 0.3},
	} {
		for _, shader := range []string{ut.Builtin(standardUnlitShader), urpUnlit} {
			d, e := shaded(t, ut.Material(shader, "", "_Mode: 2", "_Surface: 1", "_ColorMode: "+mode, ut.Texture("_MainTex", "a.png"), ut.Texture("_BaseMap", "a.png"),
				"_Color: {r: 1, g: 1, b: 0.5, a: 1}", "_BaseColor: {r: 1, g: 1, b: 0.5, a: 1}"))
			wantLight(t, "mode "+mode, d, e, want)
			if len(d.Notes) > 0 {
				t.Errorf("mode %s reports %v", mode, d.Notes)
			}
		}
	}
	d, e := shaded(t, ut.Material(urpUnlit, "", "_Surface: 1", "_ColorMode: 5"))
	wantLight(t, "no texture", d, e, [3]float64{0.6, 0.8, 0.2})
	d, e = shaded(t, ut.Material(ut.Builtin(standardSurfaceShader), "", "_Mode: 2", "_ColorMode: 5"))
	wantLight(t, "a shader with no modes", d, e, [3]float64{0.4, 0.2, 0.8})
}

func TestOnlyTheColorModeFollowsAColorOverLife(t *testing.T) {
	const g = "ColorModule.gradient."
	fading := []string{"ColorModule.enabled", "1", g + "minMaxState", "1", g + "maxGradient.m_NumColorKeys", "2", g + "maxGradient.m_NumAlphaKeys", "1", g + "maxGradient.ctime1", "65535"}
	for key, value := range map[string]string{"key0.r": "1", "key0.g": "1", "key0.b": "0", "key0.a": "1", "key1.r": "1", "key1.g": "1", "key1.b": "1", "key1.a": "1"} {
		fading = append(fading, g+"maxGradient."+key, value)
	}
	d, e := shaded(t, ut.Material(urpUnlit, "", "_Surface: 1", "_ColorMode: 4", ut.Texture("_BaseMap", "a.png")), fading...)
	wantLight(t, "Color", d, e, [3]float64{1, 0.5, 0})
	d, _ = shaded(t, ut.Material(urpUnlit, "", "_Surface: 1", "_ColorMode: 1"), fading...)
	wantLine(t, d, draft.Approximated, "_ColorMode")
}

func TestAdditiveMultiplyAddsLightWhateverTheAlpha(t *testing.T) {
	for texture, lines := range map[string]int{"a.png": 0, "clear.png": 1} {
		d, e := shaded(t, ut.Material(ut.Builtin(addMultiplyShader), "", ut.Texture("_MainTex", texture), "_TintColor: {r: 1, g: 0.5, b: 0.5, a: 0.1}"))
		wantLight(t, texture, d, e, [3]float64{0.16, 0.12, 0.8})
		if e.Blend != effect.BlendAdditive || len(d.Notes) != lines {
			t.Errorf("%s gives %s and %v", texture, e.Blend, d.Notes)
		}
	}
}

func TestASoftParticlesNearDistanceIsReported(t *testing.T) {
	d, _ := shaded(t, ut.Material(urpUnlit, "", "_Surface: 1", "_SoftParticlesEnabled: 1", "_SoftParticlesNearFadeDistance: 0.5"))
	wantLine(t, d, draft.LeftOut, "_SoftParticlesNearFadeDistance")
}
