layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;

uniform mat4 worldToClip;

void main() {
	gl_Position = worldToClip * vec4(position, 1);
	place = uv;
#ifdef ERODES
	erosion = 1.0 - color.a;
	tint = vec4(color.rgb, 1);
#else
	tint = vec4(color.rgb * color.a, color.a);
#endif
}
