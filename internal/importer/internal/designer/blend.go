package designer

import (
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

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

var exactBlends = map[[2]factor]string{
	{srcAlpha, one}: "additive", {srcAlpha, oneMinusSrcAlpha}: "alpha", {one, oneMinusSrcAlpha}: "alpha",
	{dstColor, oneMinusSrcAlpha}: "multiply", {one, oneMinusSrcColor}: "screen",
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
func (c *conversion) blend() (solid bool) {
	src, dst := c.factor("blendFuncSource"), c.factor("blendFuncDestination")
	blend, exact := exactBlends[[2]factor{src, dst}]
	if !exact {
		blend = nearestBlend(src.onOpaque(), dst.onOpaque())
		c.draft.Note(draft.Approximated, "blendFuncSource, blendFuncDestination", "%v with %v is drawn as %s, the nearest blend", src, dst, blend)
	}
	c.emitter.Blend = blend
	return src.onOpaque() == one && dst.onOpaque() == one
}

func nearestBlend(src, dst factor) string {
	switch {
	case dst == oneMinusSrcColor && src != zero, src == oneMinusDstColor && dst == one:
		return "screen"
	case dst == one:
		return "additive"
	case src == dstColor, src == zero && dst != zero:
		return "multiply"
	}
	return "alpha"
}
