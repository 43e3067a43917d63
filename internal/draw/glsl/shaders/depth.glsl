// What hides a pixel, and how near it is to the scene. Distances are along the camera's axis.

// The viewport's corner in the framebuffer that is drawn in.
uniform vec2 corner;

#ifdef SCENE_DEPTH
uniform highp sampler2D sceneDepth;
// Takes a pixel to its place in sceneDepth: a scale, and then an offset.
uniform vec4 toSceneDepth;
// A depth d lies at a distance of (x·d + y) / (z·d + w).
uniform vec4 depthToDistance;

// How much farther the scene is than the pixel.
float sceneGap() {
	float depth = min(textureLod(sceneDepth, (gl_FragCoord.xy - corner) * toSceneDepth.xy + toSceneDepth.zw, 0.0).r, 1e30);
	vec2 ratio = depthToDistance.xz * depth + depthToDistance.yw;
	return ratio.x / max(ratio.y, 1e-20) - eyeDistance;
}
#elif defined(PLANES)
float sceneGap() { return min(heights.x, heights.y); }
#else
float sceneGap() { return 1e30; }
#endif

#ifdef GL_ES
// Many devices cannot blend 32-bit floats, so the least distance is found by a depth test. These two take
// any distance to a depth under 1 and back, in the same order, at the cost of its last two bits.
float depthOfSolid(float distance) {
	uint bits = floatBitsToUint(clamp(distance, -1e30, 1e30));
	return uintBitsToFloat((bits >= 0x80000000u ? ~bits : bits | 0x80000000u) >> 2);
}

float distanceOfSolid(float depth) {
	uint bits = floatBitsToUint(depth) << 2;
	return uintBitsToFloat(bits >= 0x80000000u ? bits & 0x7fffffffu : ~bits);
}
#else
float distanceOfSolid(float stored) { return stored; }
#endif

#ifdef BEHIND_SOLIDS
// The least distance of any solid.
uniform highp sampler2D solids;
#ifdef UNDERLAY
uniform vec2 halfSize;

// The farthest of a pixel and those about it, one of which has the solid that any of its samples shows.
float solidAt(ivec2 pixel) {
	float farthest = -1e30;
	for (int i = 0; i < 9; i++) {
		ivec2 at = clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), ivec2(2.0 * halfSize) - 1);
		farthest = max(farthest, distanceOfSolid(texelFetch(solids, at, 0).r));
	}
	return farthest + fwidth(eyeDistance);
}
#else
float solidAt(ivec2 pixel) { return distanceOfSolid(texelFetch(solids, pixel, 0).r); }
#endif

bool isBehindSolid() {
	// For rounding, and for vertices that another framebuffer snaps to another grid.
	float slack = 4e-6 * abs(eyeDistance) + fwidth(eyeDistance) / 64.0;
	return eyeDistance - slack > solidAt(ivec2(gl_FragCoord.xy - corner));
}
#endif

// Ends a pixel that is not seen, and else gives sceneGap. Take derivatives before this.
float discardIfHidden() {
#ifdef BEHIND_SOLIDS
	if (isBehindSolid()) discard;
#endif
#ifdef CULLS
	// Not OpenGL's own culling, which cannot tell a mirrored instance from the rest of its draw.
	if (gl_FrontFacing != (winding > 0.0)) discard;
#endif
	float gap = sceneGap();
#ifdef SCENE_DEPTH
	if (gap < 0.0) discard;
#endif
	return gap;
}
