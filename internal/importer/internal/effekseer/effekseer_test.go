package effekseer

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestBadFilesAreRefusedWithAReason(t *testing.T) {
	for text, want := range map[string]string{
		"SKFE\x01\x00\x00\x00":         "import the .efkefc or .efkproj",
		"EFKE\x00\x00\x00\x00EDIT\x09": "cut short",
		"<EffekseerProject/>":          "no Root",
		"<EffekseerProject>\n<Root>":   "a.efkproj:2",
		string(projectOf("1.7", alone("CommonValues{Life{Min=soon}}"))): `Node/CommonValues/Life/Min: "soon" is not a number`,
		string(projectOf("1.7", strings.Repeat("Node{}", 1001))):        "more than 1000 nodes",
	} {
		if _, err := readBytes([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
}

func TestToolVersions(t *testing.T) {
	for text, want := range map[string]int{"": 0, "0.7CTP1": 70, "1.50β4": 150, "1.6": 160, "1.80.2": 180} {
		if got := toolVersion(text); got != want {
			t.Errorf("%q is %d, want %d", text, got, want)
		}
	}
}

func TestNamesAndTreeAreKeptButNotWhatDoesNothing(t *testing.T) {
	d := imported(t, "1.7", "Node{Name=a/b "+unseen+"Children{Node{Name=n} Node{Name=n DepthValues{DrawingPriority=-1}} Node{Name=hidden IsRendered=False}}}")
	var names []string
	for _, e := range d.Effect.Emitters {
		names = append(names, e.Name)
		for _, link := range e.SubEmitters {
			names = append(names, ">"+string(link.Emitter))
		}
	}
	if got, want := strings.Join(names, ","), "n,a-b,>n 2,>n,n 2"; got != want || len(d.Notes) > 0 {
		t.Errorf("got %s, want %s; report %v", got, want, d.Notes)
	}
}

func TestLossesAreReportedInOneLineEach(t *testing.T) {
	for setting, settings := range map[string]string{
		"SoundValues":               "SoundValues{Type=1}",
		"Novelty/Knob":              "Novelty{Knob=1}",
		"CommonValues/TriggerParam": "CommonValues{TriggerParam{ToRemove=1}}",
		"DynamicEquation":           "CommonValues{Life{DynamicEquationMin=0}}",
		"GenerationTime":            "CommonValues{GenerationTimeOffset{Max=9}}",
		"LocationEffectType":        "CommonValues{LocationEffectType=5}",
		"LocationValues":            "LocationValues{Type=4 NurbsCurve{FilePath=a}}",
		"Turbulence":                "LocationAbsValues{LocalForceField2{Type=1}}",
		"AttractiveForce":           "LocationAbsValues{Type=2 AttractiveForce{Force=1}}",
		"KillRulesValues":           "KillRulesValues{Type=3}",
		"Model":                     "GenerationLocationValues{Type=2 Model{Model=gone.efkmodel}}",
	} {
		d := imported(t, "1.7", "Node{Name=a "+settings+"} Node{Name=b "+settings+"}")
		if len(d.Notes) != 1 || !drafttest.Reported(d, "a, b: "+editorLabel(setting)) {
			t.Errorf("%s: the report is %v", setting, d.Notes)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(projectOf("1.7", under(moving("X", "0.1")+"ScalingValues{Type=4 SingleEasing{End=0}}", "CommonValues{LocationEffectType=1 MaxGeneration{Infinite=True}}")))
	f.Add(projectOf("1.43", alone("GenerationLocationValues{Type=3 EffectsRotation=True Circle{Type=1 Radius=1}} LocationAbsValues{LocalForceField1{Type=4}} "+at("X=1"))))
	f.Add(projectOf("1.80", alone("LocationValues{Type=3 LocationFCurve{FCurve{Keys{X{Key0{Frame=1} Key1{Frame=9 Value=2}}}}}} GpuParticles{Enabled=True}")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if d, err := readBytes(data); err == nil {
			if problems := d.Effect.Validate(); len(problems) > 0 {
				t.Fatal(problems)
			}
		}
	})
}
