package render

import "image/color"

// An Instance is one particle as drawn. It is 40 bytes, in the machine's byte order, and its layout
// never changes, so a slice of them can be uploaded as it is:
//
//	byte  field      type
//	   0  Position   3 × float32
//	  12  Size       2 × float32
//	  20  Rotation   float32
//	  24  Color      4 × uint8: R, G, B, A
//	  28  Frame      uint16
//	  30  NextFrame  uint16
//	  32  Axis       2 × int16
//	  36  FrameMix   uint8
//	  37  Erosion    uint8
//	  38  Glow       uint8
//	  39             unused
type Instance struct {
	// Position is where the shape's pivot lies, in world space.
	Position [3]float32
	// Size is the width and height, in world units. A negative one mirrors the shape.
	Size [2]float32
	// Rotation is anticlockwise, in radians.
	Rotation float32
	// Color is the tint, with the opacity in A. It is not premultiplied.
	Color color.NRGBA
	// Frame and NextFrame index the batch's regions.
	Frame, NextFrame uint16
	// Axis is what Rotation turns about, in an Oriented batch.
	Axis Axis
	// FrameMix is how much of NextFrame shows; [Material] says what Erosion and Glow do.
	// All three run from 0 to 255 for 0 to 1.
	FrameMix, Erosion, Glow uint8
	_                       uint8
}

// A Vertex2D is a corner of a strip in the XY plane. It is 20 bytes, as fixed as an [Instance]'s:
//
//	byte  field     type
//	   0  Position  2 × float32
//	   8  UV        2 × float32
//	  16  Color     4 × uint8: R, G, B, A
type Vertex2D struct {
	// Position is in world space.
	Position [2]float32
	// UV is the place in the texture, from its top left: u along the band and v across it.
	UV [2]float32
	// Color is the tint, with the opacity in A. It is not premultiplied.
	Color color.NRGBA
}

// A Vertex3D is a corner of a strip. It is 24 bytes, as fixed as an [Instance]'s:
//
//	byte  field     type
//	   0  Position  3 × float32
//	  12  UV        2 × float32
//	  20  Color     4 × uint8: R, G, B, A
type Vertex3D struct {
	// Position is in world space.
	Position [3]float32
	// UV is as in a [Vertex2D].
	UV [2]float32
	// Color is as in a [Vertex2D].
	Color color.NRGBA
}

// A MeshVertex is a corner of a [Mesh]. It is 32 bytes, as fixed as an [Instance]'s:
//
//	byte  field     type
//	   0  Position  3 × float32
//	  12  Normal    3 × float32
//	  24  UV        2 × float32
type MeshVertex struct {
	// Position and Normal are in the mesh's own space.
	Position, Normal [3]float32
	// UV is the place in a frame's region, from its top left. It is clamped to the region.
	UV [2]float32
}
