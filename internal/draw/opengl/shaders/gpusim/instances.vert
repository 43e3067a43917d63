// One particle as a render.Instance, as Simulation.Fill and render/instances.go make it.
out vec3 drawnPosition;
out vec2 drawnSize;
out float drawnRotation;
// The colour, the frames, the axis, and the mix, erosion and glow.
flat out uvec4 drawnRest;

// A gpudata.Moment: the world's origin and scale, its axes, stretch and turn, the moment, the tint, the mirror.
uniform vec4 moment[8];
// A gpudata.Facing: the eye, right, up, back, and the facing's turn.
uniform vec4 facing[5];
uniform uint keys[6];
// The two ends of the tilt, then of the spin axis.
uniform vec3 tumbling[4];
uniform float stretch;
uniform uint lastFrame;

const float NEARLY = 1.0 - 1.0 / 2097152.0;

vec4 unpackBytes(uint bytes) { return vec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }

uint packBytes(vec4 shares) {
	uvec4 bytes = uvec4(clamp(shares, 0.0, 1.0) * 255.0 + 0.5) << uvec4(0, 8, 16, 24);
	return bytes.x | bytes.y | bytes.z | bytes.w;
}

// The frame at an age, the next, and how much of that shows.
vec3 frames(float age) {
	vec4 sequence = texelFetch(tables, SEQUENCES + int(appearance.w >> 16));
	int first = int(sequence.x), count = int(sequence.y), offset = int(appearance.w & 65535u);
	if (count == 0) return vec3(offset, offset, 0);
	float place = max(life.w > 0.0 ? age / life.w : age / life.z * sequence.y, 0.0) / NEARLY, start = float(offset % count);
	if (life.w <= 0.0) place = min(place, sequence.y - 1.0) + start;
	else if (sequence.z != 0.0) place = max(mod(place, sequence.y), 0.0) + start;
	else place = min(place + start, sequence.y - 1.0);
	return vec3(texelFetch(tables, first + int(place) % count).x, texelFetch(tables, first + (int(place) + 1) % count).x, fract(place));
}

vec4 about(vec3 axis, float angle) { return vec4(axis * sin(angle / 2.0), cos(angle / 2.0)); }

// The turn r followed by q.
vec4 after(vec4 q, vec4 r) { return vec4(q.w * r.xyz + r.w * q.xyz + cross(q.xyz, r.xyz), q.w * r.w - dot(q.xyz, r.xyz)); }

vec3 between(int ends, int key) {
	uint spread = appearance.z * 0x9E3779B9u;
	uvec3 samples = uvec3(hash(spread + keys[key]), hash(spread + keys[key + 1]), hash(spread + keys[key + 2]));
	return mix(tumbling[ends], tumbling[ends + 1], vec3(samples >> 8) / 16777216.0);
}

vec4 orientation(float angle) {
	const vec3 Z = vec3(0, 0, 1);
	vec3 angles = between(0, 0), axis = unit(between(2, 3));
	vec4 tilt = after(about(Z, angles.z), after(about(vec3(0, 1, 0), angles.y), about(vec3(1, 0, 0), angles.x)));
	vec4 own = axis == vec3(0) ? after(tilt, about(Z, angle)) : after(about(axis, angle), tilt);
#ifdef TO_CAMERA
	own = after(about(Z, moment[4].w), own);
#endif
	return after(facing[4], own);
}

uint packAxis(vec3 v) {
	float sum = abs(v.x) + abs(v.y) + abs(v.z);
	vec2 p = sum > 0.0 ? v.xy / sum : vec2(0);
	if (v.z < 0.0) p = (1.0 - abs(p.yx)) * (2.0 * step(0.0, p) - 1.0);
	uvec2 halves = uvec2(ivec2(round(p * 32767.0))) & 65535u;
	return halves.x | halves.y << 16;
}

// Turns a quad along its motion on screen, and stretches it by that.
void streak(vec3 motion, float angle) {
	vec3 sight = drawnPosition - facing[0].xyz, back = facing[3].xyz;
	float depth = dot(sight, back);
	if (facing[0].w != 0.0 && depth < 0.0) motion -= sight * (dot(motion, back) / depth);
	// Level with the eye, motion on screen has no bound, and its square must fit a float.
	const float FASTEST = 1e18;
	vec2 seen = vec2(dot(motion, facing[1].xyz), dot(motion, facing[2].xyz));
	seen = mix(clamp(seen, -FASTEST, FASTEST), vec2(0), isnan(seen));
	drawnRotation = angle + (seen == vec2(0) ? 0.0 : atan(-seen.x, seen.y));
	drawnSize.y += (drawnSize.y < 0.0 ? -stretch : stretch) * length(seen);
}

void main() {
	float age = ageNow(), lag = moment[5].w, share = clamp((age - lag) / max(life.z, 1e-30), 0.0, 1.0);
	mat3 toWorld = mat3(moment[1].xyz, moment[2].xyz, moment[3].xyz) * moment[0].w;
	vec4 at = mix(previous, position, moment[5].z), factors = curves(SIZES, share);
	drawnPosition = moment[0].xyz + toWorld * (at.xyz * moment[4].xyz);
	drawnSize = mix(size.xy, size.zw, share) * factors.xy * moment[0].w;
	drawnRotation = at.w + moment[4].w;

	vec4 color = mix(unpackBytes(appearance.x), unpackBytes(appearance.y), share) * curves(COLORS, share) * moment[6];
	color.a *= clamp(opacity * factors.z, 0.0, 1.0);
#ifdef SMOOTH
	if (age < lag * NEARLY) color.a = 0.0;
#endif
#ifdef BLENDS
	vec3 frame = frames(age - lag);
#else
	vec3 frame = vec3(frames(age).xx, 0);
#endif
	uvec2 pair = min(uvec2(frame.xy), lastFrame);
	drawnRest = uvec4(packBytes(color), pair.x | pair.y << 16, 0, packBytes(vec4(frame.z, curves(EFFECTS, share).xy, 0)));

#ifdef ORIENTED
	vec4 turn = orientation(at.w);
	if (moment[7].x != 0.0) turn.yz = -turn.yz;
	drawnRest.z = packAxis(turn.xyz);
	drawnRotation = 2.0 * atan(length(turn.xyz), turn.w);
#endif
#ifdef STREAKS
	// One that its speed curve has stopped keeps its heading.
	float pace = curves(PACES, share).x;
	streak(toWorld * (velocity.xyz * (abs(pace) < 1e-6 ? 1e-6 : pace) * moment[4].xyz), at.w);
#endif
	if (moment[7].x != 0.0) {
		drawnPosition.x = -drawnPosition.x;
		drawnSize.x = -drawnSize.x;
#ifndef ORIENTED
		drawnRotation = -drawnRotation;
#endif
	}

	// The dead keep their places until those before them go, and cover no pixel.
	if (!(age < life.z * NEARLY)) {
		drawnPosition = vec3(0);
		drawnSize = vec2(0);
		drawnRotation = 0.0;
		drawnRest = uvec4(0);
	}
	gl_Position = vec4(0);
}
