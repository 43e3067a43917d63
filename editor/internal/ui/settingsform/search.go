package settingsform

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A search holds the query's words that have not matched yet, in lower case.
type search struct {
	words  []string
	inHelp bool
}

func (s search) isEmpty() bool { return len(s.words) == 0 }

// within gives the search without the words that text matches.
func (s search) within(text string) search {
	if s.isEmpty() {
		return s
	}
	// The window says colour in its prose and color in its keys.
	spelling := strings.NewReplacer("colou", "colo", "-", " ")
	text = " " + spelling.Replace(strings.ToLower(text))
	s.words = slices.DeleteFunc(slices.Clone(s.words), func(word string) bool {
		return strings.Contains(text, " "+spelling.Replace(word))
	})
	return s
}

// otherNames gives, by key, what artists call a setting in other tools.
var otherNames = map[string]string{
	"tint": "color", "endTint": "color", "palette": "color",
	"opacity": "alpha transparency", "opacityOverLife": "alpha transparency fade",
	"erosionOverLife": "dissolve", "drag": "damping", "rate": "spawn",
	"colliders": "bounce floor ground", "forces": "noise attractor",
	"erosion": "dissolve burn", "fresnel": "rim", "distortion": "heat haze refraction", "displace": "vertex", "flow": "warp",
	"gradientMap": "ramp color", "intensity": "hdr emissive glow", "bloom": "glow", "softness": "depth fade", "scroll": "pan",
	"frames": "flipbook sprite sheet atlas",
}

func (s search) withinSetting(setting *decl.Setting) search {
	s = s.within(setting.Label + " " + setting.Key + " " + otherNames[setting.Key] + " " + strings.Join(setting.Choices, " "))
	if s.inHelp {
		return s.within(setting.Help)
	}
	return s
}
