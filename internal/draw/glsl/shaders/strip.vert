layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;

void main() {
	emit(position);
	place = uv;
	tint = particleTint(color, 0.0, 0.0);
}
