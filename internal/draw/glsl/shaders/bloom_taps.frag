// One pass of internal/draw/bloom, down or up.

// The taps' spread, their weight, and the weight of what is already drawn, which blending applies.
uniform vec4 arguments;

void main() {
	vec2 middle = sourcePlace(gl_FragCoord.xy), rising = arguments.xx, falling = rising * vec2(1, -1);
	vec4 sum = tap(middle - rising) + tap(middle + rising) + tap(middle - falling) + tap(middle + falling);
	result = vec4(sum.rgb * (arguments.y / 4.0), arguments.z);
}
