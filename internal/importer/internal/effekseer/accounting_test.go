package effekseer

import (
	"regexp"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

// Every number in these has an effect.
var busyNodes = []string{
	`CommonValues{MaxGeneration{Value=5} Life{Min=20 Max=30} GenerationTime=2 GenerationTimeOffset=3}
		LocationValues{Type=1 PVA{Location{X{Min=1 Max=2}} Velocity{Y=1} Acceleration{Z=1}}}
		RotationValues{Type=3 AxisPVA{Axis{X=1} Rotation=5 Velocity=1 Acceleration=1}} DrawingValues{Sprite{Billboard=2}}
		ScalingValues{Type=3 SinglePVA{Scale=2 Velocity=1}} Children{Node{CommonValues{LocationEffectType=1 MaxGeneration{Infinite=True}}}}`,
	`CommonValues{MaxGeneration{Infinite=True} Life=20 GenerationTime=2 GenerationTimeOffset=3}
		LocationValues{Type=2 Easing{End{X=2} StartSpeed=10 IsMiddleEnabled=True Middle{Y=1}}}
		GenerationLocationValues{Type=3 EffectsRotation=True Circle{Type=1 Division=3 Radius=1 AngleStart=10 AngleEnd=90 AngleNoize{Max=5}}}`,
	`CommonValues{MaxGeneration{Value=9} GenerationTime=2} GenerationLocationValues{Type=4 Line{Type=1 Division=4 PositionEnd{X=1 Z=1}}}
		ScalingValues{Type=6 SingleFCurve{Keys{S{Sampling=5 OffsetMax=1 Key0{Frame=1 Value=1 RightX=9 RightY=4} Key1{Frame=50 Value=2}}}}}`,
	`GenerationLocationValues{Type=1 Sphere{Radius=2 RotationX=30 RotationY{Max=90}}} KillRulesValues{Type=2 PlaneOffset=3}
		LocationAbsValues{LocalForceField1{Type=1 Power=1 Turbulence{FieldScale=2}} LocalForceField2{Type=7 Power=2 Falloff{Type=1 Power=1 MaxDistance=+9}}}`,
	`GpuParticles{Enabled=True Basic{EmitCount{Value=50} EmitPerFrame=5 LifeTime=9} RenderColor{FadeIn=2}}`,
}

func TestEveryNumberCountsAndNoneIsTooLargeOrSmall(t *testing.T) {
	number := regexp.MustCompile(`(\w+)=(\d+)`)
	for _, settings := range busyNodes {
		before := imported(t, "1.80", alone(settings))
		for _, found := range number.FindAllStringSubmatchIndex(settings, -1) {
			key := settings[found[2]:found[3]]
			for _, value := range []string{"7", "0", "-1", "1E-09", "2147483647", "-1E+30"} {
				changed := settings[:found[4]] + value + settings[found[5]:]
				after, err := readBytes(projectOf("1.80", alone(changed)))
				if err != nil {
					t.Errorf("%s=%s in %.40s: %v", key, value, settings, err)
				} else if value == "7" && !strings.HasSuffix(key, "Type") && !drafttest.Accounted(before, after, key) {
					t.Errorf("%s in %.40s leaves no trace", key, settings)
				}
			}
		}
	}
}
