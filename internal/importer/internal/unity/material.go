package unity

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A material is the saved properties of a .mat. Those of shaders that it once had are still among them.
type material struct {
	name   string
	shader serial.Ref
	// queue is negative if the shader's own counts.
	queue    int
	keywords []string
	// textureNames are in the file's order.
	textureNames []string
	textures     map[string]textureSlot
	numbers      map[string]float64
	colors       map[string]fit.RGBA
}

// A textureSlot is a texture with its tiling and offset, which count from the bottom left.
type textureSlot struct {
	ref           serial.Ref
	scale, offset [2]float64
}

// readMaterial gives the material that a reference points at, with what it inherits as a variant.
func (c *conversion) readMaterial(ref serial.Ref) (*material, error) {
	var chain []*serial.Node
	for ref.ID != 0 && len(chain) < limits.NestingDepth {
		fields := c.fields(ref.ID, "Material")
		if fields == nil || ref.GUID != "" {
			var err error
			if fields, err = c.project.object(ref, "Material"); err != nil && len(chain) == 0 {
				return nil, err
			}
		}
		chain = append(chain, fields)
		ref = fields.Get("m_Parent").Ref()
	}
	own := chain[0]
	m := &material{
		name: own.Get("m_Name").Text(), shader: own.Get("m_Shader").Ref(), queue: own.Get("m_CustomRenderQueue").IntOr(-1),
		keywords: strings.Fields(own.Get("m_ShaderKeywords").Text()),
		textures: map[string]textureSlot{}, numbers: map[string]float64{}, colors: map[string]fit.RGBA{},
	}
	for _, keyword := range slices.Concat(own.Get("m_ValidKeywords").Items(), own.Get("m_ShaderKeywords").Items()) {
		m.keywords = append(m.keywords, keyword.Text())
	}
	for _, fields := range slices.Backward(chain) {
		m.addProperties(fields.Get("m_SavedProperties"))
	}
	return m, nil
}

func (m *material) addProperties(saved *serial.Node) {
	eachProperty(saved.Get("m_TexEnvs"), func(name string, value *serial.Node) {
		if _, known := m.textures[name]; !known {
			m.textureNames = append(m.textureNames, name)
		}
		scale, offset := value.Get("m_Scale").Vector(1), value.Get("m_Offset").Vector(0)
		m.textures[name] = textureSlot{value.Get("m_Texture").Ref(), [2]float64(scale[:2]), [2]float64(offset[:2])}
	})
	for _, list := range []string{"m_Floats", "m_Ints"} {
		eachProperty(saved.Get(list), func(name string, value *serial.Node) { m.numbers[name] = value.Float() })
	}
	eachProperty(saved.Get("m_Colors"), func(name string, value *serial.Node) {
		m.colors[name] = fit.RGBA{value.Get("r").Float(), value.Get("g").Float(), value.Get("b").Float(), value.Get("a").FloatOr(1)}
	})
}

// eachProperty reads "NAME: value" entries, and the older pairs of "first" and "second".
func eachProperty(list *serial.Node, visit func(name string, value *serial.Node)) {
	for _, entry := range list.Items() {
		if entry.Has("first") {
			visit(entry.Get("first.name").Text()+entry.Get("first").Text(), entry.Get("second"))
		} else if len(entry.Keys()) > 0 {
			visit(entry.Keys()[0], entry.Items()[0])
		}
	}
}

func (m *material) number(name string, absent float64) float64 {
	if x, ok := m.numbers[name]; ok {
		return x
	}
	return absent
}

// choice gives a number that stands for one of a list.
func (m *material) choice(name string) int { return int(min(max(m.numbers[name], -1), 1000)) }

func (m *material) isOn(name string) bool { return m.numbers[name] != 0 }

func (m *material) color(name string, absent fit.RGBA) fit.RGBA {
	if c, ok := m.colors[name]; ok {
		return c
	}
	return absent
}

func (m *material) hasTexture(name string) bool { return m.textures[name].ref.ID != 0 }

func (m *material) slot(name string) textureSlot {
	if slot, ok := m.textures[name]; ok {
		return slot
	}
	return untiled(serial.Ref{})
}

func untiled(ref serial.Ref) textureSlot { return textureSlot{ref: ref, scale: [2]float64{1, 1}} }
