package assets

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// roundColumns keeps an outline 500 pixels across within about half a pixel of a circle.
const roundColumns = 48

// A profilePoint is a point of the outline that is turned about Y, with its normal, of any length.
type profilePoint struct {
	radius, height      float32
	normalOut, normalUp float32
}

func (p profilePoint) turned(u float32) (position, normal engine.Vec3) {
	out := aroundY(u)
	return out.Scale(p.radius).Add(engine.Vec3{Y: p.height}), out.Scale(p.normalOut).Add(engine.Vec3{Y: p.normalUp}).Unit()
}

// revolve makes a surface of revolution, with u round it and v along the profile.
func revolve(rows int, profile func(v float32) profilePoint) *render.Mesh {
	return addGrid(new(render.Mesh), roundColumns, rows, func(u, v float32) (position, normal engine.Vec3) {
		return profile(v).turned(u)
	})
}

// onMeridian gives the point of a sphere at some turns down from its top.
func onMeridian(turns float32) profilePoint {
	sin, cos := sinCos(turns)
	return profilePoint{radius: sin / 2, height: cos / 2, normalOut: sin, normalUp: cos}
}

// sphere has its texture wrapped round it as a map is round a globe.
func sphere() *render.Mesh {
	return farSideFirst(revolve(24, func(v float32) profilePoint { return onMeridian(v / 2) }))
}

// dome is the upper half of the sphere, so it stands on its origin.
func dome() *render.Mesh {
	return farSideFirst(revolve(16, func(v float32) profilePoint { return onMeridian(v / 4) }))
}

// cylinder is open at both ends.
func cylinder() *render.Mesh {
	return farSideFirst(revolve(16, func(v float32) profilePoint {
		return profilePoint{radius: 0.5, height: 0.5 - v, normalOut: 1}
	}))
}

// funnel is a whirlwind: open, and flaring from a narrow foot.
func funnel() *render.Mesh {
	const foot, flare = 0.1, 0.4
	return farSideFirst(revolve(24, func(v float32) profilePoint {
		up := 1 - v
		return profilePoint{radius: foot + float32(flare*up*up), height: 0.5 - v, normalOut: 1, normalUp: -2 * flare * up}
	}))
}

// torus lies level. v runs from the hole over the top, so the texture's middle faces outwards.
func torus() *render.Mesh {
	const tube = 0.125
	mesh := revolve(20, func(v float32) profilePoint {
		sin, cos := sinCos(v)
		return profilePoint{radius: 0.5 - tube - float32(tube*cos), height: tube * sin, normalOut: -cos, normalUp: sin}
	})
	// It is not convex, so normals do not tell what is in front.
	return sortTriangles(mesh, func(v *render.MeshVertex) float32 { return v.Position[2] })
}

// helix is an upright band that winds up the cylinder. u runs along it from the foot, and v across it.
func helix() *render.Mesh {
	const turns, width = 3, 0.16
	return farSideFirst(addGrid(new(render.Mesh), turns*roundColumns, 4, func(u, v float32) (position, normal engine.Vec3) {
		top := exact.Lerp(width-0.5, 0.5, u)
		return profilePoint{radius: 0.5, height: top - float32(width*v), normalOut: 1}.turned(float32(turns * u))
	}))
}
