package render

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A crossSection lies across a band, from its edge at v = 0 to that at v = 1.
type crossSection struct {
	edges   [2]engine.Vec3
	u, life float32
	color   color.NRGBA
	// backwards marks an edge that has moved against the band's direction since the last section.
	backwards [2]bool
}

func appendSection(sections []crossSection, j *joint, across engine.Vec3) []crossSection {
	sections = append(sections, crossSection{})
	r := &sections[len(sections)-1]
	offset := across.Scale(j.half)
	r.edges[0] = j.at.Add(offset)
	r.edges[1] = j.at.Sub(offset)
	r.u = j.tile
	r.life = j.life
	r.color = j.tint
	return sections
}

// alongAxes gives sections that reach out from the line, as a blade does from its hilt. The tip is at v = 0.
func alongAxes(sections []crossSection, joints []joint) []crossSection {
	for i := range joints {
		j := &joints[i]
		sections = append(sections, crossSection{edges: [2]engine.Vec3{j.at.Add(j.axis.Scale(2 * j.half)), j.at}, u: j.tile, life: j.life, color: j.tint})
	}
	return sections
}

// mitreLimit is the cosine of the sharpest turn that is mitred, 120°, where a corner reaches one width
// from the line. At a sharper one the band folds over, as paper would.
const mitreLimit = -0.5

// mitre gives sections that face the view, each shared by the segments on both sides of it.
func mitre(sections []crossSection, joints []joint, v *view) []crossSection {
	before := v.across(&joints[0], &joints[1], v.right)
	sections = appendSection(sections, &joints[0], before)
	// unfolded is the first section since the last fold, and tight is set if an edge has run backwards since.
	unfolded := 0
	tight := false
	for i := 1; i < len(joints); i++ {
		j := &joints[i]
		after := before
		if i+1 < len(joints) {
			after = v.across(j, &joints[i+1], before)
		}
		cos := before.Dot(after)
		across := before.Add(after).Scale(1 / (1 + cos))
		if cos < mitreLimit {
			across = before.Sub(after).Scale(1 / (1 - cos))
		}
		sections = appendSection(sections, j, across)
		forward := v.sight(j.at).Cross(before)
		r := &sections[len(sections)-1]
		last := &sections[len(sections)-2]
		r.backwards[0] = r.edges[0].Sub(last.edges[0]).Dot(forward) < 0
		r.backwards[1] = r.edges[1].Sub(last.edges[1]).Dot(forward) < 0
		tight = tight || r.backwards[0] || r.backwards[1]
		if tight && (cos < mitreLimit || i+1 == len(joints)) {
			v.fixInnerCorners(sections[unfolded:], 0)
			v.fixInnerCorners(sections[unfolded:], 1)
		}
		if cos < mitreLimit {
			unfolded = len(sections)
			tight = false
			sections = appendSection(sections, j, across.Scale(-1))
		}
		before = after
	}
	return sections
}

// sight gives the vector from a point to the eye, at no set length.
func (v *view) sight(from engine.Vec3) engine.Vec3 {
	if v.perspective {
		return v.eye.Sub(from)
	}
	return v.back
}

// across gives the direction at right angles to a segment and to the line of sight, or the fallback
// if those are one line.
func (v *view) across(from, to *joint, fallback engine.Vec3) engine.Vec3 {
	across := to.at.Sub(from.at).Cross(v.sight(from.at))
	if square := across.Dot(across); hasDirection(square) {
		return across.Scale(1 / exact.Sqrt(square))
	}
	return fallback
}

func hasDirection(square float32) bool { return square > 1e-30 && exact.Finite(square) }

// extendStrip makes room for a band's vertices, and for the two that join it to the band before.
func extendStrip[V any](strip []V, count int) (whole, added []V) {
	first := len(strip)
	if first > 0 {
		first += 2
	}
	whole = slices.Grow(strip, count+2)[:first+count]
	return whole, whole[first:]
}

// joinStrip repeats the vertices on both sides of the gap before the last count, as triangles of no area.
func joinStrip[V any](strip []V, count int) []V {
	if first := len(strip) - count; first > 0 {
		strip[first-2], strip[first-1] = strip[first-3], strip[first]
	}
	return strip
}

// set stores field by field: a literal would be built on the stack and copied.
func (x *Vertex2D) set(at engine.Vec3, u, v float32, c color.NRGBA) {
	x.Position[0], x.Position[1] = at.X, at.Y
	x.UV[0], x.UV[1] = u, v
	x.Color = c
}

func (x *Vertex3D) set(at engine.Vec3, u, v float32, c color.NRGBA) {
	x.Position[0], x.Position[1], x.Position[2] = at.X, at.Y, at.Z
	x.UV[0], x.UV[1] = u, v
	x.Color = c
}

func appendStrip2D(strip []Vertex2D, sections []crossSection) []Vertex2D {
	strip, added := extendStrip(strip, 2*len(sections))
	for i := range added {
		r := &sections[i>>1]
		added[i].set(r.edges[i&1], r.u, float32(i&1), r.color)
	}
	return joinStrip(strip, len(added))
}

func appendStrip3D(strip []Vertex3D, sections []crossSection) []Vertex3D {
	strip, added := extendStrip(strip, 2*len(sections))
	for i := range added {
		r := &sections[i>>1]
		added[i].set(r.edges[i&1], r.u, float32(i&1), r.color)
	}
	return joinStrip(strip, len(added))
}
