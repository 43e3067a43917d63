#version 330 core

layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 fromColor;
layout(location = 3) in vec4 toColor;
layout(location = 4) in float width;

uniform mat4 worldToClip;
// Half the picture's size, in pixels.
uniform vec2 halfSize;

out vec4 tint;
// Pixels from the line's middle.
out float across;
// Pixels from the middle at which nothing is left of the line.
flat out float edge;

// Narrows span, the part of a line to keep, to one side of a plane.
// The ends are a and b inside it.
void keepInside(inout vec2 span, float a, float b) {
	if (a < 0.0 && b < 0.0) span = vec2(1, 0);
	else if (a < 0.0) span.x = max(span.x, a / (a - b));
	else if (b < 0.0) span.y = min(span.y, a / (a - b));
}

void main() {
	vec4 a = worldToClip * vec4(from, 1), b = worldToClip * vec4(to, 1);

	// Cut before widening: an end behind the camera has no place on screen.
	// The sides are cut a little outside the picture, so the cuts do not show.
	vec2 span = vec2(0, 1);
	keepInside(span, a.w + a.z, b.w + b.z);
	for (int axis = 0; axis < 2; axis++) {
		keepInside(span, 1.1 * a.w + a[axis], 1.1 * b.w + b[axis]);
		keepInside(span, 1.1 * a.w - a[axis], 1.1 * b.w - b[axis]);
	}
	vec4 start = mix(a, b, span.x), end = mix(a, b, span.y);
	vec2 along = (end.xy / end.w - start.xy / start.w) * halfSize;

	float t = (gl_VertexID & 1) == 0 ? span.x : span.y;
	vec4 color = mix(fromColor, toColor, t);
	tint = vec4(color.rgb * color.a, color.a);
	edge = width / 2.0 + 0.5;
	across = gl_VertexID < 2 ? -edge : edge;

	gl_Position = vec4(0, 0, 0, 1);
	if (span.x < span.y && length(along) > 1e-3) {
		// Divided here, so that across varies evenly on screen. Mesa's software
		// driver gets `noperspective` wrong in clipped triangles.
		vec4 point = mix(a, b, t);
		gl_Position.xy = point.xy / point.w + normalize(vec2(-along.y, along.x)) * across / halfSize;
	}
}
