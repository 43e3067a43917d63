// The threshold and the first reduction of internal/draw/bloom, in one pass to spare a full-size target.

// The threshold, and the most that a channel counts for.
uniform vec4 arguments;

vec3 excess(vec2 place) {
	vec2 inside = clamp(place, within.xy + 0.5, within.zw - 0.5);
	vec3 light = texelFetch(source, ivec2(inside), 0).rgb;
	// Not clamp, which may keep a NaN.
	light = min(mix(vec3(0), light, greaterThan(light, vec3(0))), arguments.y);
	float brightness = max(max(light.r, light.g), light.b);
	return light * (inside == place ? max(brightness - arguments.x, 0.0) / max(brightness, 1e-6) : 0.0);
}

vec3 row(vec2 middle) {
	return excess(middle - vec2(1.5, 0)) + excess(middle + vec2(1.5, 0)) +
		3.0 * (excess(middle - vec2(0.5, 0)) + excess(middle + vec2(0.5, 0)));
}

void main() {
	vec2 middle = sourcePlace(gl_FragCoord.xy);
	vec3 sum = row(middle - vec2(0, 1.5)) + row(middle + vec2(0, 1.5)) +
		3.0 * (row(middle - vec2(0, 0.5)) + row(middle + vec2(0, 0.5)));
	result = vec4(sum / 64.0, 0);
}
