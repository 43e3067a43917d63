package model

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/assets/decode/fbx"
	"github.com/fxeditor/fxeditor/render"
)

// Settings pick one mesh of a model, and say how Unity imports it.
type Settings struct {
	ID int64
	// Name is the one that the .meta lists for the ID, if it does.
	Name string
	// Scale is the Scale Factor, and UseFileScale is Convert Units.
	Scale        float64
	UseFileScale bool
	// BakeAxes is Bake Axis Conversion.
	BakeAxes bool
}

// FromFile gives a mesh of a model, about its own pivot. picked is unset if the file has several, and the first stands in.
func FromFile(file []byte, settings Settings) (m *Mesh, picked bool, err error) {
	// Unity mirrors X to make a model left-handed, or Z where it bakes the axes.
	mirror, scale := [3]float64{-1, 1, 1}, settings.Scale
	if settings.BakeAxes {
		mirror = [3]float64{1, 1, -1}
	}
	picked = true
	var source *render.Mesh
	if decode.MeshEnding(file) == ".fbx" {
		var scene *fbx.Scene
		if scene, err = fbx.Parse(file); err != nil {
			return nil, false, err
		}
		if len(scene.Parts) == 0 {
			return nil, false, errors.New("it has no polygons")
		}
		part := settings.pick(scene.Parts)
		picked = part >= 0 || len(scene.Parts) == 1
		if settings.UseFileScale {
			scale *= scene.Unit
		}
		source, err = scene.PartMesh(max(part, 0), settings.BakeAxes)
	} else {
		source, err = decode.Mesh(file, func(string) ([]byte, error) { return nil, fs.ErrNotExist })
	}
	if err != nil {
		return nil, false, err
	}
	m = &Mesh{Indices: slices.Clone(source.Indices), HasColors: len(source.Colors) == len(source.Vertices)}
	for corners := range slices.Chunk(m.Indices, 3) {
		slices.Reverse(corners) // A mirror turns each triangle over.
	}
	for i, from := range source.Vertices {
		v := Vertex{UV: [2]float64{float64(from.UV[0]), 1 - float64(from.UV[1])}}
		for axis, sign := range mirror {
			v.Position[axis] = float64(from.Position[axis]) * sign * scale
			v.Normal[axis] = float64(from.Normal[axis]) * sign
		}
		if m.HasColors {
			c := source.Colors[i]
			v.Color = [4]float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
		}
		m.Vertices = append(m.Vertices, v)
	}
	return m, picked, nil
}

// pick gives the index of the part with the ID, or -1. Since Unity 2019 an ID is a hash of the mesh's name.
func (s Settings) pick(parts []fbx.Part) int {
	return slices.IndexFunc(parts, func(part fbx.Part) bool {
		return s.Name != "" && part.Name == s.Name || int64(xxhash.Sum64String("Type:Mesh->"+part.Name+"0")) == s.ID
	})
}
