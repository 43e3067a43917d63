package unity

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

const urpUnlit = "{fileID: 4800000, guid: 0406db5a14f94604a8c57ccfbc9f3b46, type: 3}"

func onePixel(t *testing.T, c color.NRGBA) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	picture.SetNRGBA(0, 0, c)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestEachShaderTakesItsOwnBlendTextureAndColour(t *testing.T) {
	// Every material has the properties of all these shaders, as one does that has been changed about.
	stale := []string{
		ut.Texture("_MainTex", "main.png"), ut.Texture("_BaseMap", "base.png"),
		"_TintColor: {r: 0.5, g: 0.1, b: 0, a: 0.25}", "_Color: {r: 0, g: 4, b: 0, a: 1}", "_BaseColor: {r: 0, g: 0, b: 1, a: 0.75}",
	}
	orange, green, blue, white := color.NRGBA{255, 51, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}, color.NRGBA{255, 255, 255, 255}
	for name, c := range map[string]struct {
		shader, numbers    string
		blend              effect.Blend
		texture            effect.Texture
		tint               color.NRGBA
		opacity, intensity float64
	}{
		"legacy additive":      {ut.Builtin(200), "", effect.BlendAdditive, "main.png", orange, 0.5, 1},
		"legacy soft":          {ut.Builtin(202), "", effect.BlendScreen, "main.png", white, 1, 1},
		"legacy alpha":         {ut.Builtin(203), "_Mode: 4", effect.BlendAlpha, "main.png", orange, 0.5, 1},
		"legacy multiply":      {ut.Builtin(205), "", effect.BlendMultiply, "main.png", white, 1, 1},
		"mobile additive":      {ut.Builtin(10720), "", effect.BlendAdditive, "main.png", white, 1, 1},
		"standard cut-out":     {ut.Builtin(211), "_Mode: 1", effect.BlendOpaque, "main.png", green, 1, 4},
		"standard fade":        {ut.Builtin(211), "_Mode: 2", effect.BlendAlpha, "main.png", green, 1, 4},
		"standard additive":    {ut.Builtin(211), "_Mode: 4", effect.BlendAdditive, "main.png", green, 1, 4},
		"standard subtractive": {ut.Builtin(211), "_Mode: 5", effect.BlendSubtract, "main.png", green, 1, 4},
		"standard modulate":    {ut.Builtin(211), "_Mode: 6", effect.BlendMultiply, "main.png", green, 1, 4},
		"URP opaque":           {urpUnlit, "_Surface: 0;_DstBlend: 10", effect.BlendOpaque, "base.png", blue, 1, 1},
		"URP alpha":            {urpUnlit, "_Surface: 1;_SrcBlend: 5;_DstBlend: 10", effect.BlendAlpha, "base.png", blue, 0.75, 1},
		"URP additive":         {urpUnlit, "_Surface: 1;_SrcBlend: 5;_DstBlend: 1", effect.BlendAdditive, "base.png", blue, 0.75, 1},
		"URP multiply":         {urpUnlit, "_Surface: 1;_SrcBlend: 2;_DstBlend: 0", effect.BlendMultiply, "base.png", blue, 0.75, 1},
	} {
		files := projectFiles{"main.png": onePixel(t, white), "base.png": onePixel(t, green)}
		numbers := strings.FieldsFunc(c.numbers, func(r rune) bool { return r == ';' })
		d, e := files.withMaterial(t, ut.Material(c.shader, "", slices.Concat(stale, numbers)...))
		if e.Blend != c.blend || e.Texture != c.texture || e.Tint.From != c.tint || e.Opacity.Min != c.opacity || e.Material.Intensity.Min != c.intensity || len(d.Notes) > 0 {
			t.Errorf("%s gives %s, %s, %v, opacity %v, intensity %v and %v", name, e.Blend, e.Texture, e.Tint.From, e.Opacity, e.Material.Intensity, d.Notes)
		}
	}
}

