package render

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// Most bands face the camera and have no turn sharp enough to fold, or to overlap on its inside.
// This fast path writes their vertices straight from the joints, without building cross-sections.

// fastPathOffsets gives the vector from each joint to its edge at v = 0, as mitre would. It returns
// false if a turn is too sharp for the fast path.
func (v *view) fastPathOffsets(offsets []engine.Vec3, joints []joint) bool {
	offsets = offsets[:len(joints)]
	// The roots and divisions have a loop of their own, in which none waits for another.
	heading := v.right
	for i := range len(joints) - 1 {
		from := joints[i].at
		across := joints[i+1].at.Sub(from).Cross(v.sight(from))
		if square := across.Dot(across); hasDirection(square) {
			heading = across.Scale(1 / exact.Sqrt(square))
		}
		offsets[i] = heading
	}
	offsets[len(joints)-1] = heading

	before := offsets[0]
	offsets[0] = before.Scale(joints[0].half)
	for i := 1; i < len(joints); i++ {
		after := offsets[i]
		cos := before.Dot(after)
		if !(cos >= mitreLimit) {
			return false
		}
		j := &joints[i]
		offset := before.Add(after).Scale(1 / (1 + cos)).Scale(j.half)
		offsets[i] = offset
		forward := v.sight(j.at).Cross(before)
		last := joints[i-1].at
		lastOffset := offsets[i-1]
		if j.at.Add(offset).Sub(last.Add(lastOffset)).Dot(forward) < 0 || j.at.Sub(offset).Sub(last.Sub(lastOffset)).Dot(forward) < 0 {
			return false
		}
		before = after
	}
	return true
}

func appendFastPath2D(strip []Vertex2D, joints []joint, offsets []engine.Vec3) []Vertex2D {
	strip, added := extendStrip(strip, 2*len(joints))
	for i, offset := range offsets[:len(joints)] {
		j := &joints[i]
		pair := (*[2]Vertex2D)(added[2*i:])
		pair[0].set(j.at.Add(offset), j.tile, 0, j.tint)
		pair[1].set(j.at.Sub(offset), j.tile, 1, j.tint)
	}
	return joinStrip(strip, len(added))
}

func appendFastPath3D(strip []Vertex3D, joints []joint, offsets []engine.Vec3) []Vertex3D {
	strip, added := extendStrip(strip, 2*len(joints))
	for i, offset := range offsets[:len(joints)] {
		j := &joints[i]
		pair := (*[2]Vertex3D)(added[2*i:])
		pair[0].set(j.at.Add(offset), j.tile, 0, j.tint)
		pair[1].set(j.at.Sub(offset), j.tile, 1, j.tint)
	}
	return joinStrip(strip, len(added))
}
