package assets

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// A surface gives the point and the normal at a place in the texture. Seen from outside, the
// texture must not be mirrored: that is what makes its triangles run anticlockwise.
type surface func(u, v float32) (position, normal engine.Vec3)

// addGrid adds a surface to a mesh as a grid, less the triangles that it pinches to nothing.
func addGrid(mesh *render.Mesh, columns, rows int, at surface) *render.Mesh {
	first := len(mesh.Vertices)
	for row := range rows + 1 {
		for column := range columns + 1 {
			u, v := float32(column)/float32(columns), float32(row)/float32(rows)
			p, n := at(u, v)
			mesh.Vertices = append(mesh.Vertices, render.MeshVertex{
				Position: [3]float32{p.X, p.Y, p.Z}, Normal: [3]float32{n.X, n.Y, n.Z}, UV: [2]float32{u, v},
			})
		}
	}
	apart := func(a, b int) bool {
		p, q := mesh.Vertices[a].Position, mesh.Vertices[b].Position
		return engine.Vec3{X: p[0] - q[0], Y: p[1] - q[1], Z: p[2] - q[2]}.Length() > 1e-6
	}
	for cell := range columns * rows {
		top := first + cell + cell/columns
		bottom := top + columns + 1
		for _, t := range [...][3]int{{top, bottom, bottom + 1}, {top, bottom + 1, top + 1}} {
			if apart(t[0], t[1]) && apart(t[1], t[2]) && apart(t[2], t[0]) {
				mesh.Indices = append(mesh.Indices, uint32(t[0]), uint32(t[1]), uint32(t[2]))
			}
		}
	}
	return mesh
}

// farSideFirst orders the triangles of a convex mesh so that, facing the camera with its back faces
// drawn, its near side covers its far side.
func farSideFirst(mesh *render.Mesh) *render.Mesh {
	return sortTriangles(mesh, func(v *render.MeshVertex) float32 { return v.Normal[2] })
}

// sortTriangles orders triangles by the sum of a key over their corners.
func sortTriangles(mesh *render.Mesh, key func(*render.MeshVertex) float32) *render.Mesh {
	keyOf := func(triangle []uint32) (sum float32) {
		for _, index := range triangle {
			sum += key(&mesh.Vertices[index])
		}
		return sum
	}
	mesh.Indices = slices.Concat(slices.SortedStableFunc(slices.Chunk(mesh.Indices, 3), func(a, b []uint32) int {
		return cmp.Compare(keyOf(a), keyOf(b))
	})...)
	return mesh
}

func sinCos(turns float32) (sin, cos float32) {
	s, c := exact.SinCos(float64(turns))
	return float32(s), float32(c)
}

// onCircle gives the point at some turns clockwise from +Y, on a flat shape that faces +Z.
func onCircle(turns, radius float32) (position, normal engine.Vec3) {
	sin, cos := sinCos(turns)
	return engine.Vec3{X: sin * radius, Y: cos * radius}, engine.Vec3{Z: 1}
}

// aroundY gives the level direction for u, with the texture's middle at +Z and its seam behind.
func aroundY(u float32) engine.Vec3 {
	sin, cos := sinCos(u - 0.5)
	return engine.Vec3{X: sin, Z: cos}
}

// ring has u clockwise from its foot, and v from its outer rim to its inner.
func ring() *render.Mesh {
	return addGrid(new(render.Mesh), 64, 2, func(u, v float32) (position, normal engine.Vec3) {
		return onCircle(u-0.5, exact.Lerp(0.5, 0.3, v))
	})
}

// disc is a ring with no hole.
func disc() *render.Mesh {
	return addGrid(new(render.Mesh), 64, 12, func(u, v float32) (position, normal engine.Vec3) {
		return onCircle(u-0.5, (1-v)/2)
	})
}

// arc is the upper half of a ring, thinned to a point at each end, so that spin sweeps it round.
func arc() *render.Mesh {
	return addGrid(new(render.Mesh), 32, 4, func(u, v float32) (position, normal engine.Vec3) {
		fullness, _ := sinCos(u / 2)
		return onCircle((u-0.5)/2, exact.Lerp(0.5, 0.3, float32(v*fullness)))
	})
}

// cone points along +Y. Its base has the texture's bottom edge, so one that fades there leaves it open.
func cone() *render.Mesh {
	const columns = 32
	mesh := addGrid(new(render.Mesh), columns, 6, func(u, v float32) (position, normal engine.Vec3) {
		out := aroundY(u)
		return out.Scale(v / 2).Add(engine.Vec3{Y: 0.5 - v}), out.Add(engine.Vec3{Y: 0.5}).Unit()
	})
	side := len(mesh.Vertices)
	addGrid(mesh, columns, 1, func(u, v float32) (position, normal engine.Vec3) {
		return aroundY(u).Scale((1 - v) / 2).Add(engine.Vec3{Y: -0.5}), engine.Vec3{Y: -1}
	})
	for i := side; i < len(mesh.Vertices); i++ {
		mesh.Vertices[i].UV[1] = 1
	}
	return farSideFirst(mesh)
}

// cube has the whole texture on each face, upright on the four sides.
func cube() *render.Mesh {
	mesh := new(render.Mesh)
	for _, face := range [...]struct{ out, up engine.Vec3 }{
		{engine.Vec3{Z: -1}, engine.Vec3{Y: 1}}, {engine.Vec3{Y: -1}, engine.Vec3{Z: 1}}, {engine.Vec3{X: -1}, engine.Vec3{Y: 1}},
		{engine.Vec3{X: 1}, engine.Vec3{Y: 1}}, {engine.Vec3{Y: 1}, engine.Vec3{Z: -1}}, {engine.Vec3{Z: 1}, engine.Vec3{Y: 1}},
	} {
		addGrid(mesh, 1, 1, func(u, v float32) (position, normal engine.Vec3) {
			return face.out.Scale(0.5).Add(face.up.Cross(face.out).Scale(u - 0.5)).Add(face.up.Scale(0.5 - v)), face.out
		})
	}
	return mesh
}
