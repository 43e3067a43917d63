#version 330 core

in vec4 tint;
in float across;
flat in float edge;
out vec4 premultiplied;

void main() {
	premultiplied = tint * clamp(edge - abs(across), 0.0, 1.0);
}
