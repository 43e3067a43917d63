package render

// A Material says how a batch's pixels are coloured. In this order:
//
//  1. The texture is sampled, and mixed with the next frame. A sample keeps to the centres of the
//     texels that lie wholly inside the frame's region, so that no frame bleeds into another.
//  2. If it Erodes, the sample's alpha a becomes clamp((a − erosion) / ErosionSoftness, 0, 1),
//     and its colour keeps its hue. Where a is 0 nothing is drawn.
//  3. That is multiplied by the premultiplied colour of the instance or vertex.
//  4. On a mesh, red, green and blue are multiplied by 1 − Shading·(1 − |n|), where n is the
//     part of the vertex's turned normal that lies along the camera's back axis.
//  5. Alpha is multiplied by 1 − Glow, and the result is blended.
//
// On a strip that erodes, the erosion is 1 less the vertex's alpha, and the colour counts as opaque.
//
// [Layers] add further stages to these.
type Material struct {
	// Texture is never nil in a Batch. In a Style, nil is solid white.
	Texture *Texture
	// Blend is how the result meets what is already drawn.
	Blend Blend
	// Nearest samples whole texels, for pixel art; else four are mixed.
	Nearest bool
	// MaxLevel is the last [Texture.Level] that may be used. Where one pixel spans at most
	// s texels, the one sampled is min(round(log2 s), MaxLevel).
	MaxLevel int
	// Repeats wraps a strip's texture along its length; else it is clamped.
	Repeats bool
	// Erodes lets erosion eat the texture away.
	Erodes bool
	// ErosionSoftness is how wide the eaten edge is, in alpha. It is above 0 in a Batch that Erodes.
	ErosionSoftness float32
	// CullsBackFaces leaves out a mesh's triangles that run clockwise on screen. A mirrored instance is
	// judged as though it were not.
	CullsBackFaces bool
	// Shading is how much darker a mesh is where it is seen edge on, from 0 to 1.
	Shading float32
	// DepthTested hides the pixels that lie behind a solid of the same frame. A solid is what a batch
	// with BlendOpaque and DepthTested draws. Pixels at a solid's own depth are drawn.
	DepthTested bool
	// Layers are the further stages. Nil is none, and is quicker to draw.
	Layers *Layers
	// GradientTexels, if set, stand in for those of the Layers' GradientMap, if that is 256 wide. Unlike a
	// texture's, they may change from one frame to the next.
	GradientTexels *GradientTexels
}

// GradientTexels are the premultiplied red, green, blue and alpha of each texel of a gradient map.
type GradientTexels [4 * 256]uint8

// Blend says how a premultiplied source colour s meets what is already drawn, d. On a picture that
// stops at white, s does so before it is blended.
type Blend uint8

const (
	// BlendAlpha gives s + d·(1 − s.a).
	BlendAlpha Blend = iota
	// BlendAdditive gives s + d and leaves d's alpha alone: light covers nothing.
	BlendAdditive
	// BlendMultiply gives s·d + d·(1 − s.a) and leaves d's alpha alone.
	BlendMultiply
	// BlendScreen gives s + d·(1 − s) and leaves d's alpha alone.
	BlendScreen
	// BlendSubtract gives d − s and leaves d's alpha alone.
	BlendSubtract
	// BlendOpaque gives s / s.a. It draws nothing where s.a is 0, or is under the [Layers]' Cutout.
	BlendOpaque
)
