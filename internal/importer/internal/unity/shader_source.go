package unity

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A shaderSource is what can be told of a custom shader from its ShaderLab text or its Shader Graph.
type shaderSource struct {
	// properties are nil if they are not known.
	properties []string
	// source, destination, operation and cull are each a word, or a property in square brackets.
	source, destination, operation, cull string
	// clips is set if it cuts holes, and doubles if it multiplies by twice its tint.
	clips, doubles bool
}

var (
	shaderComment  = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
	shaderProperty = regexp.MustCompile(`(\w+)\s*\(\s*"[^"\n]*"\s*,\s*\w`)
	shaderWord     = `(\[\s*\w+\s*\]|[a-z]+)`
	blendLine      = regexp.MustCompile(`(?i)(?:^|[\s{])Blend[ \t]*(?:\d[ \t]+)?(\[\s*\w+\s*\]|[ \t]?\b(?:One|Zero|Src|Dst)[a-z]*)[ \t]*` + shaderWord)
	operationLine  = regexp.MustCompile(`(?i)\bBlendOp\b[ \t]*` + shaderWord)
	cullLine       = regexp.MustCompile(`(?i)\bCull\b[ \t]*(\[\s*\w+\s*\]|Off|Back|Front)`)
	surfaceAlpha   = regexp.MustCompile(`#pragma\s+surface[^\n]*\balpha\b`)
	shaderClip     = regexp.MustCompile(`\bclip\s*\(|\balphatest:|\bdiscard\b`)
	shaderDoubling = regexp.MustCompile(`\b2(\.0*)?f?\s*\*[^;]*_TintColor|_TintColor[^;]*\*\s*2(\.0*)?f?\s*[;*)]`)
)

func readShaderLab(text string) *shaderSource {
	text = shaderComment.ReplaceAllString(text, " ")
	s := &shaderSource{source: "One", destination: "Zero", cull: "Back", clips: shaderClip.MatchString(text), doubles: shaderDoubling.MatchString(text)}
	for _, found := range shaderProperty.FindAllStringSubmatch(text, -1) {
		s.properties = append(s.properties, found[1])
	}
	if found := blendLine.FindStringSubmatch(text); found != nil {
		s.source = strings.TrimSpace(found[1])
		s.destination = found[2]
	} else if surfaceAlpha.MatchString(text) {
		s.source = "SrcAlpha"
		s.destination = "OneMinusSrcAlpha"
	}
	if found := operationLine.FindStringSubmatch(text); found != nil {
		s.operation = found[1]
	}
	if found := cullLine.FindStringSubmatch(text); found != nil {
		s.cull = found[1]
	}
	return s
}

// graphSetting finds one of a Shader Graph's own, which older graphs keep within a quoted string.
var graphSetting = regexp.MustCompile(`"(m_SurfaceType|m_AlphaMode|m_AlphaClip|m_TwoSided|m_RenderFace|m_AllowMaterialOverride)\\?": *(\d|true|false)`)

// readShaderGraph gives nil for a graph that leaves its blend to the material.
func readShaderGraph(text string) *shaderSource {
	settings := map[string]string{}
	for _, found := range slices.Backward(graphSetting.FindAllStringSubmatch(text, -1)) {
		settings[found[1]] = found[2]
	}
	if settings["m_SurfaceType"] == "" || settings["m_AllowMaterialOverride"] == "true" {
		return nil
	}
	s := &shaderSource{source: "One", destination: "Zero", cull: "Back", clips: settings["m_AlphaClip"] == "true"}
	if settings["m_TwoSided"] == "true" || settings["m_RenderFace"] == "0" {
		s.cull = "Off"
	}
	blends := [][2]string{{"SrcAlpha", "OneMinusSrcAlpha"}, {"One", "OneMinusSrcAlpha"}, {"SrcAlpha", "One"}, {"DstColor", "Zero"}}
	if settings["m_SurfaceType"] != "0" {
		mode, _ := strconv.Atoi(settings["m_AlphaMode"]) // If it is absent, the first counts.
		blend := blends[mode%len(blends)]
		s.source, s.destination = blend[0], blend[1]
	}
	return s
}

// ShaderLab's words, each in the order of its numbers.
var (
	factorWords    = strings.Fields("zero one dstcolor srccolor oneminusdstcolor srcalpha oneminussrccolor dstalpha oneminusdstalpha srcalphasaturate oneminussrcalpha")
	operationWords = strings.Fields("add sub revsub min max")
	cullWords      = strings.Fields("off front back")
)

// stateOf gives the number of a word, or that of the property which it names.
func (m *material) stateOf(word string, words []string, absent int) int {
	if strings.HasPrefix(word, "[") {
		return int(m.number(strings.Trim(word, "[] \t\n"), float64(absent)))
	}
	if i := slices.Index(words, strings.ToLower(word)); i >= 0 {
		return i
	}
	return absent
}

// shaderSource gives that of a custom shader, or nil if it is not in the project.
func (c *conversion) shaderSource(guid string) *shaderSource {
	source, known := c.shaders[guid]
	if ending := c.project.endingOf(guid); !known && strings.HasPrefix(ending, ".shader") {
		switch text, err := c.project.text(guid, ""); {
		case err != nil:
		case ending == ".shader":
			source = readShaderLab(string(text))
		default:
			source = readShaderGraph(string(text))
		}
		c.shaders[guid] = source
	}
	return source
}