func TestOldMaterialsRepeatAKey(t *testing.T) {
	_, e := projectFiles{"a.png": onePixel(t, color.NRGBA{A: 9})}.withMaterial(t, ut.Header+ut.Object(21, ut.MaterialID, "Material", "m_Shader: "+ut.Builtin(200),
		"m_SavedProperties:", "  m_TexEnvs:",
		"    data:", "      first:", "        name: _BumpMap", "      second: {m_Texture: {fileID: 0}}",
		"    data:", "      first:", "        name: _MainTex", "      second:", "        m_Texture: "+ut.Ref("a.png", 2800000),
		"        m_Scale: {x: 2, y: .5}", "        m_Offset: {x: .25, y: .125}"))
	// Unity reads v from 0.125 at the foot to 0.625 at the top, which is 0.375 below the texture's top.
	if uv := e.Material.UV; e.Texture != "a.png" || uv.Tiling != (effect.Tiling{X: 2, Y: 0.5}) || uv.Offset.X.Min != 0.25 || uv.Offset.Y.Min != 0.375 {
		t.Errorf("got %q at %+v", e.Texture, uv)
	}
}

func TestAMaterialVariantInherits(t *testing.T) {
	files := projectFiles{"parent.mat": ut.Material(ut.Builtin(211), "", "_Mode: 4", "_Color: {r: 1, g: 0, b: 0, a: 1}")}
	_, e := files.withMaterial(t, ut.Material(ut.Builtin(211), "", "_Color: {r: 0, g: 0, b: 1, a: 1}")+"  m_Parent: "+ut.Ref("parent.mat", ut.MaterialID)+"\n")
	if e.Blend != effect.BlendAdditive || e.Tint.From != (color.NRGBA{B: 255, A: 255}) || e.Texture != "white.png" {
		t.Errorf("got %s, %v and %q", e.Blend, e.Tint, e.Texture)
	}
}

func TestACustomShaderIsReadFromItsSourceOrGuessed(t *testing.T) {
	const lab = `Shader "X" { Properties { _Tex ("Picture", 2D) = "white" {} _Dst ("D", Float) = 1 }` + "\n"
	for _, c := range []struct {
		file, source string
		want         effect.Blend
		texture      effect.Texture
	}{
		{"x.shader", lab + "// Blend One One\n Blend SrcAlpha OneMinusSrcAlpha", effect.BlendAlpha, "own.png"},
		{"x.shader", lab + "Pass {Blend One [_Dst], One One}", effect.BlendAdditive, "own.png"},
		{"x.shader", lab + "BlendOp RevSub\r\n\tblend srcalpha one", effect.BlendSubtract, "own.png"},
		{"x.shader", lab + "Blend DstColor Zero", effect.BlendMultiply, "own.png"},
		{"x.shader", lab + "Blend OneMinusDstColor One", effect.BlendScreen, "own.png"},
		{"x.shader", lab + "Blend Off", effect.BlendOpaque, "own-alpha.png"},
		{"x.shadergraph", `{"m_SurfaceType": 1, "m_AlphaMode": 2}`, effect.BlendAdditive, "stale.png"},
		{"x.shader", ut.LFSPointer, effect.BlendAlpha, "stale.png"},
		{"Particle_Add.shader", ut.LFSPointer, effect.BlendAdditive, "stale.png"},
	} {
		files := projectFiles{c.file: c.source, "own.png": onePixel(t, color.NRGBA{A: 1}), "stale.png": onePixel(t, color.NRGBA{A: 2})}
		d, e := files.withMaterial(t, ut.Material(ut.Ref(c.file, 4800000), "", ut.Texture("_MainTex", "stale.png"), ut.Texture("_Tex", "own.png"), "_Dst: 1", "_SrcBlend: 1", "_DstBlend: 0"))
		if wantLine(t, d, draft.Approximated, c.file); e.Blend != c.want || e.Texture != c.texture {
			t.Errorf("%q gives %s and %s", c.source, e.Blend, e.Texture)
		}
	}
}

