layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;

uniform mat4 worldToClip;

void main() {
	gl_Position = worldToClip * vec4(position, 1);
	place = uv;
	tint = particleTint(color, 0.0, 0.0);
}
