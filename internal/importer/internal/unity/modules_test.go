package unity

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

func TestWhatCannotCarryOverIsReported(t *testing.T) {
	if d := shuriken(t, "NoiseModule.enabled=0 NoiseModule.strength=1"); len(d.Notes) > 0 {
		t.Errorf("a plain system has the report %v", d.Notes)
	}
	for settings, name := range map[string]string{
		"LightsModule.light.fileID=9 LightsModule.ratio=1": "Lights",
		"ExternalForcesModule.multiplier=1":                "External Forces",
		"TriggerModule.inside=1":                           "Triggers",
		"LifetimeByEmitterSpeedModule.m_Curve=0.5>1":       "Lifetime by Emitter Speed",
		"CollisionModule.type=1":                           "Collision",
		"NoiseModule.sizeAmount=1":                         "Size Amount",
		"ShapeModule.type=14":                              "Shape",
		"startDelay=1..2":                                  "Start Delay",
		"ringBufferMode=1":                                 "Ring Buffer",
		"InitialModule.gravityModifier=0>1":                "Gravity Modifier",
		"EmissionModule.m_Bursts.0.probability=0.5":        "Probability",
		"EmissionModule.m_BurstCount=0":                    "Emission",
		"R.m_MinParticleSize=0.1":                          "Particle Size",
		"FutureModule.amount=1":                            "FutureModule",
		"SizeModule.wobble=1":                              "SizeModule.wobble",
		"CustomDataModule.mode0=1 CustomDataModule.vector0_1=0>1 R.m_UseCustomVertexStreams=1 R.m_VertexStreams=0001030422 R.m_Materials.0.guid=absent": "Custom Data",
	} {
		if d := shuriken(t, settings); !drafttest.Reported(d, name) {
			t.Errorf("%s: the report does not name %s: %v", settings, name, d.Notes)
		}
	}
}

func TestVertexStreamsPackIntoTextureCoordinates(t *testing.T) {
	objects, err := serial.Parse([]byte(`%YAML 1.1
--- !u!198 &1
ParticleSystem:
  CustomDataModule:
    enabled: 1
    mode0: 1
    vector0_1: 5
    mode1: 2
    color1:
      maxColor: {r: 1, g: 7, b: 1, a: 1}
  m_UseCustomVertexStreams: 1
  m_VertexStreams: 00010304152026
`), func(string) bool { return true }, new(serial.Budget))
	if err != nil {
		t.Fatal(err)
	}
	// UV takes the first two places and the age the third. Custom1.xy and Custom2.xyzw follow.
	s := &system{particles: objects[0].Fields, renderer: objects[0].Fields}
	for place, want := range map[int]float64{2: 0.25, 4: 5, 6: 7} {
		curve, _ := s.texcoord(place/4, place%4)
		wantNumber(t, "a coordinate", curve.At(0.25), want, 1e-6)
	}
	if _, ok := s.texcoord(0, 1); ok {
		t.Error("the texture's own coordinate has a curve")
	}
}

// Any one number may be absurd, and the effect must still be valid.
func TestExtremeNumbersGiveAValidEffect(t *testing.T) {
	const all = `lengthInSec=1 simulationSpeed=1 startDelay=1 looping=1 InitialModule.startLifetime=1 InitialModule.startSpeed=1 InitialModule.startSize=1
		InitialModule.maxNumParticles=9 EmissionModule.rateOverTime=1 EmissionModule.m_Bursts.0.countCurve=1 EmissionModule.m_Bursts.0.cycleCount=2
		EmissionModule.m_Bursts.0.repeatInterval=1 EmissionModule.m_Bursts.0.time=0 ShapeModule.type=8 ShapeModule.radius.value=1 ShapeModule.angle=1 ShapeModule.m_Scale.x=1
		T.m_LocalScale.y=1 ClampVelocityModule.dampen=0.5 ClampVelocityModule.drag=1 NoiseModule.frequency=1 UVModule.tilesX=2 UVModule.cycles=1
		UVModule.startFrame=0 UVModule.frameOverTime=0>1 R.m_RenderMode=1 R.m_LengthScale=1 R.m_VelocityScale=1 TrailModule.lifetime=1 R.m_Materials.1.fileID=10301 `
	for setting := range strings.FieldsSeq(all) {
		path, _, _ := strings.Cut(setting, "=")
		for _, value := range []string{"0", "-3", "Infinity"} {
			if problems := shuriken(t, all+path+"="+value).Effect.Validate(); len(problems) > 0 {
				t.Errorf("%s=%s: %v", path, value, problems)
			}
		}
	}
}

