package gltf

import (
	"errors"
	"fmt"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// The modes of a primitive that have faces.
const triangles, triangleStrip, triangleFan = 4, 5, 6

type reader struct {
	*document
	buffers [][]byte
	builder meshbuild.Builder
	visited []bool
	// primitives counts each once for every node that shows it.
	primitives int
}

// Mesh joins the triangles of the file's scene, each where its node puts it.
func (f *File) Mesh(read ReadFunc) (*render.Mesh, error) {
	if len(f.Nodes) > limits.MeshNodes {
		return nil, meshbuild.ErrTooManyNodes
	}
	buffers, err := f.loadBuffers(read)
	if err != nil {
		return nil, err
	}
	r := reader{document: &f.document, buffers: buffers, visited: make([]bool, len(f.Nodes))}
	if err := r.addScene(); err != nil {
		return nil, err
	}
	if mesh := r.builder.Mesh(); mesh != nil {
		return mesh, nil
	}
	return nil, errors.New("its scene has no faces; export a mesh, not only points, lines or curves")
}

func (r *reader) addScene() error {
	if len(r.Nodes) == 0 {
		for i := range r.Meshes {
			if err := r.addMesh(uint32(i), meshbuild.Identity()); err != nil {
				return err
			}
		}
		return nil
	}
	if len(r.Scenes) == 0 {
		return r.addNodes(r.parentless(), meshbuild.Identity())
	}
	scene, err := item(r.Scenes, r.Scene, "scene")
	if err != nil {
		return err
	}
	return r.addNodes(scene.Nodes, meshbuild.Identity())
}

func (d *document) parentless() (roots []uint32) {
	isChild := map[uint32]bool{}
	for _, n := range d.Nodes {
		for _, child := range n.Children {
			isChild[child] = true
		}
	}
	for i := range uint32(len(d.Nodes)) {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots
}

func (r *reader) addNodes(indices []uint32, parent meshbuild.Transform) error {
	for _, index := range indices {
		n, err := item(r.Nodes, index, "node")
		if err != nil {
			return err
		}
		if r.visited[index] {
			return meshbuild.ErrCycle
		}
		r.visited[index] = true
		toWorld := meshbuild.Product(parent, n.transform())
		switch {
		case n.Mesh != nil && n.Skin != nil:
			err = r.addMesh(*n.Mesh, meshbuild.Identity()) // The format has a skinned mesh ignore its node's transform.
		case n.Mesh != nil:
			err = r.addMesh(*n.Mesh, toWorld)
		}
		if err != nil {
			return err
		}
		if err := r.addNodes(n.Children, toWorld); err != nil {
			return err
		}
	}
	return nil
}

func (n *node) transform() meshbuild.Transform {
	if m := n.Matrix; m != nil {
		return meshbuild.Transform{
			Rows:   [3]meshbuild.Vector{{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}},
			Offset: meshbuild.Vector{m[12], m[13], m[14]},
		}
	}
	scale := meshbuild.Identity()
	if n.Scale != nil {
		scale = meshbuild.Scaling(*n.Scale)
	}
	return meshbuild.Product(meshbuild.Translation(n.Translation), meshbuild.Rotation(n.Rotation), scale)
}

func (r *reader) addMesh(index uint32, toWorld meshbuild.Transform) error {
	mesh, err := item(r.Meshes, index, "mesh")
	if err != nil {
		return err
	}
	r.primitives += len(mesh.Primitives)
	if r.primitives > limits.MeshNodes {
		return meshbuild.ErrTooManyNodes
	}
	for _, p := range mesh.Primitives {
		if err := r.addPrimitive(p, meshbuild.Place(toWorld)); err != nil {
			return err
		}
	}
	return nil
}

// vertices are a primitive's arrays. All but positions may be nil.
type vertices struct{ positions, normals, uvs, colors, indices *array }

func (r *reader) verticesOf(p primitive) (v vertices, err error) {
	open := func(index *uint32, types ...string) (a *array) {
		if err == nil {
			a, err = r.accessorArray(index, types...)
		}
		return a
	}
	v = vertices{
		positions: open(p.Attributes.Position, "VEC3"), normals: open(p.Attributes.Normal, "VEC3"), uvs: open(p.Attributes.UV, "VEC2"),
		colors: open(p.Attributes.Color, "VEC4", "VEC3"), indices: open(p.Indices, "SCALAR"),
	}
	switch {
	case err != nil:
		return v, err
	case v.positions.count > limits.MeshPoints:
		return v, meshbuild.ErrTooManyPoints
	case v.positions.data == nil && v.positions.sparseIndices == nil && v.positions.count > 0:
		return v, errors.New("its positions are in no buffer; export it without compression")
	}
	for _, a := range []*array{v.normals, v.uvs, v.colors} {
		if a != nil && a.count < v.positions.count {
			return v, fmt.Errorf("a mesh has %d positions, but only %d of another attribute", v.positions.count, a.count)
		}
	}
	return v, nil
}

func (r *reader) addPrimitive(p primitive, place meshbuild.Placement) error {
	mode := uint32(triangles)
	if p.Mode != nil {
		mode = *p.Mode
	}
	if mode < triangles || mode > triangleFan || p.Attributes.Position == nil {
		return nil
	}
	v, err := r.verticesOf(p)
	if err != nil {
		return err
	}
	count, step := v.positions.count, 1
	if v.indices != nil {
		count = v.indices.count
	}
	if mode == triangles {
		step = 3
	}
	for i := 0; i+2 < count; i += step {
		order := [3]int{i, i + 1, i + 2}
		if mode == triangleFan {
			order[0] = 0
		} else if mode == triangleStrip && i%2 == 1 {
			order = [3]int{i, i + 2, i + 1}
		}
		var corners [3]meshbuild.Corner
		for j, at := range order {
			if corners[j], err = v.corner(at, &place); err != nil {
				return err
			}
		}
		if err := r.builder.Add(place.Wind(corners[:])); err != nil {
			return err
		}
	}
	return nil
}

func (v *vertices) corner(at int, place *meshbuild.Placement) (meshbuild.Corner, error) {
	if v.indices != nil {
		index := v.indices.at(at)[0]
		if !(index >= 0 && index < float64(v.positions.count)) {
			return meshbuild.Corner{}, fmt.Errorf("a face names vertex %.0f, but there are %d, counted from 0", index, v.positions.count)
		}
		at = int(index)
	}
	var normal [4]float64
	if v.normals != nil {
		normal = v.normals.at(at)
	}
	position := v.positions.at(at)
	corner := place.Corner(meshbuild.Vector(position[:3]), meshbuild.Vector(normal[:3]))
	if v.uvs != nil {
		uv := v.uvs.at(at) // glTF too counts v from the top.
		corner.UV = [2]float32{float32(uv[0]), float32(uv[1])}
	}
	if v.colors != nil {
		linear := v.colors.at(at)
		corner.Color = meshbuild.Color([4]float64{toSRGB(linear[0]), toSRGB(linear[1]), toSRGB(linear[2]), linear[3]})
	}
	return corner, nil
}

func toSRGB(linear float64) float64 {
	if linear > 0.0031308 {
		return float64(1.055*float64(exact.Exp(float32(exact.Log(min(linear, 1))/2.4)))) - 0.055
	}
	return 12.92 * linear
}
