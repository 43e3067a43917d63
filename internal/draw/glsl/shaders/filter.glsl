// Comes before each filter's fragment shader. Places are in texels.

uniform sampler2D source;
// The part of the source that may be read: its least corner, and its greatest.
uniform vec4 within;
// Takes a pixel to its place in the source: a scale, and then an offset.
uniform vec4 toSource;

out vec4 result;

vec2 sourcePlace(vec2 pixel) { return pixel * toSource.xy + toSource.zw; }

vec4 tap(vec2 place) {
	return textureLod(source, clamp(place, within.xy + 0.5, within.zw - 0.5) / vec2(textureSize(source, 0)), 0.0);
}
