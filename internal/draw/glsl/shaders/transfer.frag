// Effects are blended as sRGB values. For a linear target they are drawn on an encoded copy, which is then decoded.
// Past white both curves are straight, so that a game's own bloom gets the light that the material gave.

vec4 encoded(vec4 color) {
	vec3 c = clamp(color.rgb, 0.0, 1.0);
	vec3 curve = mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 12.92 * c, lessThan(c, vec3(0.0031308)));
	return vec4(curve + max(color.rgb - 1.0, 0.0), color.a);
}

#ifdef DECODES
// What the copy was made from.
uniform sampler2D original;
// The share of a value that the copy may have lost to rounding, and then the amount besides.
uniform vec4 arguments;

vec4 decoded(vec4 color) {
	vec3 c = clamp(color.rgb, 0.0, 1.0);
	vec3 curve = mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045)));
	return vec4(curve + max(color.rgb - 1.0, 0.0), color.a);
}
#endif

void main() {
	ivec2 texel = ivec2(sourcePlace(gl_FragCoord.xy));
	vec4 color = texelFetch(source, texel, 0);
#ifdef DECODES
	// What was not drawn on keeps its exact value, and all its samples.
	vec4 before = encoded(texelFetch(original, texel, 0));
	if (all(lessThanEqual(abs(color - before), abs(before) * arguments.x + arguments.y))) discard;
	result = decoded(color);
#else
	result = encoded(color);
#endif
}
