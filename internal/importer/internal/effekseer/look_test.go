package effekseer

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

// lookXML writes settings such as "A{B=1 C{D=2}}" as elements.
func lookXML(settings string) string {
	var xml strings.Builder
	var open []string
	for word := range strings.FieldsSeq(strings.NewReplacer("{", "{ ", "}", " } ").Replace(settings)) {
		if name, opens := strings.CutSuffix(word, "{"); opens {
			open = append(open, name)
			fmt.Fprintf(&xml, "<%s>", name)
		} else if name, value, ok := strings.Cut(word, "="); ok {
			fmt.Fprintf(&xml, "<%s>%s</%[1]s>", name, value)
		} else {
			fmt.Fprintf(&xml, "</%s>", open[len(open)-1])
			open = open[:len(open)-1]
		}
	}
	return xml.String()
}

// lookOf converts one node, which lives for 100 frames. Beside it lies a.png, of 256 by 64 half-clear pixels.
func lookOf(t *testing.T, version, settings string) (*draft.Draft, *effect.Emitter) {
	t.Helper()
	text := lookXML(`EffekseerProject{ToolVersion=` + version + ` Root{Children{Node{Name=n ` + settings + `}}}
		ProceduralModel{ProceduralModels{P{Name=can Mesh{Divisions{X=5 Y=2}} Shape{PrimitiveType=2 Radius=2 Radius2=2 Depth=3}}
		P{VertexColor{ColorUpperLeft{R=51}}}}}}`)
	files := fstest.MapFS{"a.png": {Data: drafttest.PNG(t, 256, 64, 128)}, "bad.efkmodel": {Data: []byte{1, 0, 0, 0}}}
	d, err := Read(&draft.Source{Name: "a.efkproj", Data: []byte(text), Files: assets.In(files, ".")})
	if err == nil {
		err = d.Finish()
	}
	if err != nil {
		t.Fatal(err)
	}
	if len(d.Effect.Emitters) == 0 {
		return d, new(effect.NewEmitter("n"))
	}
	return d, &d.Effect.Emitters[len(d.Effect.Emitters)-1]
}

func wantLook[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func wantNearLook(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.012*max(math.Abs(want), 1) {
		t.Errorf("%s is %g, want %g", what, got, want)
	}
}

func pixelOf(t *testing.T, d *draft.Draft, texture effect.Texture, x, y int) color.NRGBA {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(d.Files[string(texture)]))
	if err != nil {
		t.Fatal(err)
	}
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
}

func TestBareSpriteIsAWhiteSquare(t *testing.T) {
	d, e := lookOf(t, "1.70", "")
	wantLook(t, "the texture", pixelOf(t, d, e.Texture, 0, 0), color.NRGBA{255, 255, 255, 255})
	wantLook(t, "the material", e.Material, effect.NewEmitter("").Material)
	wantLook(t, "the report", d.Notes, nil)
}

func TestColorsOfBothLayouts(t *testing.T) {
	for version, settings := range map[string]string{
		"1.43": "DrawingValues{Sprite{ColorAll=2 ColorAll_Easing{End{R{Min=55 Max=55}}}}}",
		"1.70": "DrawingValues{ColorAll{Type=2 Easing{End{R{Min=55 Max=55}}}}}",
		"1.80": "DrawingValues{ColorAll{Type=4 Gradient{ColorMarkers{Key{ColorR=0.215686 Position=1} Key{Position=0}}}}}",
	} {
		_, e := lookOf(t, version, settings)
		wantLook(t, version+" halfway", e.ColorOverLife.At(0.5), color.NRGBA{155, 255, 255, 255})
	}
	_, e := lookOf(t, "1.70", "DrawingValues{ColorAll{Type=1 Random{R{Min=55} G{Min=0 Max=100}}}}")
	wantLook(t, "the tint", e.Tint.From, color.NRGBA{155, 50, 255, 255})
	wantLook(t, "its variance", e.TintVariance.From, color.NRGBA{100, 50, 0, 0})
	_, e = lookOf(t, "1.70", "DrawingValues{ColorAll{Type=1 Random{ColorSpace=1 R{Min=84 Max=84}}}}")
	wantLook(t, "a third of the hues", e.Tint.From, color.NRGBA{0, 255, 0, 255})
	_, e = lookOf(t, "1.70", "DrawingValues{ColorAll{Type=1 Random{ColorSpace=1 R{Min=0 Max=252}}}}")
	wantLook(t, "the count of hues", len(e.Palette), paletteSize)
}

