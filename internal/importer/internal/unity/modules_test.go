package unity

import (
	"strings"
	"testing"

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
		"CustomDataModule.mode0=1 CustomDataModule.vector0_1=0>1 R.m_UseCustomVertexStreams=1 R.m_VertexStreams=0001030422": "Custom Data",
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
