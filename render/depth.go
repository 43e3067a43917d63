package render

import "image"

// A DepthMap says how far away a game's own scene is. It hides the particles behind it, and soft ones
// fade before it. It is stretched over the picture, without mixing.
type DepthMap struct {
	// Size is its width and height.
	Size image.Point
	// Distances are along the camera's axis, in world units, row by row from the top left. Where there is
	// nothing they are +Inf.
	Distances []float32
}