func TestFadesCountFrames(t *testing.T) {
	_, e := lookOf(t, "1.70", "RendererCommonValues{FadeInType=1 FadeIn{Frame=20} FadeOutType=1 FadeOut{Frame=40}}")
	for at, want := range map[float64]float64{0: 0, 0.1: 0.5, 0.4: 1, 0.9: 0.25} {
		wantNearLook(t, fmt.Sprint("the opacity at ", at), e.OpacityOverLife.At(at), want)
	}
}

func TestEmissiveStopsAtWhite(t *testing.T) {
	d, e := lookOf(t, "1.70", "RendererCommonValues{EmissiveScaling=3 ColorTexture=a.png} DrawingValues{ColorAll{Fixed{R=50}}}")
	wantLook(t, "the tint", e.Tint.From, color.NRGBA{150, 255, 255, 255})
	wantLook(t, "the texture", pixelOf(t, d, e.Texture, 0, 0), color.NRGBA{255, 255, 255, 128})
}

func TestSpriteCorners(t *testing.T) {
	_, e := lookOf(t, "1.70", "DrawingValues{Sprite{Position=1 Position_Fixed_LL{Y=0} Position_Fixed_LR{Y=0} Position_Fixed_UL{Y=4} Position_Fixed_UR{Y=4}}}")
	wantLook(t, "width, height and pivot", [3]float64{e.Size.X.Min, e.Size.Y.Min, e.Render.Pivot.Y.Min}, [3]float64{1, 4, -0.5})
	d, e := lookOf(t, "1.70", "DrawingValues{Sprite{Color=1 Color_Fixed_LL{G=0 B=0}}}")
	if obj := string(d.Files[string(e.Render.Mesh)]); e.Render.Mode != effect.RenderMesh || !strings.HasPrefix(obj, "v -0.5 -0.5 0 1 0 0 1\nvt 0 0\n") {
		t.Errorf("a red corner gives a %s:\n%s", e.Render.Mode, obj)
	}
}

func TestOnlySomeBillboardsTurn(t *testing.T) {
	for billboard, facing := range []effect.Facing{effect.FacingCamera, effect.FacingAxis, effect.FacingEmitter, effect.FacingCamera, effect.FacingVelocity} {
		_, e := lookOf(t, "1.80", fmt.Sprintf("RotationValues{Fixed{Rotation{Z=30}}} DrawingValues{Sprite{Billboard=%d}}", billboard))
		wantLook(t, "the facing", e.Render.Facing, facing)
		wantLook(t, fmt.Sprint("whether it turns with ", billboard), e.Rotation.Min != 0 || e.Orientation.Z.Min != 0, billboard%4 != 0)
	}
}

func TestRings(t *testing.T) {
	_, e := lookOf(t, "1.70", `DrawingValues{Type=4 Ring{Outer=1 Outer_PVA{Velocity{X{Min=0.1 Max=0.1}}} Inner_Fixed{Location{Y=-1}}
		CenterRatio_Fixed=0.2 RingShape{Type=1 Crescent{StartingAngle_Fixed=20 EndingAngle_Fixed=100}}}}`)
	ring := e.Render.Ring
	wantNearLook(t, "the outer radius at frame 50", ring.Outer.Radius.Min*ring.Outer.RadiusOverLife.At(0.5), 7)
	wantLook(t, "inner radius, height, middle, arc and turn", [...]float64{ring.Inner.Radius.Min, ring.Inner.Height.Min, ring.Middle.Position.Min, ring.Arc.Min, e.Rotation.Min}, [...]float64{1, -1, 0.2, 80, 60})
	wantLook(t, "the alphas", [...]uint8{ring.Inner.Color.From.A, ring.Middle.Color.From.A, ring.Outer.Color.From.A}, [...]uint8{0, 255, 0})
	_, e = lookOf(t, "1.43", "DrawingValues{Type=4 Ring{ViewingAngle_Fixed=90}}")
	wantLook(t, "an old arc, about +X", [...]float64{e.Render.Ring.Arc.Min, e.Rotation.Min}, [...]float64{90, -90})
}