func TestNovaIsDrivenByVertexStreams(t *testing.T) {
	files := projectFiles{"a.png": onePixel(t, color.NRGBA{A: 1})}
	// Two sets of UV fill TEXCOORD0, so the age is TEXCOORD1.x, which NOVA numbers 1.
	_, e := files.withMaterial(t, ut.Material("{fileID: 4800000, guid: "+novaUnlit+", type: 3}", "",
		ut.Texture("_BaseMap", "a.png"), ut.Texture("_AlphaTransitionMap", "a.png"), "_BlendSrc: 5", "_BlendDst: 1", "_BaseMapOffsetYCoord: 1",
		"_AlphaTransitionMode: 2", "_AlphaTransitionProgressCoord: 1", "_TintAreaMode: 1", "_TintBlendRate: 1", "_TintColor: {r: 4.59479, g: 0, b: 0, a: 1}"),
		"m_UseCustomVertexStreams: 1", "m_VertexStreams: 000103040515")
	eaten, moved := e.Render.ErosionOverLife.At(0.25), e.Material.UV.OffsetOverLife.Y.At(0.25)
	if e.Blend != effect.BlendAdditive || e.Material.Erosion == nil || math.Abs(eaten-0.25)+math.Abs(moved+0.25)+math.Abs(e.Material.Intensity.Min-2) > 1e-3 {
		t.Errorf("got %s, erosion %g, offset %g and %+v", e.Blend, eaten, moved, e.Material)
	}
}

func TestNovaFadesByLuminance(t *testing.T) {
	// A grey of 186 is half of white's light, which is the middle of a step from 0.25 to 0.75.
	d, e := projectFiles{"a.png": onePixel(t, color.NRGBA{186, 186, 186, 200})}.withMaterial(t, ut.Material("{fileID: 4800000, guid: "+novaUnlit+", type: 3}", "",
		ut.Texture("_BaseMap", "a.png"), "_LuminanceTransparencyEnabled: 1", "_LuminanceTransparencyProgress: 0.5", "_LuminanceTransparencySharpness: 0.5"))
	if pixels, err := straightPixels(d.Files[string(e.Texture)]); err != nil || pixels.NRGBAAt(0, 0).A != 100 {
		t.Errorf("got %v and %v", pixels, err)
	}
}

func TestATextureHasTheAlphaThatUnityDraws(t *testing.T) {
	for _, c := range []struct {
		shader   int
		meta     string
		from, to color.NRGBA
	}{
		{203, "alphaUsage: 1", color.NRGBA{30, 60, 90, 7}, color.NRGBA{30, 60, 90, 7}},
		{203, "alphaUsage: 0", color.NRGBA{30, 60, 90, 0}, color.NRGBA{30, 60, 90, 255}},
		{203, "alphaUsage: 2", color.NRGBA{30, 60, 90, 255}, color.NRGBA{30, 60, 90, 60}},
		{203, "grayScaleToAlpha: 1", color.NRGBA{30, 60, 90, 255}, color.NRGBA{30, 60, 90, 60}},
		{premultiplyShader, "alphaUsage: 1", color.NRGBA{17, 51, 0, 51}, color.NRGBA{85, 255, 0, 51}},
	} {
		files := projectFiles{"a.png": onePixel(t, c.from), "a.png.meta": "TextureImporter:\n  textureSettings: {filterMode: 0}\n  " + c.meta}
		d, e := files.withMaterial(t, ut.Material(ut.Builtin(c.shader), "", ut.Texture("_MainTex", "a.png")))
		pixels, err := straightPixels(d.Files[string(e.Texture)])
		if err != nil || pixels.NRGBAAt(0, 0) != c.to || len(d.Files) != 1 || e.Render.Filter != effect.FilterNearest {
			t.Errorf("%+v gives %v, %v, %d files and %s", c, pixels, err, len(d.Files), e.Render.Filter)
		}
	}
}

