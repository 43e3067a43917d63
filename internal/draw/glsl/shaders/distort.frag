// The summed shifts, in heights of the picture.
uniform sampler2D shifts;
// The viewport's corner, and then the pixels that a shift of 1 moves right and up.
uniform vec4 arguments;

void main() {
	vec4 sum = texelFetch(shifts, ivec2(gl_FragCoord.xy - arguments.xy), 0);
#ifdef GL_ES
	sum.xy -= sum.zw; // See layered.frag.
#endif
	vec2 shift = sum.xy * arguments.zw;
	// What does not move keeps all its samples. NaN and infinity move nothing.
	float far = abs(shift.x) + abs(shift.y);
	if (!(far > 0.0 && far < 1e30)) discard;
	result = tap(sourcePlace(gl_FragCoord.xy - shift));
}
