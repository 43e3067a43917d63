package meshbuild

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

func toArray(v engine.Vec3) [3]float32 { return [3]float32{v.X, v.Y, v.Z} }

func fromArray(a [3]float32) engine.Vec3 { return engine.Vec3{X: a[0], Y: a[1], Z: a[2]} }

// polygonNormal points to where an outline is seen anticlockwise, or along +Z if it has no area.
func polygonNormal(outline []engine.Vec3) engine.Vec3 {
	var area engine.Vec3
	for i := 2; i < len(outline); i++ {
		area = area.Add(outline[i-1].Sub(outline[0]).Cross(outline[i].Sub(outline[0])))
	}
	return cmp.Or(area.Unit(), engine.Vec3{Z: 1})
}

// triangulate cuts ears off an outline, which may be concave, and gives three corners for each.
// A convex one becomes a fan about its first corner, and so does what is left of a tangled one.
func triangulate(outline []engine.Vec3, normal engine.Vec3) (triangles []int) {
	left := make([]int, len(outline))
	for i := range left {
		left[i] = i
	}
	turn := func(a, b, c engine.Vec3) float32 { return b.Sub(a).Cross(c.Sub(a)).Dot(normal) }
	// A proper outline needs far fewer corner tests than this. With no bound, a tangled one could take cubic time.
	cornerTests := 4 * len(outline) * len(outline)
	for at, misses := 1, 0; len(left) > 3 && misses < len(left) && cornerTests > 0; at %= len(left) {
		before, after := left[(at+len(left)-1)%len(left)], left[(at+1)%len(left)]
		a, b, c := outline[before], outline[left[at]], outline[after]
		if turn(a, b, c) < 0 || slices.ContainsFunc(left, func(other int) bool {
			cornerTests--
			p := outline[other]
			return turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && p != a && p != b && p != c
		}) {
			at, misses = at+1, misses+1
			continue
		}
		triangles = append(triangles, before, left[at], after)
		left, misses = slices.Delete(left, at, at+1), 0
	}
	for i := 2; i < len(left); i++ {
		triangles = append(triangles, left[0], left[i-1], left[i])
	}
	return triangles
}