func TestTrackHasItsWidthsAndColors(t *testing.T) {
	d, e := lookOf(t, "1.70", "DrawingValues{Type=6 Track{TrackSizeFor_Fixed=0 TrackSizeBack_Fixed=3} TrailColorLeftMiddle{Fixed{A=0}}}")
	wantLook(t, "the widths", [...]float64{e.Render.WidthOverLength.At(0), e.Render.WidthOverLength.At(0.5), e.Render.WidthOverLength.At(1)}, [...]float64{3, 1, 0})
	wantLook(t, "the alphas", [...]uint8{pixelOf(t, d, e.Texture, 0, 0).A, pixelOf(t, d, e.Texture, 0, 32).A, pixelOf(t, d, e.Texture, 64, 32).A}, [...]uint8{255, 0, 255})
}

func TestFlipbooksOfBothLayouts(t *testing.T) {
	const cells = "Size{X=64 Y=64} FrameCountX=4 LoopType=2"
	for version, book := range map[string]string{"1.00": cells + " FrameLength=6", "1.70": "AnimationParams{" + cells + " FrameLength{Value=6}}"} {
		_, e := lookOf(t, version, "RendererCommonValues{ColorTexture=a.png UV=2 UVAnimation{"+book+"}}")
		wantLook(t, "the frames", e.Frames, effect.Frames{Columns: 4, Rows: 1})
		wantLook(t, "the sequence", e.FrameSequence, effect.Sequence{0, 1, 2, 3, 3, 2, 1, 0})
		wantLook(t, "a frame's time", e.FrameDuration, effect.Constant(0.1))
	}
}

func TestUVIsInPixelsOfItsReference(t *testing.T) {
	for target, want := range map[string][2]float64{"1": {2, 0.234375}, "0": {4, 0.46875}} {
		_, e := lookOf(t, "1.70", "RendererCommonValues{ColorTexture=a.png UV=3 UVTextureReferenceTarget="+target+" UVScroll{Size{X{Min=512 Max=512}} Speed{X{Min=1 Max=1}}}}")
		wantLook(t, "tiling and scroll", [2]float64{e.Material.UV.Tiling.X, e.Material.UV.Scroll.X.Min}, want)
	}
}

func TestLayers(t *testing.T) {
	d, e := lookOf(t, "1.70", `RendererCommonValues{ColorTexture=a.png} DrawingValues{Type=4 ColorAll{Fixed{A=0}}} AdvancedRendererCommonValuesValues{
		AlphaTextureParam{Enabled=True Texture=a.png} UVDistortionTextureParam{Enabled=True Texture=a.png UVDistortionIntensity=0.3}
		BlendTextureParams{Enabled=True BlendTextureParam{Texture=a.png BlendType=3}} SoftParticleParams{Enabled=True Distance=2}
		FalloffParam{Enabled=True BeginColor{A=0}} AlphaCutoffParam{Enabled=True Fixed{Threshold=0.25}}}`)
	m := e.Material
	wantLook(t, "the mask's channel", m.Mask.Channel, effect.LayerRed)
	wantLook(t, "the flow", pixelOf(t, d, m.Flow.Texture, 0, 0), color.NRGBA{255, 0, 255, 128})
	wantLook(t, "the detail", pixelOf(t, d, m.Detail.Texture, 0, 0), color.NRGBA{128, 128, 128, 255})
	wantLook(t, "flow, softness, rim and cut-off", [...]float64{m.Flow.Strength.Min, m.Softness.Min, m.Fresnel.Opacity.Min, e.Render.ErosionOverLife.At(0)}, [...]float64{0.3, 2, 1, 0.25})
	wantNearLook(t, "the power of a linear falloff", m.Fresnel.Power, 1)
}

func TestProceduralModelIsKept(t *testing.T) {
	d, e := lookOf(t, "1.70", "DrawingValues{Type=5 Model{ModelReference=1 Reference=0}}")
	mesh, err := decode.Mesh(d.Files["can.obj"], nil)
	if err != nil {
		t.Fatal(err)
	}
	wantLook(t, "the count of corners", len(mesh.Indices), 4*2*3)
	wantLook(t, "whether the back is drawn", e.Render.BackFaces, false)
}

