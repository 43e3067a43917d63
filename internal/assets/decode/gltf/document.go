package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

// A document has the parts of glTF's JSON that say where triangles are, under the format's own names.
type document struct {
	Asset struct {
		Version string `json:"version"`
	} `json:"asset"`
	ExtensionsUsed     []string `json:"extensionsUsed,omitempty"`
	ExtensionsRequired []string `json:"extensionsRequired,omitempty"`

	Scene  uint32 `json:"scene,omitzero"`
	Scenes []struct {
		Nodes []uint32 `json:"nodes,omitempty"`
	} `json:"scenes,omitempty"`
	Nodes  []node `json:"nodes,omitempty"`
	Meshes []struct {
		Primitives []primitive `json:"primitives"`
	} `json:"meshes"`
	Accessors   []accessor   `json:"accessors"`
	BufferViews []bufferView `json:"bufferViews"`
	Buffers     []buffer     `json:"buffers"`
}

type node struct {
	Children    []uint32     `json:"children,omitempty"`
	Mesh        *uint32      `json:"mesh,omitempty"`
	Skin        *uint32      `json:"skin,omitempty"`
	Matrix      *[16]float64 `json:"matrix,omitempty"`
	Translation [3]float64   `json:"translation,omitzero"`
	Rotation    [4]float64   `json:"rotation,omitzero"`
	Scale       *[3]float64  `json:"scale,omitempty"`
}

type primitive struct {
	Attributes struct {
		Position *uint32 `json:"POSITION,omitempty"`
		Normal   *uint32 `json:"NORMAL,omitempty"`
		UV       *uint32 `json:"TEXCOORD_0,omitempty"`
		Color    *uint32 `json:"COLOR_0,omitempty"`
	} `json:"attributes"`
	Indices *uint32 `json:"indices,omitempty"`
	Mode    *uint32 `json:"mode,omitempty"`
}

// A location is where some elements start.
type location struct {
	BufferView    *uint32 `json:"bufferView,omitempty"`
	ByteOffset    uint32  `json:"byteOffset,omitzero"`
	ComponentType uint32  `json:"componentType,omitzero"`
}

type accessor struct {
	location
	Normalized bool      `json:"normalized,omitzero"`
	Count      uint32    `json:"count"`
	Type       string    `json:"type"`
	Min        []float64 `json:"min,omitempty"`
	Max        []float64 `json:"max,omitempty"`
	Sparse     *struct {
		Count   uint32   `json:"count"`
		Indices location `json:"indices"`
		Values  location `json:"values"`
	} `json:"sparse,omitempty"`
}

type bufferView struct {
	Buffer     uint32 `json:"buffer"`
	ByteOffset uint32 `json:"byteOffset,omitzero"`
	ByteLength uint32 `json:"byteLength"`
	ByteStride uint8  `json:"byteStride,omitzero"`
}

type buffer struct {
	URI        string `json:"uri,omitempty"`
	ByteLength uint32 `json:"byteLength"`
}

var errVersion = errors.New("it is not glTF 2.0; export the mesh as that")

func (d *document) parse(text []byte) error {
	// The library makes room for whatever it meets, so the values are first counted by their punctuation.
	if bytes.Count(text, []byte(","))+bytes.Count(text, []byte("{")) > limits.MeshRecords {
		return fmt.Errorf("it has more than %d values, the most for a mesh; export it without animation", limits.MeshRecords)
	}
	err := json.Unmarshal(text, d)
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(syntax.Offset), err)
	}
	if !strings.HasPrefix(d.Asset.Version, "2.") {
		return errVersion
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be this %s", lineAt(wrong.Offset), strings.ReplaceAll(wrong.Field, "location.", ""), suggest.Clip(wrong.Value))
	}
	if err != nil {
		return err
	}
	return d.checkExtensions()
}

// harmlessExtensions start the names of those that say nothing of geometry.
var harmlessExtensions = []string{"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "EXT_lights_", "KHR_technique"}

func (d *document) checkExtensions() error {
	const quantization = "KHR_mesh_quantization"
	for _, name := range d.ExtensionsRequired {
		switch {
		case name == "KHR_draco_mesh_compression":
			return errors.New("it has Draco compression; export it without compression")
		case strings.HasSuffix(name, "_meshopt_compression"):
			return errors.New("it has meshopt compression; export it without compression")
		case name == quantization && slices.Contains(d.ExtensionsUsed, "KHR_texture_transform"):
			// The scale of such texture coordinates is kept in a material.
			return errors.New("its texture coordinates are quantized; export it without quantization")
		case name != quantization && !slices.ContainsFunc(harmlessExtensions, func(start string) bool { return strings.HasPrefix(name, start) }):
			return fmt.Errorf("it needs the extension %q; export it without that", suggest.Clip(name))
		}
	}
	return nil
}

// item gives the element of one of the document's lists that another refers to.
func item[T any](list []T, index uint32, kind string) (*T, error) {
	if int64(index) >= int64(len(list)) {
		return nil, fmt.Errorf("it refers to %s %d, but has %d, counted from 0", kind, index, len(list))
	}
	return &list[index], nil
}
