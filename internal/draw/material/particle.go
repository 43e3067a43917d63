package material

import "github.com/fxeditor/fxeditor/render"

// A Particle is what stages read of an instance. A strip's vertex counts as an instance that has only a Color.
type Particle struct {
	*render.Instance
	Strip bool
}

// A Tint is what a texel is multiplied by, where 1 changes nothing.
type Tint struct{ R, G, B, A float64 }
