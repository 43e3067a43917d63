package designer

import (
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const blendKeys = "blendFuncSource, blendFuncDestination"

// A factor is one of OpenGL's blend factors.
type factor int

const (
	zero factor = iota
	one
)

const (
	srcColor factor = 768 + iota
	oneMinusSrcColor
	srcAlpha
	oneMinusSrcAlpha
	dstAlpha
	oneMinusDstAlpha
	dstColor
	oneMinusDstColor
	srcAlphaSaturate
)

var factorNames = map[factor]string{
	zero: "ZERO", one: "ONE", srcColor: "SRC_COLOR", oneMinusSrcColor: "ONE_MINUS_SRC_COLOR",
	srcAlpha: "SRC_ALPHA", oneMinusSrcAlpha: "ONE_MINUS_SRC_ALPHA", dstAlpha: "DST_ALPHA", oneMinusDstAlpha: "ONE_MINUS_DST_ALPHA",
	dstColor: "DST_COLOR", oneMinusDstColor: "ONE_MINUS_DST_COLOR", srcAlphaSaturate: "SRC_ALPHA_SATURATE",
}

// spellings brings OpenGL's and Flash's names for the factors to one form.
var spellings = strings.NewReplacer("GL_", "", "_", "", "SOURCE", "SRC", "DESTINATION", "DST")

var exactBlends = map[[2]factor]effect.Blend{
	{srcAlpha, one}: effect.BlendAdditive, {srcAlpha, oneMinusSrcAlpha}: effect.BlendAlpha, {one, oneMinusSrcAlpha}: effect.BlendAlpha,
	{dstColor, oneMinusSrcAlpha}: effect.BlendMultiply, {one, oneMinusSrcColor}: effect.BlendScreen,
}

func (f factor) String() string {
	if name, ok := factorNames[f]; ok {
		return name
	}
	return strconv.Itoa(int(f))
}

// onOpaque gives what a factor comes to over a solid background.
func (f factor) onOpaque() factor {
	switch f {
	case dstAlpha:
		return one
	case oneMinusDstAlpha:
		return zero
	}
	return f
}

// factor reads a number or a name.
func (c *conversion) factor(key string) factor {
	spelt := spellings.Replace(strings.ToUpper(c.text(key)))
	for f, name := range factorNames {
		if spelt == spellings.Replace(name) {
			return f
		}
	}
	return factor(c.number(key))
}

// blend picks the nearest blend, and reports whether the source's takes no notice of a particle's alpha.
func (c *conversion) blend(picture draft.Picture) (solid bool) {
	src, dst := c.factor("blendFuncSource"), c.factor("blendFuncDestination")
	blend, exact := exactBlends[[2]factor{src, dst}]
	if !exact {
		blend = nearestBlend(src.onOpaque(), dst.onOpaque())
		c.draft.Note(draft.Approximated, blendKeys, "%v with %v is drawn as %s, the nearest blend", src, dst, blend)
	}
	c.emitter.Blend = blend
	c.reportPremultiplied(src, dst, picture)
	return src.onOpaque() == one && (dst.onOpaque() == one || dst == oneMinusSrcColor)
}

// reportPremultiplied names the pairs of factors that weigh alpha otherwise than our blends do. Both
// runtimes premultiply a texture as they load it, but a particle's colour only for ONE with ONE_MINUS_SRC_ALPHA.
func (c *conversion) reportPremultiplied(src, dst factor, picture draft.Picture) {
	runtime := map[Runtime]string{Cocos: "cocos2d-x 3", Starling: "Starling"}[c.runtime]
	fades := c.pair("startColorAlpha", "startColorVarianceAlpha").low() < 1 || c.pair("finishColorAlpha", "finishColorVarianceAlpha").low() < 1
	switch {
	case src == srcAlpha && c.draft.Translucent(picture):
		c.draft.Note(draft.Approximated, blendKeys, "%s premultiplies the texture, so SRC_ALPHA applies its alpha twice; "+
			"here it applies once, and a half-clear texel gives twice the light", runtime)
	case src == dstColor && dst == oneMinusSrcAlpha && fades:
		c.draft.Note(draft.Approximated, blendKeys, "in %s a particle that is not opaque brightens what is behind it; here it fades out", runtime)
	}
}

func nearestBlend(src, dst factor) effect.Blend {
	switch {
	case dst == oneMinusSrcColor && src != zero, src == oneMinusDstColor && dst == one:
		return effect.BlendScreen
	case dst == one:
		return effect.BlendAdditive
	case src == dstColor, src == zero && dst != zero:
		return effect.BlendMultiply
	}
	return effect.BlendAlpha
}