// Each list is a module's settings at values that count. Without any one of them the draft must differ.
func TestNoSettingOfAModuleIsDroppedInSilence(t *testing.T) {
	const trail = "R.m_Materials.1.fileID=10301 R.m_Materials.1.guid=0000000000000000f000000000000000 "
	for _, c := range []struct{ base, module, settings string }{
		{"", "", "lengthInSec=2 looping=1 simulationSpeed=2 startDelay=1 moveWithTransform=1 ringBufferMode=1"},
		{"InitialModule.startRotation=1 " + crowd, "InitialModule.", "size3D=1 startSizeY=2 rotation3D=1 startRotationX=1 startRotationY=1 " +
			"randomizeRotationDirection=1 gravityModifier=1 maxNumParticles=5 startColor.maxColor.r=0"},
		{"InitialModule.startSpeed=1", "ShapeModule.", "type=8 radius.value=2 angle=9 length=2 arc.value=90 arc.mode=3 radiusThickness=0.1 m_Position.x=1 " +
			"m_Rotation.y=9 m_Scale.z=2 alignToDirection=1 randomDirectionAmount=0.2 sphericalDirectionAmount=1 randomPositionAmount=1 m_Texture.fileID=5"},
		{upright, "VelocityModule.", "x=1 y=2 z=3 inWorldSpace=1 orbitalX=1 orbitalY=1 orbitalZ=1 orbitalOffsetX=1 radial=1 speedModifier=2"},
		{"InitialModule.startSpeed=9", "ClampVelocityModule.", "magnitude=2 dampen=0.1 drag=0.1 multiplyDragByParticleSize=1 multiplyDragByParticleVelocity=1"},
		{upright, "ForceModule.", "x=1..2 y=2 z=3 inWorldSpace=1 randomizePerFrame=1"},
		{"", "NoiseModule.", "strength=2 separateAxes=1 strengthY=3 frequency=2 damping=1 octaves=2 scrollSpeed=1 remapEnabled=1 positionAmount=2 rotationAmount=1"},
		{"", "CollisionModule.", "type=1 m_Dampen=0.5 m_Bounce=0.5 m_EnergyLossOnCollision=0.5 minKillSpeed=1 radiusScale=1"},
		{"", "ColorBySpeedModule.", "range.y=2 gradient.maxColor.r=0"},
		{"", "UVModule.", "tilesX=4 tilesY=2 frameOverTime=0>1 startFrame=0.5 cycles=2 animationType=1 rowIndex=1 flipU=1 flipV=1"},
		{trail + "InitialModule.startSize=2 InitialModule.startColor.maxColor.r=0", "TrailModule.", "lifetime=0.5 textureMode=1 textureScale.x=2 worldSpace=1 " +
			"dieWithParticles=1 sizeAffectsWidth=1 sizeAffectsLifetime=1 inheritParticleColor=1 widthOverTrail=2 colorOverTrail.maxColor.g=0 colorOverLifetime.maxColor.b=0"},
		{"", "R.", "m_RenderMode=1 m_LengthScale=3 m_VelocityScale=1 m_CameraVelocityScale=1 m_FreeformStretching=1 m_Pivot.y=1 m_Flip.x=1 m_SortMode=1 m_MaxParticleSize=0.1"},
	} {
		settings := strings.Fields(c.settings)
		with := func(settings []string) *draft.Draft {
			return shuriken(t, c.base+" "+c.module+strings.Join(settings, " "+c.module))
		}
		whole := with(settings)
		for i, setting := range settings {
			if !drafttest.Accounted(with(slices.Delete(slices.Clone(settings), i, i+1)), whole, setting) {
				t.Errorf("%s%s leaves no trace", c.module, setting)
			}
		}
	}
}
