// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

// settings[0] is Shading.
// settings[1] is ErosionSoftness.
uniform highp float settings[2];

vec4 particleTint(vec4 color, float erosion, float glow) {
	vec4 tint = vec4(1.0);
	// premultiply
	float v0 = color.r;
	float v1 = color.a;
	float v2 = onStrip ? 1.0 : v1;
	float v3 = ifErodes ? v2 : v1;
	float v4 = v0 * v3;
	float v5 = color.g;
	float v6 = v5 * v3;
	float v7 = color.b;
	float v8 = v7 * v3;
	tint.r = v4;
	tint.g = v6;
	tint.b = v8;
	tint.a = v1;

	// glow
	float v9 = tint.a;
	float v10 = glow;
	float v11 = 1.0 - v10;
	float v12 = v9 * v11;
	float v13 = layered ? v9 : v12;
	tint.a = v13;
	return tint;
}

vec4 coloredTint(vec4 tint, vec4 color) {
	// vertex colour
	float v0 = tint.r;
	float v1 = color.r;
	float v2 = v0 * v1;
	float v3 = tint.g;
	float v4 = color.g;
	float v5 = v3 * v4;
	float v6 = tint.b;
	float v7 = color.b;
	float v8 = v6 * v7;
	float v9 = tint.a;
	float v10 = color.a;
	float v11 = v9 * v10;
	tint.r = v2;
	tint.g = v5;
	tint.b = v8;
	tint.a = v11;
	return tint;
}

vec4 vertexTint(vec4 tint, float facing) {
	// shading
	float v0 = tint.r;
	float v1 = settings[0];
	float v2 = facing;
	float v3 = abs(v2);
	float v4 = 1.0 - v3;
	float v5 = v1 * v4;
	float v6 = 1.0 - v5;
	float v7 = v0 * v6;
	float v8 = tint.g;
	float v9 = v8 * v6;
	float v10 = tint.b;
	float v11 = v10 * v6;
	tint.r = v7;
	tint.g = v9;
	tint.b = v11;
	return tint;
}

vec4 mixFrames(vec4 texel, vec4 next, float frameMix) {
	// frame mix
	texel = mix(texel, next, frameMix);
	return texel;
}

vec4 pixelColor(vec4 texel, vec4 tint, float erosion) {
	// erosion
	if (ifErodes) {
		float v0 = texel.a;
		float v1 = tint.a;
		float v2 = 1.0 - v1;
		float v3 = erosion;
		float v4 = onStrip ? v2 : v3;
		if (v0 <= v4) return vec4(0.0);
		if (v0 <= 0.0) return vec4(0.0);
		float v5 = tint.r;
		float v6 = v0 - v4;
		float v7 = settings[1];
		float v8 = 1.0 / v7;
		float v9 = v6 * v8;
		float v10 = clamp(v9, 0.0, 1.0);
		float v11 = v10 / v0;
		float v12 = v5 * v11;
		float v13 = tint.g;
		float v14 = v13 * v11;
		float v15 = tint.b;
		float v16 = v15 * v11;
		float v17 = onStrip ? 1.0 : v1;
		float v18 = v17 * v11;
		tint.r = v12;
		tint.g = v14;
		tint.b = v16;
		tint.a = v18;
	}

	// tint
	float v19 = texel.r;
	float v20 = tint.r;
	float v21 = v19 * v20;
	float v22 = texel.g;
	float v23 = tint.g;
	float v24 = v22 * v23;
	float v25 = texel.b;
	float v26 = tint.b;
	float v27 = v25 * v26;
	float v28 = texel.a;
	float v29 = tint.a;
	float v30 = v28 * v29;
	texel.r = v21;
	texel.g = v24;
	texel.b = v27;
	texel.a = v30;
	return texel;
}
