package effekseer

import (
	"strings"
	"testing"
)

// Each # stands for a number.
var extremeLooks = []string{
	`DrawingValues{Sprite{Billboard=# Position=1 Position_Fixed_LL{X=#} Color=1 Color_Fixed_UL{A=#}} ColorAll{Type=1 Random{ColorSpace=1 R{Min=#}}}}
		RendererCommonValues{EmissiveScaling=# ColorTexture=a.png AlphaBlend=# FadeInType=1 FadeIn{Frame=#} FadeOutType=2 FadeOut{Frame=#}}`,
	`RendererCommonValues{ColorTexture=a.png UV=2 UVAnimation{Size{X=# Y=8} FrameCountX=# FrameCountY=# FrameLength=# LoopType=2 StartSheet{Min=# Max=#}}}`,
	`RendererCommonValues{ColorTexture=a.png UV=2 UVAnimation{Size{X=1 Y=1} FrameCountX=# FrameLength=# StartSheet{Max=#}}}`,
	`DrawingValues{Type=4 Ring{VertexCount=# CenterRatio_Fixed=# Outer=1 Outer_PVA{Acceleration{X{Min=#}}} Inner_Fixed{Location{X=# Y=#}}
		RingShape{Type=1 Crescent{StartingAngle_Fixed=# EndingFade=#}}}}`,
	`DrawingValues{Type=3 Ribbon{SplineDivision=# Position=1 Position_Fixed_L=# Position_Fixed_R=#} TextureUVType{Type=2 TileLength=#}}
		RendererCommonValues{ColorTexture=a.png UV=3 UVScroll{Size{X=#} Speed{Y=#}}}`,
	`DrawingValues{Type=6 Track{TrackSizeFor_Fixed=# TrackSizeMiddle_Fixed=# TrackSizeBack_Fixed=# ColorLeft_Fixed{R=#}}}
		RendererCommonValues{Material=6 DistortionIntensity=#}`,
	`DrawingValues{Type=5 Model{ModelReference=1 Reference=0 Culling=#}} AdvancedRendererCommonValuesValues{
		FalloffParam{Enabled=True Pow=# ColorBlendType=# BeginColor{A=#} EndColor{A=#}} SoftParticleParams{Enabled=True Distance=#}
		AlphaCutoffParam{Enabled=True Type=1 FourPointInterpolation{No2Threshold{Max=#} TransitionFrameNum{Max=#}} EdgeParam{EdgeThreshold=#}}}`,
}

func TestExtremeLooksStillImport(t *testing.T) {
	for _, settings := range extremeLooks {
		for _, number := range []string{"0", "-3", "1E-30", "1E+30", "-1E+30"} {
			if d, _ := lookOf(t, "1.80", strings.ReplaceAll(settings, "#", number)); len(d.Effect.Emitters) != 1 {
				t.Errorf("with %s, there are %d emitters from %s", number, len(d.Effect.Emitters), settings)
			}
		}
	}
}
