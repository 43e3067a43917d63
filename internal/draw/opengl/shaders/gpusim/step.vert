// One step of one particle, as package engine's integrator takes it.
out vec4 nextPosition, nextVelocity, nextPrevious, nextAcceleration, nextLife, nextSize;
flat out uvec4 nextAppearance;
out float nextOpacity;

uniform vec3 gravity;
// A gpudata.Step's Shift, Stretch and PushStretch.
uniform vec3 shift, spread, pushSpread;
uniform float dt, airDrag;
uniform int forceCount;
// Nine to each gpudata.Force.
uniform vec4 forces[9 * MAX_FORCES];
const int WIND = 0, VORTEX = 1, TURBULENCE = 2, INVERSE_SQUARE = 3, CONSTANT = 4;

#ifdef FLAT
const vec3 PLANE = vec3(1, 1, 0);
#else
const vec3 PLANE = vec3(1);
#endif

const float TURN = 6.28318531;
const uvec3 STRIDES = uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);

// The three potentials at a corner of the lattice.
vec3 corner(uint key) { return vec3(uvec3(hash(key)) >> uvec3(0, 10, 20) & 1023u); }

vec3 curl(vec3 place, uint key) {
	place = clamp(place, -1073741824.0, 1073741824.0);
	vec3 whole = floor(place), x = place - whole, s = x * x * (3.0 - 2.0 * x), rate = 6.0 * x * (1.0 - x);
	uvec3 cell = uvec3(ivec3(whole)) * STRIDES;
	key += cell.x + cell.y + cell.z;
	vec3 rise[4], value[4];
	for (int edge = 0; edge < 4; edge++) {
		uint start = key + uint(edge & 1) * STRIDES.y + uint(edge >> 1) * STRIDES.z;
		vec3 low = corner(start);
		rise[edge] = corner(start + STRIDES.x) - low;
		value[edge] = low + rise[edge] * s.x;
	}
	vec3 dx = rate.x * mix(mix(rise[0], rise[1], s.y), mix(rise[2], rise[3], s.y), s.z);
	vec3 dy = rate.y * mix(value[1] - value[0], value[3] - value[2], s.z);
	vec3 dz = rate.z * mix(value[2] - value[0], value[3] - value[1], s.y);
#ifdef FLAT
	return vec3(dy.z, -dx.z, 0);
#else
	return vec3(dy.z - dz.y, dz.x - dx.z, dx.y - dy.x);
#endif
}

float fade(float away, float reach, float core) {
	return away < reach ? smoothstep(0.0, 1.0, (1.0 - away / reach) / max(1.0 - core, 1e-12)) : 0.0;
}

float weightIn(vec4 volume, vec4 reach, vec3 p) {
	if (volume.w == 0.0) return 1.0;
	vec3 r = abs(p - volume.xyz) * PLANE;
	if (volume.w == 1.0) return fade(length(r), reach.x, reach.w);
	return fade(2.0 * r.x, reach.x, reach.w) * fade(2.0 * r.y, reach.y, reach.w) * mix(1.0, fade(2.0 * r.z, reach.z, reach.w), PLANE.z);
}

// The direction in which a particle at rest leaves a centre, as package engine samples it.
vec3 wayOut(uint key) {
	vec2 samples = vec2(uvec2(hash(appearance.z * 0x9E3779B9u + key), hash(~appearance.z * 0x9E3779B9u + key)) >> 8) / 16777216.0;
	float angle = TURN * samples.x, y = 2.0 * samples.y - 1.0;
#ifdef FLAT
	return vec3(cos(angle), sin(angle), 0);
#else
	return vec3(cos(angle), 0, -sin(angle)) * sqrt(1.0 - y * y) + vec3(0, y, 0);
#endif
}

// grip is the share of the velocity that winds may still take in this step.
vec3 push(int f, inout float grip) {
	vec4 anchor = forces[f], point = forces[f + 6], axis = forces[f + 7], other = forces[f + 8];
	mat3 axes = mat3(forces[f + 1].xyz, forces[f + 2].xyz, forces[f + 3].xyz);
	vec3 p = ((position.xyz + shift) * spread - anchor.xyz) * axes / anchor.w * PLANE, r = p - point.xyz, a;
	float weight = weightIn(forces[f + 4], forces[f + 5], p), strength = point.w;
	int kind = int(other.x);
	uint key = uint(other.y) << 16 | uint(other.z);
	vec3 along = kind == VORTEX ? cross(axis.xyz, r) : r, heading = unit(along);
	float rounding = 5e-7 * (length(anchor.xyz) / anchor.w + length(point.xyz));
	if (velocity.xyz == vec3(0) && length(along) <= rounding) {
		if (kind == VORTEX) heading = unit(cross(axis.xyz, wayOut(key)));
		else if (strength > 0.0) heading = wayOut(key);
	}
	if (kind == WIND) {
		float wanted = strength * dt;
		if (wanted > grip) strength = grip / dt;
		grip -= min(wanted, grip) * weight;
		a = point.xyz - velocity.xyz * pushSpread * axes / anchor.w;
	} else if (kind == VORTEX) {
		a = heading / max(length(along), axis.w);
	} else if (kind == TURBULENCE) {
		a = curl(p * axis.w + point.xyz, key);
	} else if (kind == INVERSE_SQUARE) {
		float held = max(length(r), axis.w);
		a = heading / (held * held);
	} else {
		a = heading * (kind == CONSTANT ? 1.0 : clamp(1.0 - length(r) / axis.w, 0.0, 1.0));
	}
	return axes * (a * PLANE * (strength * weight * anchor.w)) / pushSpread;
}

void main() {
	vec3 pull = acceleration.xyz;
	float grip = 1.0;
	for (int i = 0; i < forceCount; i++) pull += push(9 * i, grip);
	// Speed, spin and drag, midway through the step.
	vec4 pace = curves(PACES, (ageNow() - dt / 2.0) / max(life.z, 1e-30));
	float damping = exp(-(acceleration.w * max(pace.z, 0.0) + airDrag) * dt);
	nextVelocity = vec4((velocity.xyz + (pull + gravity) * dt) * damping * PLANE, velocity.w);
	// Drag must not round a velocity away: a streak at rest faces along what is left.
	if (dot(nextVelocity.xyz, nextVelocity.xyz) < 1e-20) nextVelocity.xyz = unit(velocity.xyz) * 1e-10;
	// An old particle drops its whole turns, as in package engine, to keep its angle precise.
	nextPrevious = position + vec4(shift, 0);
	if (ageNow() > 60.0 && velocity.w != 0.0) nextPrevious.w -= TURN * round(position.w / TURN);
	nextPosition = nextPrevious + nextVelocity * pace.xxxy * dt;
	nextAcceleration = acceleration;
	nextLife = life;
	nextSize = size;
	nextAppearance = appearance;
	nextOpacity = opacity;
	gl_Position = vec4(0);
}