func TestGraphTakesItsTexturesByName(t *testing.T) {
	d, e := lookOf(t, "1.70", "RendererCommonValues{Material=128 ColorTexture=gone.png MaterialFile{Path=m.efkmat Texture{KeyValue{Key=Noise Value=a.png} KeyValue{Key=MainTex Value=a.png}}}}")
	wantLook(t, "the textures", [...]effect.Texture{e.Texture, e.Material.Erosion.Texture}, [...]effect.Texture{"a.png", "a.png"})
	wantLook(t, "the report's length", len(d.Notes), 1)
}

func TestLossesOfTheLookAreReported(t *testing.T) {
	for settings, setting := range map[string]string{
		"RendererCommonValues{ColorTexture=gone.png}":                                       "ColorTexture",
		"RendererCommonValues{Distortion=True}":                                             "DistortionIntensity",
		"RendererCommonValues{Material=7}":                                                  "Lighting",
		"RendererCommonValues{ZWrite=True}":                                                 "ZWrite",
		"RendererCommonValues{Novel=1}":                                                     "Novel",
		"DepthValues{DepthOffset=1}":                                                        "DepthOffset",
		"DrawingValues{Type=5 Model{Model=bad.fbx}}":                                        "Model",
		"DrawingValues{Type=5 Model{ModelReference=1 Reference=9}}":                         "Model",
		"AdvancedRendererCommonValuesValues{FalloffParam{Enabled=True}}":                    "FalloffParam",
		"AdvancedRendererCommonValuesValues{AlphaTextureParam{Enabled=True Texture=b.png}}": "Texture",
	} {
		if d, _ := lookOf(t, "1.70", settings); !drafttest.Reported(d, editorLabel(setting)) {
			t.Errorf("%s gives the report %v", settings, d.Notes)
		}
	}
}

func TestClearEdgeStillTintsARing(t *testing.T) {
	d, e := lookOf(t, "1.70", "DrawingValues{Type=4 Ring{OuterColor_Fixed{R=0 G=0}}}")
	wantLook(t, "the colour halfway to the outer edge", pixelOf(t, d, e.Texture, 0, 16), color.NRGBA{128, 128, 255, 128})
	wantLook(t, "the circle's own colour", e.Render.Ring.Outer.Color.From, color.NRGBA{255, 255, 255, 255})
}

func TestMultiplyIgnoresAlpha(t *testing.T) {
	d, e := lookOf(t, "1.70", "RendererCommonValues{AlphaBlend=4 ColorTexture=a.png} DrawingValues{ColorAll{Fixed{A=9}}}")
	wantLook(t, "the alphas of tint and texture", [...]uint8{e.Tint.From.A, pixelOf(t, d, e.Texture, 0, 0).A}, [...]uint8{255, 255})
}

func TestSpriteColorsMeetOnTheRisingDiagonal(t *testing.T) {
	d, e := lookOf(t, "1.70", "DrawingValues{Sprite{Color=1 Color_Fixed_LL{R=0 A=0} Color_Fixed_UL{G=0}}}")
	wantLook(t, "the middle", pixelOf(t, d, e.Texture, 32, 32), color.NRGBA{128, 255, 255, 128})
}

func TestEmissiveBrightensVertexColorsOfABareModel(t *testing.T) {
	d, e := lookOf(t, "1.70", "RendererCommonValues{EmissiveScaling=2} DrawingValues{Type=5 Model{ModelReference=1 Reference=1}}")
	if obj := string(d.Files[string(e.Render.Mesh)]); !strings.Contains(obj, " 0.4 1 1 1\n") {
		t.Errorf("no vertex has twice a red of 0.2:\n%.200s", obj)
	}
}

func TestFlatRibbonSpansItsEdges(t *testing.T) {
	_, e := lookOf(t, "1.70", "DrawingValues{Type=3 Ribbon{Position=1 Position_Fixed_L=-1 Position_Fixed_R=2}}")
	right := e.Position.X.Min
	wantLook(t, "left and right", [...]float64{right + e.Render.Axis.X.Min*e.Render.Width, right}, [...]float64{-1, 2})
}
