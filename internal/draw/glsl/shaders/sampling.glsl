// Comes before every particle's vertex and fragment shader, after the defines of its variant and the
// material's stages, which are from internal/draw/material.

// The texture's size at level 0.
uniform vec2 pictureSize;
uniform float lastLevel;
// Multiplies each pixel's result.
uniform vec4 gain;

// The level for a pixel, given how many texels one step across and one step up move.
float levelOf(vec2 x, vec2 y, float last) {
	return min(floor(0.5 * log2(max(max(dot(x, x), dot(y, y)), 1.0)) + 0.5), last);
}

// The same for the material's own texture, with steps in fractions of it.
float levelFor(vec2 acrossStep, vec2 upStep) {
	return levelOf(acrossStep * pictureSize, upStep * pictureSize, lastLevel);
}

vec2 sizeAt(float level) { return vec2(max(ivec2(pictureSize) >> int(level), 1)); }

// The centres of the first and last of texels.Inside.
vec4 boxFor(vec4 region, float level) {
	const float slack = 0.01;
	vec2 size = sizeAt(level);
	vec2 first = clamp(floor(region.xy * size + (1.0 - slack)), vec2(0), size - 1.0);
	vec2 end = clamp(floor(region.zw * size + slack), first + 1.0, size);
	return vec4(first + 0.5, end - 0.5) / size.xyxy;
}

// What a vertex hands to its pixels. A box is a region if LEVEL_PER_PIXEL or LAYERED, and boxFor that if
// not. A place is in the texture or, if LAYERED, on the shape. See maxPassedRows before adding any.
#ifndef STRIP
flat PASSED vec4 box;
#endif
PASSED vec2 place;
#ifdef MIXES
flat PASSED vec4 nextBox;
#ifndef LAYERED
PASSED vec2 nextPlace;
#endif
flat PASSED float frameMix;
#endif
#ifdef LEVEL_PER_QUAD
flat PASSED float level;
#elif !defined(LEVEL_PER_PIXEL)
const float level = 0.0;
#endif
#ifdef CULLS
flat PASSED float winding;
#endif
#if defined(STRIP) || defined(MESH)
smooth PASSED vec4 tint;
#else
flat PASSED vec4 tint;
#endif
#ifdef STRIP
const float erosion = 0.0;
#else
flat PASSED float erosion;
#endif
#if defined(LAYERED) && !defined(STRIP)
flat PASSED float glow;
#else
const float glow = 0.0;
#endif
#if defined(LAYERED) && defined(MESH)
PASSED float facing;
#else
const float facing = 1.0;
#endif
#ifdef DISTANCE
// Along the camera's axis.
PASSED float eyeDistance;
#endif
#ifdef PLANES
// Above the two planes.
PASSED vec2 heights;
#endif
