package render

import "github.com/fxeditor/fxeditor/engine"

// A simulation gives mirrored particles in the world, with a negative width. These mirror what drawing adds to that.

func isMirrored(b *engine.Buffers, i int) bool { return len(b.Mirrored) > 0 && b.Mirrored[i] }

func mirroredVector(v engine.Vec3) engine.Vec3 { return engine.Vec3{X: -v.X, Y: v.Y, Z: v.Z} }

// mirroredTurn gives the turn as it appears in a mirror across X.
func mirroredTurn(q engine.Orientation) engine.Orientation {
	return engine.Orientation{X: q.X, Y: -q.Y, Z: -q.Z, W: q.W}
}

// mirrored gives the camera that sees a mirrored world as this one sees the world, but for left and right.
func (v *view) mirrored() view {
	return view{mirroredVector(v.eye), mirroredVector(v.right).Scale(-1), mirroredVector(v.up), mirroredVector(v.back), v.perspective}
}

// tumbled gives the turn of a particle that may be mirrored.
func tumbled(tumble *engine.Tumble, serial uint32, angle float32, age float64, life float32, mirrored bool) engine.Orientation {
	if mirrored {
		return mirroredTurn(tumble.AtAge(serial, -angle, age, life))
	}
	return tumble.AtAge(serial, angle, age, life)
}

// handedFacing is facing for a particle that may be mirrored.
func (v *view) handedFacing(style *Style, emitter engine.Orientation, mirrored bool) engine.Orientation {
	if !mirrored {
		return v.facing(style, emitter)
	}
	image := v.mirrored()
	return mirroredTurn(image.facing(style, mirroredTurn(emitter)))
}

// swapEdges puts v = 0 on the other side of a band that faces the view, whichever path has shaped it.
func (s *bandScratch) swapEdges(joints int, fastPath bool) {
	if fastPath {
		for i, offset := range s.offsets[:joints] {
			s.offsets[:joints][i] = offset.Scale(-1)
		}
		return
	}
	for i := range s.sections {
		edges := &s.sections[i].edges
		edges[0], edges[1] = edges[1], edges[0]
	}
}

// mirrorShare gives RowShape's third number, which only distortion needs.
func (e *evaluator) mirrorShare() float32 {
	if e.layers.Distortion.Texture == nil {
		return 0
	}
	e.varied = e.varied || e.mixed
	if e.mirrored {
		return 1
	}
	return 0
}
