layout(location = 0) in vec3 position;
layout(location = 1) in vec2 size;
layout(location = 2) in float rotation;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 frames;
layout(location = 5) in vec2 packedAxis;
layout(location = 6) in vec3 mixErosionGlow;
#ifdef MESH
layout(location = 7) in vec3 point;
layout(location = 8) in vec3 normal;
layout(location = 9) in vec2 uv;
#endif
#ifdef COLORED
layout(location = 10) in vec4 ownColor;
#endif

// Where the camera is, with a w of 1. Without perspective it is the back axis, with a w of 0.
uniform vec4 eye;
// The camera's right, up and back.
uniform mat3 cameraAxes;
// Half the viewport's size, in pixels.
uniform vec2 halfSize;
uniform vec3 pivot;
// -1 if OpenGL takes what is clockwise in the finished picture for a front face, else 1.
uniform float frontWinding;
// Left, top, right and bottom of each frame. If TRIMS, each is followed by its trim at each level.
#ifdef GL_ES
// There are no buffer textures, so they lie end to end in lines of TABLE_WIDTH texels.
uniform sampler2D regions;
vec4 regionAt(int at) { return texelFetch(regions, ivec2(at % TABLE_WIDTH, at / TABLE_WIDTH), 0); }
#else
uniform samplerBuffer regions;
vec4 regionAt(int at) { return texelFetch(regions, at); }
#endif

// The shape's axes in the world.
mat3 turn() {
	float s = sin(rotation), c = cos(rotation);
#ifdef ORIENTED
	vec3 a = vec3(packedAxis / 32767.0, 0);
	a.z = 1.0 - abs(a.x) - abs(a.y);
	if (a.z < 0.0) a.xy = (1.0 - abs(a.yx)) * (2.0 * step(0.0, a.xy) - 1.0);
	a = normalize(a);
	return mat3(c) + (1.0 - c) * outerProduct(a, a) + s * mat3(0, a.z, -a.y, -a.z, 0, a.x, a.y, -a.x, 0);
#else
	return cameraAxes * mat3(c, s, 0, -s, c, 0, 0, 0, 1);
#endif
}

#ifdef LEVEL_PER_QUAD
// One level serves a quad that is not foreshortened. The sides are in the world.
float quadLevel(vec3 width, vec3 height, vec4 region) {
	vec2 toPixels = halfSize / (worldToClip * vec4(position, 1)).w;
	vec2 u = (mat3(worldToClip) * width).xy * toPixels, v = (mat3(worldToClip) * height).xy * toPixels;
	vec2 scale = (region.zw - region.xy) / max(abs(u.x * v.y - u.y * v.x), 1e-12);
	return levelFor(vec2(v.y, u.y) * scale, vec2(v.x, u.x) * scale);
}
#endif

vec4 limits(vec4 region) {
#if defined(LEVEL_PER_PIXEL) || defined(LAYERED)
	return region;
#else
	return boxFor(region, level);
#endif
}

// Where a frame starts in regions.
int entry(float frame) {
#ifdef TRIMS
	return int(frame) * (int(lastLevel) + 2);
#else
	return int(frame);
#endif
}

vec3 unit(vec3 v) {
	float longest = max(max(abs(v.x), abs(v.y)), abs(v.z));
	return longest > 0.0 ? normalize(v / longest) : v;
}

#ifdef MESH
// A vertex in the mesh's own space. Its colour is premultiplied.
struct Vertex {
	vec3 point, normal;
	vec4 color;
};

