// A gpudata.Particle.
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 velocity;
layout(location = 2) in vec4 previous;
layout(location = 3) in vec4 acceleration;
layout(location = 4) in vec4 life;
layout(location = 5) in vec4 size;
layout(location = 6) in uvec4 appearance;
layout(location = 7) in float opacity;

// The curves, a row of CELLS + 1 texels for each four, and then the frame sequences.
uniform samplerBuffer tables;
const int SIZES = 0, COLORS = 1, PACES = 2, EFFECTS = 3, SEQUENCES = 4 * (CELLS + 1);
// The clock, in a high and a low part.
uniform vec2 now;

vec4 curves(int row, float share) {
	float place = clamp(share, 0.0, 1.0) * float(CELLS);
	int cell = min(int(place), CELLS - 1), first = row * (CELLS + 1) + cell;
	return mix(texelFetch(tables, first), texelFetch(tables, first + 1), place - float(cell));
}

float ageNow() {
	// The max keeps a compiler from adding the parts in another order, which would lose the low ones.
	vec2 parts = max(now - life.xy, -1e30);
	return parts.x + parts.y;
}

uint hash(uint x) {
	x = (x ^ x >> 16) * 0x7feb352du;
	x = (x ^ x >> 15) * 0x846ca68bu;
	return x ^ x >> 16;
}

vec3 unit(vec3 v) {
	float size = length(v);
	return size > 0.0 ? v / size : vec3(0);
}
