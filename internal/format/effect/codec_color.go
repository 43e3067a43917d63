package effect

import (
	"image/color"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

func (r *reader) hex(node *yaml.Node) color.NRGBA {
	value, ok := hexcolor.Parse(word(node))
	switch {
	case ok:
	case yamltext.IsNull(node):
		r.missingValue(node)
	default:
		r.fail(node, `must be a colour, as "#f80", "#ff8800" or "#ff8800c0", not %s`, describe(node))
	}
	return value
}

func writeHex(c color.NRGBA) *yamltext.Value { return yamltext.String(hexcolor.Format(c)) }

func (r *reader) color(node *yaml.Node) Color {
	switch {
	case node.Kind == yaml.SequenceNode && len(node.Content) == 2:
		return Color{From: r.hex(resolve(node.Content[0])), To: r.hex(resolve(node.Content[1]))}
	case hasKey(node, paramKey):
		return Color{Param: r.param(node)}
	}
	value := r.hex(node)
	return Color{From: value, To: value}
}

func writeColor(c Color) *yamltext.Value {
	switch {
	case c.Param != "":
		return writeParam(c.Param)
	case c.From == c.To:
		return writeHex(c.From)
	}
	return yamltext.List(writeHex(c.From), writeHex(c.To))
}

func (c *checker) color(value Color) {
	if value.Param != "" {
		c.param(value.Param, ParameterColor)
	}
}

func (r *reader) palette(node *yaml.Node) (colors Palette) {
	if node.Kind != yaml.SequenceNode {
		r.fail(node, `must be a list of colours, as ["#f80", "#08f"], not %s`, describe(node))
		return nil
	}
	if !r.fits(node, "colours", limits.PaletteColors, allKeys) {
		return nil
	}
	for _, item := range node.Content {
		colors = append(colors, r.hex(resolve(item)))
	}
	return colors
}

func writePalette(colors Palette) *yamltext.Value {
	return yamltext.List(each(colors, writeHex)...)
}

func (c *checker) palette(colors Palette) {
	c.fits("colours", len(colors), limits.PaletteColors, allKeys)
}
