package godot

import (
	"fmt"
	"math"
	"path"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// sides is how many a generated round mesh has.
const sides = 16

// body picks what a 3D particle is drawn as, and gives its width and height.
func (c *appearanceConverter) body(mesh *object, s surface) vector {
	r := &c.emitter.Render
	if mesh.number("radial_segments", sides) < sides/2 {
		c.note(draft.Approximated, "radial_segments", "the mesh is smooth, with %d sides or more", sides)
	}
	mesh.skip("radial_", "rings", "ring_segments", "subdivide_", "section", "lightmap_", "add_uv2")
	switch {
	case mesh == nil:
		c.note(draft.Changed, "mesh", "there is none, so Godot draws nothing; a soft dot stands in")
		return vector{0.25, 0.25}
	case mesh.is("QuadMesh", "PlaneMesh"):
		return c.quad(mesh, s)
	case mesh.is("RibbonTrailMesh", "TubeTrailMesh"):
		mesh.skip("shape", "cap_")
		r.WidthOverLength = mesh.curve("curve")
		width := mesh.number("size", 2*mesh.number("radius", 0.5))
		return vector{width, width}
	}
	r.Mode = effect.RenderMesh
	r.BackFaces = !s.opaque && s.material.flag("params_cull_mode|cull_mode", false)
	if s.lit {
		r.Shading = 0.6
	}
	// Godot 4 halved the primitives.
	unit := map[int]float64{3: 2, 4: 1}[c.version]
	switch {
	case mesh.is("SphereMesh"):
		r.Mesh = effect.BuiltinPrefix + "sphere"
		return vector{2 * mesh.number("radius", unit/2), mesh.number("height", unit)}
	case mesh.is("CubeMesh", "BoxMesh", "PrismMesh"):
		size := mesh.vector("size", vector{unit, unit, unit})
		if mesh.is("BoxMesh", "CubeMesh") && size[0] == size[2] {
			return size
		}
		r.Mesh = c.scene.keepMesh("block", block(size, mesh.is("PrismMesh")))
	case mesh.is("CylinderMesh"):
		half := mesh.number("height", 2) / 2
		r.Mesh = c.scene.keepMesh("cylinder", lathe([]vector{{0, -half}, {mesh.number("bottom_radius", unit/2), -half}, {mesh.number("top_radius", unit/2), half}, {0, half}}))
	case mesh.is("CapsuleMesh"):
		radius := mesh.number("radius", unit/2)
		half := mesh.number("mid_height", 1) / 2
		if c.version == 4 {
			half = mesh.number("height", 2)/2 - radius
		}
		r.Mesh = c.scene.keepMesh("capsule", lathe(append(arc(vector{0, -half}, radius, -90, 0), arc(vector{0, half}, radius, 0, 90)...)))
		if c.version == 3 {
			r.Tilt.X = constant(90)
		}
	case mesh.is("TorusMesh"):
		inner, outer := mesh.number("inner_radius", 0.5), mesh.number("outer_radius", 1)
		r.Mesh = c.scene.keepMesh("torus", lathe(arc(vector{(inner + outer) / 2}, (outer-inner)/2, -180, 180)))
	default:
		c.model(mesh)
	}
	return vector{1, 1}
}

func (c *appearanceConverter) quad(mesh *object, s surface) vector {
	r := &c.emitter.Render
	size := vector{1, 1}
	facing := 2
	if mesh.is("PlaneMesh") {
		size = vector{2, 2}
		facing = 1
	}
	size = mesh.vector("size", size)
	facing = int(mesh.within("orientation", float64(facing), 0, 2))
	if facing != 2 && s.billboard == noBillboard {
		r.Facing = effect.FacingPlane
		r.Normal = identity.basis[facing].setting()
	}
	if offset := mesh.vector("center_offset", vector{}); size[0]*size[1] != 0 {
		r.Pivot = vector{-offset[0] / size[0], -offset[1] / size[1], -offset[2] / size[0]}.setting()
	}
	return size
}

// model keeps a mesh that is an OBJ file.
func (c *appearanceConverter) model(mesh *object) {
	mesh.skip("")
	if path.Ext(mesh.path) == ".obj" {
		if found, ok := c.scene.draft.FindMesh(c.scene.places(mesh.path)...); ok {
			c.emitter.Render.Mesh = found
			return
		}
	}
	c.note(draft.Missing, "mesh", "the %s is not a primitive or an OBJ file that could be read; a cube stands in", mesh.title())
}

func (s *scene) keepMesh(stem string, data []byte) effect.Mesh {
	return effect.Mesh(s.draft.Put(stem, ".obj", data))
}

func arc(centre vector, radius, from, to float64) (outline []vector) {
	for angle := from; angle <= to; angle += 30 {
		outline = append(outline, centre.plus(vector{math.Cos(angle * degree), math.Sin(angle * degree)}.scaled(radius)))
	}
	return outline
}

// lathe turns an outline of radii and heights about Y.
func lathe(outline []vector) []byte {
	return skin(len(outline), sides, func(level, side int) vector {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / sides)
		return vector{outline[level][0] * sin, outline[level][1], outline[level][0] * cos}
	})
}

// block gives a box, or a prism if its top is a ridge.
func block(size vector, ridged bool) []byte {
	levels := []vector{{0, -1, 0}, {1, -1, 1}, {1, 1, 1}, {0, 1, 0}}
	if ridged {
		levels[2][0] = 0
	}
	corners := []vector{{-1, 1, 1}, {1, 1, 1}, {1, 1, -1}, {-1, 1, -1}}
	return skin(len(levels), len(corners), func(level, side int) vector {
		return levels[level].times(corners[side%len(corners)]).times(size).scaled(0.5)
	})
}

// skin writes the OBJ of a closed surface through rings of points, from the bottom up.
func skin(levels, around int, at func(level, side int) vector) (obj []byte) {
	for level := range levels {
		for side := range around + 1 {
			v := at(level, side)
			obj = fmt.Appendf(obj, "v %g %g %g\nvt %.4g %.4g\n", tidy(v[0]), tidy(v[1]), tidy(v[2]), float64(side)/float64(around), float64(level)/float64(levels-1))
			if here := level*(around+1) + side + 1; level > 0 && side > 0 {
				below := here - around - 1
				obj = fmt.Appendf(obj, "f %[1]d/%[1]d %[2]d/%[2]d %[3]d/%[3]d %[4]d/%[4]d\n", below-1, below, here, here-1)
			}
		}
	}
	return obj
}
