// What the vertex shaders of instances and strips share.

uniform mat4 worldToClip;
// Gives a point's distance along the camera's axis.
uniform vec4 worldToDistance;

#ifdef DISTANCE
// A solid must cover the same pixels in each of its passes.
invariant gl_Position;
#endif

// Passes on all that follows from a vertex's place in the world, and from its record.
void emit(vec3 world) {
	gl_Position = worldToClip * vec4(world, 1);
#ifdef DISTANCE
	eyeDistance = dot(worldToDistance, vec4(world, 1));
#endif
#ifdef PLANES
	// An unused plane is so far below that interpolating its height could overflow.
	heights = min(vec4(world, 1) * mat2x4(rowOf(ROW_PLANE_1), rowOf(ROW_PLANE_2)), 1e12);
#endif
	passRows();
}
