// Package material is what the renderers share of a [render.Material]'s arithmetic. Each stage is
// described once, in gen/stages. From that, go generate writes
//
//	stages.glsl, layers.glsl, displace.glsl  for OpenGL, in what GLSL 3.3 and ES 3.0 have in common
//	stages.kage, layers.kage                 for Ebitengine
//	stages.go, layers.go                     the shaders' settings and variants, and the tints that Go computes
//	render/raster/stages.go                  the software renderer's loops for a plain material
//
// The software renderer's kernels for the layers come from the same description, by go generate in
// render/raster/internal/shade.
//
// Sampling textures, depth and blending are left to each renderer.
//
// # Every material
//
// The tint at a vertex is particleTint, then coloredTint if the vertex has a colour, then vertexTint on a
// mesh. Go has the same three. They follow the batch's [Variant] and [Settings].
//
// A pixel of a material that [IsPlain] is pixelColor of its texel.
//
// # Layered materials
//
// A pixel of any other material is layeredColor, which follows the batch's [LayerVariant] and
// [LayerSettings]. The variant's conditions are constants in its text, so what is off costs nothing.
//
//	vec4 layeredColor(vec2 uv, vec4 tint, float erosion, float glow, float facing, float sceneDistance, out vec2 shift)
//
//	uv             the place on the shape, not in the frame's region
//	tint           as above, interpolated. For these materials particleTint leaves the glow out
//	erosion, glow  the instance's, from 0 to 1. They are 0 on a strip
//	facing         n·v, interpolated. Only fresnel reads it
//	sceneDistance  the distance to the scene's depth or to the planes. Only Soft reads it
//	shift          the distortion, in heights of the picture, right and up
//
// The result is premultiplied, never negative, and may pass 1 in all but alpha. With BlendOpaque it is
// already divided and cut out: its alpha is 1, or it is all zeros and the renderer discards the pixel.
//
// The renderer defines four hooks, before or after that text. Each must exist, though it may give zeros
// where the variant does not call it. Their whole arguments are constants, and no call depends on the
// pixel, so they may take derivatives.
//
//	vec4 sampleMain(vec2 place)              the material's own texture: both frames, through mixFrames
//	vec4 sampleLayer(int layer, vec2 place)  one of [PixelLayers], by its render.RowID
//	vec4 sampleGradient(float brightness)    the gradient map, from 0 to 1
//	vec4 rowOf(int id)                       one of [LayerVariant.Rows], by its render.RowID
//
// A place is not yet wrapped, and runs from 0 to 1 across the texture, or for sampleMain the region. The
// hook wraps it, chooses the level and filters, as [LayerOf] and render.Layer say.
//
// Kage has no global variables. There layeredColor and each hook first take "state mat4", sixteen numbers
// of the renderer's own that are only passed on, and layeredColor returns the colour and the shift.
//
// A vertex shader may call "float displacement(vec2 uv)", which gives how far a vertex moves along its
// normal. It needs sampleLayer for RowDisplace, at level 0, and rowOf for RowDisplace and RowAmounts.
package material

//go:generate go run ./gen
