package fbx

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// A node is a record to write. Its items are strings, ids, numbers, arrays and further nodes.
type node struct {
	name  string
	items []any
}

func n(name string, items ...any) node { return node{name, items} }

// A form is a way to write a file.
type form struct {
	version  uint32
	isBinary bool
}

var forms = []form{{6100, false}, {6100, true}, {7400, false}, {7400, true}, {7500, true}}

func (f form) file(nodes ...node) []byte {
	nodes = append([]node{n("FBXHeaderExtension", n("FBXVersion", int(f.version)))}, nodes...)
	if f.isBinary {
		return f.appendBinary(binary.LittleEndian.AppendUint32([]byte(Signature+"  \x00\x1a\x00"), f.version), nodes)
	}
	return []byte("; FBX project file\n" + f.text(nodes))
}

// split also spreads the arrays of FBX 6 into single numbers.
func (f form) split(r node) (values []any, children []node) {
	for _, item := range r.items {
		if child, ok := item.(node); ok {
			children = append(children, child)
		} else if array, ok := item.([]float64); ok && f.version < 7000 {
			for _, x := range array {
				values = append(values, x)
			}
		} else {
			values = append(values, item)
		}
	}
	return values, children
}

func (f form) text(nodes []node) (text string) {
	for _, r := range nodes {
		values, children := f.split(r)
		var words []string
		for _, value := range values {
			switch value := value.(type) {
			case string:
				words = append(words, `"`+value+`"`)
			case []float64:
				words = append(words, fmt.Sprintf("*%d {\na: %s\n}", len(value), strings.ReplaceAll(strings.Trim(fmt.Sprint(value), "[]"), " ", ",")))
			default:
				words = append(words, fmt.Sprint(value))
			}
		}
		text += r.name + ": " + strings.Join(words, ",")
		if children != nil {
			text += " {\n" + f.text(children) + "}"
		}
		text += "\n"
	}
	return text
}

func pack(fields ...any) (data []byte) {
	for _, field := range fields {
		data, _ = binary.Append(data, binary.LittleEndian, field)
	}
	return data
}

func (f form) binaryValue(value any) []byte {
	switch value := value.(type) {
	case string:
		if class, name, ok := strings.Cut(value, "::"); ok {
			value = name + "\x00\x01" + class
		}
		return pack(byte('S'), uint32(len(value)), []byte(value))
	case int:
		return pack(byte('I'), int32(value))
	case int64:
		return pack(byte('L'), value)
	case []float64:
		if f.version < 7500 {
			return pack(byte('d'), uint32(len(value)), uint32(0), uint32(8*len(value)), value)
		}
		var deflated bytes.Buffer
		w := zlib.NewWriter(&deflated)
		_, _ = w.Write(pack(value))
		_ = w.Close()
		return pack(byte('d'), uint32(len(value)), uint32(1), uint32(deflated.Len()), deflated.Bytes())
	}
	return pack(byte('D'), value)
}

func (f form) appendBinary(file []byte, nodes []node) []byte {
	word := func(x int) []byte {
		if f.version < 7500 {
			return pack(uint32(x))
		}
		return pack(uint64(x))
	}
	for _, r := range nodes {
		values, children := f.split(r)
		var data []byte
		for _, value := range values {
			data = append(data, f.binaryValue(value)...)
		}
		start := len(file)
		file = slices.Concat(file, word(0), word(len(values)), word(len(data)), []byte{byte(len(r.name))}, []byte(r.name), data)
		if children != nil {
			file = f.appendBinary(file, children)
		}
		copy(file[start:], word(len(file)))
	}
	return append(file, make([]byte, 3*len(word(0))+1)...)
}

type settings map[string][]float64

func (f form) properties(all settings) node {
	list, property := n("Properties70"), n("P", "", "type", "label", "A")
	if f.version < 7000 {
		list, property = n("Properties60"), n("Property", "", "type", "A")
	}
	for name, numbers := range all {
		items := append([]any{name}, property.items[1:]...)
		for _, x := range numbers {
			items = append(items, x)
		}
		list.items = append(list.items, n(property.name, items...))
	}
	return list
}

// scene gives a chain of models, each the parent of the next. The last has the geometry.
func (f form) scene(global settings, geometry []any, chain ...settings) []byte {
	const firstID, geometryID = int64(1) << 60, int64(7) // Neighbouring ids that a float64 cannot tell apart.
	objects, connections := n("Objects"), n("Connections")
	var parent any = "Model::Scene"
	for i, own := range chain {
		name := fmt.Sprint("Model::m", i)
		model := n("Model", firstID+int64(i), name, "Mesh", f.properties(own))
		if f.version < 7000 {
			model.items = model.items[1:]
			if i == len(chain)-1 {
				model.items = append(model.items, geometry...)
			}
		}
		objects.items = append(objects.items, model)
		connections.items = append(connections.items, n("C", "OO", model.items[0], parent))
		parent = model.items[0]
	}
	globalSettings := n("GlobalSettings", f.properties(global))
	if f.version < 7000 {
		objects.items = append(objects.items, globalSettings)
		return f.file(objects, connections)
	}
	objects.items = append(objects.items, n("Geometry", append([]any{geometryID, "Geometry::", "Mesh"}, geometry...)...))
	connections.items = append(connections.items, n("C", "OO", geometryID, parent))
	return f.file(globalSettings, objects, connections)
}