func TestAnAlphaPastOneThickensASoftTexture(t *testing.T) {
	d, e := projectFiles{"a.png": onePixel(t, color.NRGBA{A: 60})}.withMaterial(t, ut.Material(ut.Builtin(203), "", ut.Texture("_MainTex", "a.png"), "_TintColor: {r: 1, g: 1, b: 1, a: 1}"))
	if pixels, err := straightPixels(d.Files[string(e.Texture)]); err != nil || pixels.NRGBAAt(0, 0).A != 120 || e.Opacity != effect.Constant(1) {
		t.Errorf("got %v, %v and opacity %v", pixels, err, e.Opacity)
	}
}

func TestWhatCannotBeHadIsNamedWithTheCause(t *testing.T) {
	textured := ut.Material(ut.Builtin(203), "", ut.Texture("_MainTex", "a.png"))
	d, _ := projectFiles{"a.png": ut.LFSPointer}.withMaterial(t, textured)
	wantLine(t, d, draft.Missing, "a.png", "Git LFS pointer")
	d, _ = projectFiles{}.withMaterial(t, textured)
	wantLine(t, d, draft.Missing, ut.GUID("a.png"), "absent")
	d, _ = projectFiles{}.withMaterial(t, ut.Binary)
	wantLine(t, d, draft.Missing, "look.mat", "binary")
	d = projectFiles{"a.fbx": ut.LFSPointer}.read(t, ut.Prefab("fx", dotMaterial, "m_RenderMode: 4", "m_Mesh: "+ut.Ref("a.fbx", 4300000)))
	wantLine(t, d, draft.Missing, "a.fbx", "Git LFS pointer")
	d = projectFiles{"a.asset": ut.Binary}.read(t, ut.Prefab("fx", dotMaterial, "m_RenderMode: 4", "m_Mesh: "+ut.Ref("a.asset", 4300000)))
	wantLine(t, d, draft.Missing, "a.asset", "binary")
}

func TestSpritesBecomeRegionsFromTheTop(t *testing.T) {
	files := projectFiles{"a.png": string(drafttest.PNG(t, 8, 8, 255)), "b.png": string(drafttest.PNG(t, 3, 5, 9)), "a.png.meta": `TextureImporter:
  spriteMode: 2
  fileIDToRecycleName: {21300002: old}
  spriteSheet:
    sprites:
    - {name: old, rect: {x: 4, y: 0, width: 4, height: 2}}
    - {name: new, internalID: -55, rect: {x: 0, y: 5, width: 2, height: 3}}`, "one.prefab": ut.Prefab("one", dotMaterial)}
	frames := func(refs ...string) effect.Frames {
		const list = "UVModule.sprites.Array."
		changes := overrides(ut.Change("one.prefab", 12, "UVModule.enabled", "1"), ut.Change("one.prefab", 12, "UVModule.mode", "1"), ut.Change("one.prefab", 12, list+"size", "2"),
			ut.Change("one.prefab", 12, list+"data[0].sprite", refs[0]), ut.Change("one.prefab", 12, list+"data[1].sprite", refs[1]))
		return files.read(t, ut.Header+ut.Instance(900, 0, "one.prefab", changes...)).Effect.Emitters[0].Frames
	}
	if got := frames(ut.Ref("a.png", 21300002), ut.Ref("a.png", -55)); !slices.Equal(got.Regions, []effect.Region{{X: 4, Y: 6, Width: 4, Height: 2}, {Width: 2, Height: 3}}) {
		t.Errorf("one texture gives %v", got)
	}
	if got := frames(ut.Ref("a.png", -55), ut.Ref("b.png", 21300000)); !slices.Equal(got.Regions, []effect.Region{{Width: 2, Height: 3}, {X: 3, Width: 3, Height: 5}}) {
		t.Errorf("two textures give %v", got)
	}
}
