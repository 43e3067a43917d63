// The hooks that layeredColor calls. See internal/draw/material.

uniform sampler2D picture, gradientMap;
uniform sampler2D flowLayer, detailLayer, maskLayer, erosionLayer, distortionLayer;
// For each layer by its row: how many texels lie across and down the shape, and the last level.
uniform vec3 layerTexels[LAYER_COUNT];
// The most that red, green and blue may be.
uniform float ceiling;

out vec4 result;

// How far one step across and one step up move on the shape.
vec2 acrossStep, upStep;

vec4 sampleAsLayer(sampler2D image, int layer, vec2 at) {
	vec3 texels = layerTexels[layer];
	return textureLod(image, at, levelOf(acrossStep * texels.xy, upStep * texels.xy, texels.z));
}

vec4 sampleLayer(int layer, vec2 at) {
	if (layer == ROW_FLOW) return sampleAsLayer(flowLayer, layer, at);
	if (layer == ROW_DETAIL) return sampleAsLayer(detailLayer, layer, at);
	if (layer == ROW_MASK) return sampleAsLayer(maskLayer, layer, at);
	if (layer == ROW_EROSION) return sampleAsLayer(erosionLayer, layer, at);
	return sampleAsLayer(distortionLayer, layer, at);
}

vec4 sampleGradient(float brightness) {
	vec2 size = vec2(textureSize(gradientMap, 0));
	return textureLod(gradientMap, vec2(brightness * (size.x - 1.0) + 0.5, 0.5) / size, 0.0);
}

#ifdef IN_REGION
// A sampler can wrap only at the texture's own edges.
float wrapped(float at, int wrap) {
	if (wrap == WRAP_REPEAT) return fract(at);
	if (wrap == WRAP_MIRROR) return 1.0 - abs(2.0 * fract(0.5 * at) - 1.0);
	return at;
}

vec4 sampleRegion(vec4 region, vec2 at, float level) {
	vec4 limits = boxFor(region, level);
	at = mix(region.xy, region.zw, at);
	vec2 near = clamp(at, limits.xy, limits.zw);
	vec4 texel = textureLod(picture, near, level);
#ifdef MIXES_SEAMS
	vec2 far = mix(limits.xy, limits.zw, lessThan(at, near));
	vec2 share = min(abs(at - near) * sizeAt(level), 0.5) * vec2(WRAP_U == WRAP_REPEAT, WRAP_V == WRAP_REPEAT);
	if (share != vec2(0)) {
		texel = mix(
			mix(texel, textureLod(picture, vec2(far.x, near.y), level), share.x),
			mix(textureLod(picture, vec2(near.x, far.y), level), textureLod(picture, far, level), share.x), share.y);
	}
#endif
	return texel;
}

vec4 sampleMain(vec2 at) {
	vec2 texels = layerTexels[ROW_MAIN].xy * (box.zw - box.xy);
	float level = levelOf(acrossStep * texels, upStep * texels, lastLevel);
	at = vec2(wrapped(at.x, WRAP_U), wrapped(at.y, WRAP_V));
	vec4 texel = sampleRegion(box, at, level);
#ifdef MIXES
	texel = mixFrames(texel, sampleRegion(nextBox, at, level), frameMix);
#endif
	return texel;
}
#else
vec4 sampleMain(vec2 at) { return sampleAsLayer(picture, ROW_MAIN, at); }
#endif

void main() {
	acrossStep = dFdx(place);
	upStep = dFdy(place);
	float gap = discardIfHidden();
	vec2 shift;
	vec4 color = layeredColor(place, tint, erosion, glow, facing, gap, shift);
#ifdef OPAQUE
	if (color.a == 0.0) discard;
#endif

#if defined(GIVES_SHIFT) && defined(GL_ES)
	// The target may hold nothing below 0, so each sign is summed apart.
	result = max(vec4(shift, -shift), 0.0) * gain;
#elif defined(GIVES_SHIFT)
	result = vec4(shift, 0, 0);
#elif defined(GIVES_DISTANCE) && defined(GL_ES)
	gl_FragDepth = depthOfSolid(eyeDistance);
	result = vec4(0);
#elif defined(GIVES_DISTANCE)
	result = vec4(eyeDistance);
#else
	result = vec4(min(color.rgb, ceiling), color.a) * gain;
#endif
}