#ifdef RING
Vertex ringVertex() {
	vec4 circles = rowOf(ROW_RING);
	float angle = radians(360.0) * (uv.x - 0.5) * rowOf(ROW_SHAPE).y;
	vec2 outwards = vec2(sin(angle), cos(angle));
#ifdef RING_MIDDLE
	// The middle circle's colour is the last row of a record.
	vec4 middleColor = recordRow(gl_InstanceID, RECORD_LENGTH - 1);
	float toEdge = abs(2.0 * uv.y - 1.0), edge = step(0.5, uv.y);
	float inwards = mix(1.0 - rowOf(ROW_SHAPE).w, edge, toEdge);
	vec4 bandColor = mix(middleColor, mix(rowOf(ROW_OUTER_COLOR), rowOf(ROW_INNER_COLOR), edge), toEdge);
#else
	float inwards = uv.y;
	vec4 bandColor = mix(rowOf(ROW_OUTER_COLOR), rowOf(ROW_INNER_COLOR), uv.y);
#endif
	vec2 circle = mix(circles.yw, circles.xz, inwards), slope = vec2(circles.z - circles.w, circles.y - circles.x);
	return Vertex(
		vec3(outwards * circle.x, circle.y),
		slope == vec2(0) ? vec3(0, 0, 1) : unit(vec3(outwards * slope.x, slope.y)),
		bandColor);
}
#endif

#ifdef DISPLACES
uniform sampler2D displaceLayer;

vec4 sampleLayer(int layer, vec2 at) { return textureLod(displaceLayer, at, 0.0); }
#endif

Vertex meshVertex() {
#if defined(RING)
	Vertex vertex = ringVertex();
#elif defined(COLORED)
	Vertex vertex = Vertex(point, normal, vec4(ownColor.rgb * ownColor.a, ownColor.a));
#else
	Vertex vertex = Vertex(point, normal, vec4(1));
#endif
#ifdef DISPLACES
	vertex.point += vertex.normal * displacement(uv);
#endif
	return vertex;
}
#endif

void main() {
	mat3 axes = turn();
#ifdef HAS_DEPTH
	vec3 scale = vec3(size, rowOf(ROW_SHAPE).x);
#else
	vec3 scale = vec3(size, abs(size.x));
#endif
	vec4 region = regionAt(entry(frames.x));
#ifdef LEVEL_PER_QUAD
	level = quadLevel(axes[0] * size.x, axes[1] * size.y, region);
#endif

#ifdef MESH
	Vertex vertex = meshVertex();
	vec3 point = vertex.point;
#else
	vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
#ifdef TRIMS
	vec4 trim = regionAt(entry(frames.x) + 1 + int(level));
#ifdef MIXES
	vec4 nextTrim = regionAt(entry(frames.y) + 1 + int(level));
	trim = vec4(min(trim.xy, nextTrim.xy), max(trim.zw, nextTrim.zw));
#endif
	uv = mix(trim.xy, trim.zw, uv);
#endif
	vec3 point = vec3(uv.x - 0.5, 0.5 - uv.y, 0);
#endif
	vec3 world = position + axes * ((point - pivot) * scale);
	emit(world);

#ifdef LAYERED
	place = uv;
	glow = mixErosionGlow.z;
#else
	place = mix(region.xy, region.zw, uv);
#endif
	box = limits(region);
#ifdef MIXES
	region = regionAt(entry(frames.y));
#ifndef LAYERED
	nextPlace = mix(region.xy, region.zw, uv);
#endif
	nextBox = limits(region);
	frameMix = mixErosionGlow.x;
#endif
	erosion = mixErosionGlow.y;

	tint = particleTint(color, mixErosionGlow.y, mixErosionGlow.z);
#ifdef MESH
	tint = vertexTint(coloredTint(tint, vertex.color), dot(axes * vertex.normal, cameraAxes[2]));
#ifdef LAYERED
	// Normals stretch by the inverse of the scale. This is that, without a division.
	facing = dot(unit(axes * (vertex.normal * scale.yxx * scale.zzy)), unit(eye.xyz - world * eye.w));
#endif
#endif
#ifdef CULLS
	winding = (scale.x < 0.0) != (scale.y < 0.0) != (scale.z < 0.0) ? -frontWinding : frontWinding;
#endif
}
