// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

uniform highp float layerSettings[19];

vec4 sampleLayer(int layer, vec2 place);
vec4 rowOf(int id);

float displacement(vec2 uv) {
	vec4 sampled = vec4(0.0);
	vec2 place = vec2(0.0);
	float value = 0.0;

	// displace: place
	if (layersIfDisplaceTexture) {
		float v0 = uv.x;
		float v1 = v0 - 0.5;
		float v2 = rowOf(5).z;
		float v3 = v1 * v2;
		float v4 = uv.y;
		float v5 = v4 - 0.5;
		float v6 = rowOf(5).w;
		float v7 = v5 * v6;
		float v8 = v3 - v7;
		float v9 = layersIfDisplaceRotates ? v8 : v1;
		float v10 = v1 * v6;
		float v11 = v5 * v2;
		float v12 = v10 + v11;
		float v13 = layersIfDisplaceRotates ? v12 : v5;
		float v14 = abs(v9);
		float v15 = abs(v13);
		float v16 = min(v14, v15);
		float v17 = max(v14, v15);
		float v18 = max(v17, 0.000000001);
		float v19 = v16 / v18;
		float v20 = v19 * v19;
		float v21 = 0.0033160091548139485 * v20;
		float v22 = v21 + -0.013549337770242326;
		float v23 = v22 * v20;
		float v24 = v23 + 0.02867033060351712;
		float v25 = v24 * v20;
		float v26 = v25 + -0.05256879812578149;
		float v27 = v26 * v20;
		float v28 = v27 + 0.15913361632952103;
		float v29 = v28 * v19;
		float v30 = 0.25 - v29;
		float v31 = v14 <= v15 ? v29 : v30;
		float v32 = 0.5 - v31;
		float v33 = v13 <= 0.0 ? v31 : v32;
		float v34 = 1.0 - v33;
		float v35 = 0.0 <= v9 ? v33 : v34;
		float v36 = v9 + 0.5;
		float v37 = layersIfDisplaceRotates ? v36 : v0;
		float v38 = layersIfDisplacePolar ? v35 : v37;
		float v39 = layerSettings[17];
		float v40 = v38 * v39;
		float v41 = rowOf(5).x;
		float v42 = v40 + v41;
		float v43 = v9 * v9;
		float v44 = v13 * v13;
		float v45 = v43 + v44;
		float v46 = sqrt(v45);
		float v47 = v46 * 2.0;
		float v48 = v13 + 0.5;
		float v49 = layersIfDisplaceRotates ? v48 : v4;
		float v50 = layersIfDisplacePolar ? v47 : v49;
		float v51 = layerSettings[18];
		float v52 = v50 * v51;
		float v53 = rowOf(5).y;
		float v54 = v52 + v53;
		place.x = v42;
		place.y = v54;
	}

	// displace: sample
	if (layersIfDisplaceTexture) {
		sampled = sampleLayer(5, place);
	}

	// displace: value
	if (layersIfDisplaceTexture) {
		float v55 = sampled.a;
		float v56 = sampled.r;
		float v57 = sampled.g;
		float v58 = max(v56, v57);
		float v59 = sampled.b;
		float v60 = max(v58, v59);
		float v61 = layersIfDisplaceChannelIs3 ? v57 : v56;
		float v62 = layersIfDisplaceChannelIs4 ? v59 : v61;
		float v63 = layersIfDisplaceChannelIs1 ? v60 : v62;
		float v64 = layersIfDisplaceChannelIs0 ? v55 : v63;
		value = v64;
	}

	// displace: strength
	if (layersIfDisplaceTexture) {
		float v65 = value;
		float v66 = rowOf(8).x;
		float v67 = v65 * v66;
		value = v67;
	}
	return value;
}
