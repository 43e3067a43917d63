#version 330 core

uniform sampler2D picture;

in vec2 texel;
flat in vec4 tint;
out vec4 premultiplied;

void main() {
	premultiplied = texture(picture, texel) * tint;
}
