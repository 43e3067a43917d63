uniform sampler2D picture;

out vec4 premultiplied;

vec4 sampleWithin(vec4 limits, vec2 at, float level) {
#ifdef LEVEL_PER_PIXEL
	limits = boxFor(limits, level);
#endif
	return textureLod(picture, clamp(at, limits.xy, limits.zw), level);
}

void main() {
#ifdef LEVEL_PER_PIXEL
	float level = levelFor(dFdx(place), dFdy(place));
#endif
	discardIfHidden();

#ifdef STRIP
	vec4 texel = textureLod(picture, place, level); // The sampler wraps or clamps.
#else
	vec4 texel = sampleWithin(box, place, level);
#endif
#ifdef MIXES
	texel = mixFrames(texel, sampleWithin(nextBox, nextPlace, level), frameMix);
#endif
	premultiplied = pixelColor(texel, tint, erosion) * gain;
}
