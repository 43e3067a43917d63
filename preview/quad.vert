#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 size;
layout(location = 2) in float rotation;
layout(location = 3) in vec4 color;
layout(location = 4) in float frame;

uniform mat4 worldToClip;
// The world directions that appear rightwards and upwards.
uniform vec3 right, up;
// Left, top, right and bottom of each frame.
uniform samplerBuffer regions;

out vec2 texel;
flat out vec4 tint;

void main() {
	vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
	vec2 reach = (corner - 0.5) * size;
	float s = sin(rotation), c = cos(rotation);
	vec3 world = position + right * (c * reach.x - s * reach.y) + up * (s * reach.x + c * reach.y);
	gl_Position = worldToClip * vec4(world, 1);

	vec4 region = texelFetch(regions, int(frame));
	texel = mix(region.xw, region.zy, corner);
	tint = vec4(color.rgb * color.a, color.a);
}
