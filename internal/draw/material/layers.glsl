// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

// layerSettings[0] is Layers.Flow.TilingU.
// layerSettings[1] is Layers.Flow.TilingV.
// layerSettings[2] is Layers.Main.TilingU.
// layerSettings[3] is Layers.Main.TilingV.
// layerSettings[4] is Layers.Detail.TilingU.
// layerSettings[5] is Layers.Detail.TilingV.
// layerSettings[6] is Layers.Mask.TilingU.
// layerSettings[7] is Layers.Mask.TilingV.
// layerSettings[8] is Layers.Erosion.TilingU.
// layerSettings[9] is Layers.Erosion.TilingV.
// layerSettings[10] is ErosionSoftness.
// layerSettings[11] is Layers.FresnelPower.
// layerSettings[12] is Layers.EdgeWidth.
// layerSettings[13] is Layers.Distortion.TilingU.
// layerSettings[14] is Layers.Distortion.TilingV.
// layerSettings[15] is Layers.DistortionOpacity.
// layerSettings[16] is Layers.Cutout.
// layerSettings[17] is Layers.Displace.TilingU.
// layerSettings[18] is Layers.Displace.TilingV.
uniform highp float layerSettings[19];

vec4 sampleMain(vec2 place);
vec4 sampleLayer(int layer, vec2 place);
vec4 sampleGradient(float brightness);
vec4 rowOf(int id);

vec4 layeredColor(vec2 uv, vec4 tint, float erosion, float glow, float facing, float sceneDistance, out vec2 shift) {
	vec4 texel = vec4(0.0), sampled = vec4(0.0);
	vec2 place = vec2(0.0), direction = vec2(0.0);
	float value = 0.0, threshold = 0.0, eroded = 0.0;
	shift = vec2(0.0);

	// flow: place
	if (layersIfFlowTexture) {
		float v0 = uv.x;
		float v1 = v0 - 0.5;
		float v2 = rowOf(1).z;
		float v3 = v1 * v2;
		float v4 = uv.y;
		float v5 = v4 - 0.5;
		float v6 = rowOf(1).w;
		float v7 = v5 * v6;
		float v8 = v3 - v7;
		float v9 = layersIfFlowRotates ? v8 : v1;
		float v10 = v1 * v6;
		float v11 = v5 * v2;
		float v12 = v10 + v11;
		float v13 = layersIfFlowRotates ? v12 : v5;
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
		float v37 = layersIfFlowRotates ? v36 : v0;
		float v38 = layersIfFlowPolar ? v35 : v37;
		float v39 = layerSettings[0];
		float v40 = v38 * v39;
		float v41 = rowOf(1).x;
		float v42 = v40 + v41;
		float v43 = v9 * v9;
		float v44 = v13 * v13;
		float v45 = v43 + v44;
		float v46 = sqrt(v45);
		float v47 = v46 * 2.0;
		float v48 = v13 + 0.5;
		float v49 = layersIfFlowRotates ? v48 : v4;
		float v50 = layersIfFlowPolar ? v47 : v49;
		float v51 = layerSettings[1];
		float v52 = v50 * v51;
		float v53 = rowOf(1).y;
		float v54 = v52 + v53;
		place.x = v42;
		place.y = v54;
	}

	// flow: sample
	if (layersIfFlowTexture) {
		sampled = sampleLayer(1, place);
	}

	// flow: vector
	if (layersIfFlowTexture) {
		float v55 = sampled.r;
		float v56 = v55 * 2.0;
		float v57 = sampled.a;
		float v58 = v56 - v57;
		float v59 = clamp(v58, -0.00392156862745098, 0.00392156862745098);
		float v60 = v58 - v59;
		float v61 = sampled.g;
		float v62 = max(v55, v61);
		float v63 = sampled.b;
		float v64 = max(v62, v63);
		float v65 = layersIfFlowChannelIs3 ? v61 : v55;
		float v66 = layersIfFlowChannelIs4 ? v63 : v65;
		float v67 = layersIfFlowChannelIs1 ? v64 : v66;
		float v68 = layersIfFlowChannelIs0 ? v57 : v67;
		float v69 = v68 * 2.0;
		float v70 = v69 - 1.0;
		float v71 = clamp(v70, -0.00392156862745098, 0.00392156862745098);
		float v72 = v70 - v71;
		float v73 = layersIfFlowChannelIs5 ? v60 : v72;
		float v74 = v61 * 2.0;
		float v75 = v74 - v57;
		float v76 = clamp(v75, -0.00392156862745098, 0.00392156862745098);
		float v77 = v75 - v76;
		float v78 = layersIfFlowChannelIs5 ? v77 : v72;
		direction.x = v73;
		direction.y = v78;
	}

	// flow: bend
	if (layersIfFlowTexture) {
		float v79 = uv.x;
		float v80 = direction.x;
		float v81 = rowOf(7).x;
		float v82 = v80 * v81;
		float v83 = v79 + v82;
		float v84 = uv.y;
		float v85 = direction.y;
		float v86 = v85 * v81;
		float v87 = v84 + v86;
		uv.x = v83;
		uv.y = v87;
	}

	// main: place
	float v88 = uv.x;
	float v89 = v88 - 0.5;
	float v90 = rowOf(0).z;
	float v91 = v89 * v90;
	float v92 = uv.y;
	float v93 = v92 - 0.5;
	float v94 = rowOf(0).w;
	float v95 = v93 * v94;
	float v96 = v91 - v95;
	float v97 = layersIfMainRotates ? v96 : v89;
	float v98 = v89 * v94;
	float v99 = v93 * v90;
	float v100 = v98 + v99;
	float v101 = layersIfMainRotates ? v100 : v93;
	float v102 = abs(v97);
	float v103 = abs(v101);
	float v104 = min(v102, v103);
	float v105 = max(v102, v103);
	float v106 = max(v105, 0.000000001);
	float v107 = v104 / v106;
	float v108 = v107 * v107;
	float v109 = 0.0033160091548139485 * v108;
	float v110 = v109 + -0.013549337770242326;
	float v111 = v110 * v108;
	float v112 = v111 + 0.02867033060351712;
	float v113 = v112 * v108;
	float v114 = v113 + -0.05256879812578149;
	float v115 = v114 * v108;
	float v116 = v115 + 0.15913361632952103;
	float v117 = v116 * v107;
	float v118 = 0.25 - v117;
	float v119 = v102 <= v103 ? v117 : v118;
	float v120 = 0.5 - v119;
	float v121 = v101 <= 0.0 ? v119 : v120;
	float v122 = 1.0 - v121;
	float v123 = 0.0 <= v97 ? v121 : v122;
	float v124 = v97 + 0.5;
	float v125 = layersIfMainRotates ? v124 : v88;
	float v126 = layersIfMainPolar ? v123 : v125;
	float v127 = layerSettings[2];
	float v128 = v126 * v127;
	float v129 = rowOf(0).x;
	float v130 = v128 + v129;
	float v131 = v97 * v97;
	float v132 = v101 * v101;
	float v133 = v131 + v132;
	float v134 = sqrt(v133);
	float v135 = v134 * 2.0;
	float v136 = v101 + 0.5;
	float v137 = layersIfMainRotates ? v136 : v92;
	float v138 = layersIfMainPolar ? v135 : v137;
	float v139 = layerSettings[3];
	float v140 = v138 * v139;
	float v141 = rowOf(0).y;
	float v142 = v140 + v141;
	place.x = v130;
	place.y = v142;

	// main: sample
	texel = sampleMain(place);

	// alpha from
	if (!layersIfAlphaFromIs0) {
		float v143 = texel.r;
		float v144 = texel.a;
		float v145 = texel.g;
		float v146 = max(v143, v145);
		float v147 = texel.b;
		float v148 = max(v146, v147);
		float v149 = layersIfAlphaFromIs3 ? v145 : v143;
		float v150 = layersIfAlphaFromIs4 ? v147 : v149;
		float v151 = layersIfAlphaFromIs1 ? v148 : v150;
		float v152 = layersIfAlphaFromIs0 ? v144 : v151;
		float v153 = v143 * v152;
		float v154 = layersIfAlphaFromIs1 ? v143 : v153;
		float v155 = v145 * v152;
		float v156 = layersIfAlphaFromIs1 ? v145 : v155;
		float v157 = v147 * v152;
		float v158 = layersIfAlphaFromIs1 ? v147 : v157;
		texel.r = v154;
		texel.g = v156;
		texel.b = v158;
		texel.a = v152;
	}

	// detail: place
	if (layersIfDetailTexture) {
		float v159 = uv.x;
		float v160 = v159 - 0.5;
		float v161 = rowOf(2).z;
		float v162 = v160 * v161;
		float v163 = uv.y;
		float v164 = v163 - 0.5;
		float v165 = rowOf(2).w;
		float v166 = v164 * v165;
		float v167 = v162 - v166;
		float v168 = layersIfDetailRotates ? v167 : v160;
		float v169 = v160 * v165;
		float v170 = v164 * v161;
		float v171 = v169 + v170;
		float v172 = layersIfDetailRotates ? v171 : v164;
		float v173 = abs(v168);
		float v174 = abs(v172);
		float v175 = min(v173, v174);
		float v176 = max(v173, v174);
		float v177 = max(v176, 0.000000001);
		float v178 = v175 / v177;
		float v179 = v178 * v178;
		float v180 = 0.0033160091548139485 * v179;
		float v181 = v180 + -0.013549337770242326;
		float v182 = v181 * v179;
		float v183 = v182 + 0.02867033060351712;
		float v184 = v183 * v179;
		float v185 = v184 + -0.05256879812578149;
		float v186 = v185 * v179;
		float v187 = v186 + 0.15913361632952103;
		float v188 = v187 * v178;
		float v189 = 0.25 - v188;
		float v190 = v173 <= v174 ? v188 : v189;
		float v191 = 0.5 - v190;
		float v192 = v172 <= 0.0 ? v190 : v191;
		float v193 = 1.0 - v192;
		float v194 = 0.0 <= v168 ? v192 : v193;
		float v195 = v168 + 0.5;
		float v196 = layersIfDetailRotates ? v195 : v159;
		float v197 = layersIfDetailPolar ? v194 : v196;
		float v198 = layerSettings[4];
		float v199 = v197 * v198;
		float v200 = rowOf(2).x;
		float v201 = v199 + v200;
		float v202 = v168 * v168;
		float v203 = v172 * v172;
		float v204 = v202 + v203;
		float v205 = sqrt(v204);
		float v206 = v205 * 2.0;
		float v207 = v172 + 0.5;
		float v208 = layersIfDetailRotates ? v207 : v163;
		float v209 = layersIfDetailPolar ? v206 : v208;
		float v210 = layerSettings[5];
		float v211 = v209 * v210;
		float v212 = rowOf(2).y;
		float v213 = v211 + v212;
		place.x = v201;
		place.y = v213;
	}

	// detail: sample
	if (layersIfDetailTexture) {
		sampled = sampleLayer(2, place);
	}

	// detail: alpha from
	if (layersIfDetailTexture && !layersIfDetailChannelIs0) {
		float v214 = sampled.r;
		float v215 = sampled.a;
		float v216 = sampled.g;
		float v217 = max(v214, v216);
		float v218 = sampled.b;
		float v219 = max(v217, v218);
		float v220 = layersIfDetailChannelIs3 ? v216 : v214;
		float v221 = layersIfDetailChannelIs4 ? v218 : v220;
		float v222 = layersIfDetailChannelIs1 ? v219 : v221;
		float v223 = layersIfDetailChannelIs0 ? v215 : v222;
		float v224 = v214 * v223;
		float v225 = layersIfDetailChannelIs1 ? v214 : v224;
		float v226 = v216 * v223;
		float v227 = layersIfDetailChannelIs1 ? v216 : v226;
		float v228 = v218 * v223;
		float v229 = layersIfDetailChannelIs1 ? v218 : v228;
		sampled.r = v225;
		sampled.g = v227;
		sampled.b = v229;
		sampled.a = v223;
	}

	// detail: multiply
	if (layersIfDetailTexture && layersIfDetailBlendIs0) {
		float v230 = texel.r;
		float v231 = sampled.r;
		float v232 = v231 - 1.0;
		float v233 = rowOf(7).y;
		float v234 = v232 * v233;
		float v235 = 1.0 + v234;
		float v236 = v230 * v235;
		float v237 = texel.g;
		float v238 = sampled.g;
		float v239 = v238 - 1.0;
		float v240 = v239 * v233;
		float v241 = 1.0 + v240;
		float v242 = v237 * v241;
		float v243 = texel.b;
		float v244 = sampled.b;
		float v245 = v244 - 1.0;
		float v246 = v245 * v233;
		float v247 = 1.0 + v246;
		float v248 = v243 * v247;
		float v249 = texel.a;
		float v250 = sampled.a;
		float v251 = v250 - 1.0;
		float v252 = v251 * v233;
		float v253 = 1.0 + v252;
		float v254 = v249 * v253;
		texel.r = v236;
		texel.g = v242;
		texel.b = v248;
		texel.a = v254;
	}

	// detail: add
	if (layersIfDetailTexture && layersIfDetailBlendIs1) {
		float v255 = texel.r;
		float v256 = sampled.r;
		float v257 = rowOf(7).y;
		float v258 = texel.a;
		float v259 = v257 * v258;
		float v260 = v256 * v259;
		float v261 = v255 + v260;
		float v262 = texel.g;
		float v263 = sampled.g;
		float v264 = v263 * v259;
		float v265 = v262 + v264;
		float v266 = texel.b;
		float v267 = sampled.b;
		float v268 = v267 * v259;
		float v269 = v266 + v268;
		texel.r = v261;
		texel.g = v265;
		texel.b = v269;
	}

	// detail: mix
	if (layersIfDetailTexture && layersIfDetailBlendIs2) {
		float v270 = texel.r;
		float v271 = rowOf(7).y;
		float v272 = sampled.a;
		float v273 = v271 * v272;
		float v274 = 1.0 - v273;
		float v275 = v270 * v274;
		float v276 = sampled.r;
		float v277 = texel.a;
		float v278 = v271 * v277;
		float v279 = v276 * v278;
		float v280 = v275 + v279;
		float v281 = texel.g;
		float v282 = v281 * v274;
		float v283 = sampled.g;
		float v284 = v283 * v278;
		float v285 = v282 + v284;
		float v286 = texel.b;
		float v287 = v286 * v274;
		float v288 = sampled.b;
		float v289 = v288 * v278;
		float v290 = v287 + v289;
		texel.r = v280;
		texel.g = v285;
		texel.b = v290;
	}

	// gradient map: brightness
	if (layersIfGradientMap) {
		float v291 = texel.r;
		float v292 = texel.g;
		float v293 = max(v291, v292);
		float v294 = texel.b;
		float v295 = max(v293, v294);
		float v296 = clamp(v295, 0.0, 1.0);
		value = v296;
	}

	// gradient map: sample
	if (layersIfGradientMap) {
		sampled = sampleGradient(value);
	}

	// gradient map: replace
	if (layersIfGradientMap) {
		float v297 = sampled.r;
		float v298 = texel.a;
		float v299 = v297 * v298;
		float v300 = sampled.g;
		float v301 = v300 * v298;
		float v302 = sampled.b;
		float v303 = v302 * v298;
		float v304 = sampled.a;
		float v305 = v304 * v298;
		texel.r = v299;
		texel.g = v301;
		texel.b = v303;
		texel.a = v305;
	}

	// mask: place
	if (layersIfMaskTexture) {
		float v306 = uv.x;
		float v307 = v306 - 0.5;
		float v308 = rowOf(3).z;
		float v309 = v307 * v308;
		float v310 = uv.y;
		float v311 = v310 - 0.5;
		float v312 = rowOf(3).w;
		float v313 = v311 * v312;
		float v314 = v309 - v313;
		float v315 = layersIfMaskRotates ? v314 : v307;
		float v316 = v307 * v312;
		float v317 = v311 * v308;
		float v318 = v316 + v317;
		float v319 = layersIfMaskRotates ? v318 : v311;
		float v320 = abs(v315);
		float v321 = abs(v319);
		float v322 = min(v320, v321);
		float v323 = max(v320, v321);
		float v324 = max(v323, 0.000000001);
		float v325 = v322 / v324;
		float v326 = v325 * v325;
		float v327 = 0.0033160091548139485 * v326;
		float v328 = v327 + -0.013549337770242326;
		float v329 = v328 * v326;
		float v330 = v329 + 0.02867033060351712;
		float v331 = v330 * v326;
		float v332 = v331 + -0.05256879812578149;
		float v333 = v332 * v326;
		float v334 = v333 + 0.15913361632952103;
		float v335 = v334 * v325;
		float v336 = 0.25 - v335;
		float v337 = v320 <= v321 ? v335 : v336;
		float v338 = 0.5 - v337;
		float v339 = v319 <= 0.0 ? v337 : v338;
		float v340 = 1.0 - v339;
		float v341 = 0.0 <= v315 ? v339 : v340;
		float v342 = v315 + 0.5;
		float v343 = layersIfMaskRotates ? v342 : v306;
		float v344 = layersIfMaskPolar ? v341 : v343;
		float v345 = layerSettings[6];
		float v346 = v344 * v345;
		float v347 = rowOf(3).x;
		float v348 = v346 + v347;
		float v349 = v315 * v315;
		float v350 = v319 * v319;
		float v351 = v349 + v350;
		float v352 = sqrt(v351);
		float v353 = v352 * 2.0;
		float v354 = v319 + 0.5;
		float v355 = layersIfMaskRotates ? v354 : v310;
		float v356 = layersIfMaskPolar ? v353 : v355;
		float v357 = layerSettings[7];
		float v358 = v356 * v357;
		float v359 = rowOf(3).y;
		float v360 = v358 + v359;
		place.x = v348;
		place.y = v360;
	}

	// mask: sample
	if (layersIfMaskTexture) {
		sampled = sampleLayer(3, place);
	}

	// mask: value
	if (layersIfMaskTexture) {
		float v361 = sampled.a;
		float v362 = sampled.r;
		float v363 = sampled.g;
		float v364 = max(v362, v363);
		float v365 = sampled.b;
		float v366 = max(v364, v365);
		float v367 = layersIfMaskChannelIs3 ? v363 : v362;
		float v368 = layersIfMaskChannelIs4 ? v365 : v367;
		float v369 = layersIfMaskChannelIs1 ? v366 : v368;
		float v370 = layersIfMaskChannelIs0 ? v361 : v369;
		value = v370;
	}

	// mask: multiply
	if (layersIfMaskTexture) {
		float v371 = texel.r;
		float v372 = value;
		float v373 = v372 - 1.0;
		float v374 = rowOf(7).z;
		float v375 = v373 * v374;
		float v376 = 1.0 + v375;
		float v377 = v371 * v376;
		float v378 = texel.g;
		float v379 = v378 * v376;
		float v380 = texel.b;
		float v381 = v380 * v376;
		float v382 = texel.a;
		float v383 = v382 * v376;
		texel.r = v377;
		texel.g = v379;
		texel.b = v381;
		texel.a = v383;
	}

	// erosion: place
	if (layersIfErosionTexture) {
		float v384 = uv.x;
		float v385 = v384 - 0.5;
		float v386 = rowOf(4).z;
		float v387 = v385 * v386;
		float v388 = uv.y;
		float v389 = v388 - 0.5;
		float v390 = rowOf(4).w;
		float v391 = v389 * v390;
		float v392 = v387 - v391;
		float v393 = layersIfErosionRotates ? v392 : v385;
		float v394 = v385 * v390;
		float v395 = v389 * v386;
		float v396 = v394 + v395;
		float v397 = layersIfErosionRotates ? v396 : v389;
		float v398 = abs(v393);
		float v399 = abs(v397);
		float v400 = min(v398, v399);
		float v401 = max(v398, v399);
		float v402 = max(v401, 0.000000001);
		float v403 = v400 / v402;
		float v404 = v403 * v403;
		float v405 = 0.0033160091548139485 * v404;
		float v406 = v405 + -0.013549337770242326;
		float v407 = v406 * v404;
		float v408 = v407 + 0.02867033060351712;
		float v409 = v408 * v404;
		float v410 = v409 + -0.05256879812578149;
		float v411 = v410 * v404;
		float v412 = v411 + 0.15913361632952103;
		float v413 = v412 * v403;
		float v414 = 0.25 - v413;
		float v415 = v398 <= v399 ? v413 : v414;
		float v416 = 0.5 - v415;
		float v417 = v397 <= 0.0 ? v415 : v416;
		float v418 = 1.0 - v417;
		float v419 = 0.0 <= v393 ? v417 : v418;
		float v420 = v393 + 0.5;
		float v421 = layersIfErosionRotates ? v420 : v384;
		float v422 = layersIfErosionPolar ? v419 : v421;
		float v423 = layerSettings[8];
		float v424 = v422 * v423;
		float v425 = rowOf(4).x;
		float v426 = v424 + v425;
		float v427 = v393 * v393;
		float v428 = v397 * v397;
		float v429 = v427 + v428;
		float v430 = sqrt(v429);
		float v431 = v430 * 2.0;
		float v432 = v397 + 0.5;
		float v433 = layersIfErosionRotates ? v432 : v388;
		float v434 = layersIfErosionPolar ? v431 : v433;
		float v435 = layerSettings[9];
		float v436 = v434 * v435;
		float v437 = rowOf(4).y;
		float v438 = v436 + v437;
		place.x = v426;
		place.y = v438;
	}

	// erosion: sample
	if (layersIfErosionTexture) {
		sampled = sampleLayer(4, place);
	}

	// erosion: value
	if (layersIfErosionTexture) {
		float v439 = sampled.a;
		float v440 = sampled.r;
		float v441 = sampled.g;
		float v442 = max(v440, v441);
		float v443 = sampled.b;
		float v444 = max(v442, v443);
		float v445 = layersIfErosionChannelIs3 ? v441 : v440;
		float v446 = layersIfErosionChannelIs4 ? v443 : v445;
		float v447 = layersIfErosionChannelIs1 ? v444 : v446;
		float v448 = layersIfErosionChannelIs0 ? v439 : v447;
		value = v448;
	}

	// erosion: threshold
	if (layersIfErodes || layersIfErosionTexture) {
		float v449 = tint.a;
		float v450 = 1.0 - v449;
		float v451 = erosion;
		float v452 = layersOnStrip ? v450 : v451;
		float v453 = layersIfErodes ? v452 : 0.0;
		float v454 = rowOf(7).w;
		float v455 = v453 + v454;
		float v456 = layersIfErosionTexture ? v455 : v453;
		float v457 = value;
		float v458 = texel.a;
		float v459 = layersIfErosionTexture ? v457 : v458;
		float v460 = layersOnStrip ? 1.0 : v449;
		float v461 = layersIfErodes ? v460 : v449;
		threshold = v456;
		eroded = v459;
		tint.a = v461;
	}

	// erosion: by the layer
	if (layersIfErosionTexture) {
		float v462 = texel.r;
		float v463 = threshold;
		float v464 = eroded;
		float v465 = v464 - v463;
		float v466 = layerSettings[10];
		float v467 = min(v466, v463);
		float v468 = max(v467, 0.000000001);
		float v469 = 1.0 / v468;
		float v470 = v465 * v469;
		float v471 = clamp(v470, 0.0, 1.0);
		float v472 = v463 <= 0.0 ? 1.0 : v471;
		float v473 = v462 * v472;
		float v474 = texel.g;
		float v475 = v474 * v472;
		float v476 = texel.b;
		float v477 = v476 * v472;
		float v478 = texel.a;
		float v479 = v478 * v472;
		texel.r = v473;
		texel.g = v475;
		texel.b = v477;
		texel.a = v479;
	}

	// erosion: by alpha
	if (layersIfErodes && !layersIfErosionTexture) {
		float v480 = texel.r;
		float v481 = eroded;
		float v482 = threshold;
		float v483 = v481 - v482;
		float v484 = layerSettings[10];
		float v485 = max(v484, 0.000000001);
		float v486 = 1.0 / v485;
		float v487 = v483 * v486;
		float v488 = clamp(v487, 0.0, 1.0);
		float v489 = max(v481, 0.000000001);
		float v490 = v488 / v489;
		float v491 = v480 * v490;
		float v492 = texel.g;
		float v493 = v492 * v490;
		float v494 = texel.b;
		float v495 = v494 * v490;
		float v496 = texel.a;
		float v497 = v496 * v490;
		texel.r = v491;
		texel.g = v493;
		texel.b = v495;
		texel.a = v497;
	}

	// tint
	float v498 = texel.r;
	float v499 = tint.r;
	float v500 = v498 * v499;
	float v501 = texel.g;
	float v502 = tint.g;
	float v503 = v501 * v502;
	float v504 = texel.b;
	float v505 = tint.b;
	float v506 = v504 * v505;
	float v507 = texel.a;
	float v508 = tint.a;
	float v509 = v507 * v508;
	texel.r = v500;
	texel.g = v503;
	texel.b = v506;
	texel.a = v509;

	// fresnel
	if (layersOnMesh && layersIfFresnelPower) {
		float v510 = texel.r;
		float v511 = rowOf(10).x;
		float v512 = facing;
		float v513 = abs(v512);
		float v514 = 1.0 - v513;
		float v515 = max(v514, 0.000000001);
		float v516 = layerSettings[11];
		float v517 = pow(v515, v516);
		float v518 = v514 <= 0.0 ? 0.0 : v517;
		float v519 = texel.a;
		float v520 = v518 * v519;
		float v521 = v511 * v520;
		float v522 = v510 + v521;
		float v523 = rowOf(10).w;
		float v524 = v523 * v518;
		float v525 = 1.0 + v524;
		float v526 = max(v523, 0.0);
		float v527 = v525 - v526;
		float v528 = v522 * v527;
		float v529 = texel.g;
		float v530 = rowOf(10).y;
		float v531 = v530 * v520;
		float v532 = v529 + v531;
		float v533 = v532 * v527;
		float v534 = texel.b;
		float v535 = rowOf(10).z;
		float v536 = v535 * v520;
		float v537 = v534 + v536;
		float v538 = v537 * v527;
		float v539 = v519 * v527;
		texel.r = v528;
		texel.g = v533;
		texel.b = v538;
		texel.a = v539;
	}

	// intensity
	float v540 = texel.r;
	float v541 = rowOf(8).z;
	float v542 = v540 * v541;
	float v543 = texel.g;
	float v544 = v543 * v541;
	float v545 = texel.b;
	float v546 = v545 * v541;
	texel.r = v542;
	texel.g = v544;
	texel.b = v546;

	// lit edge
	if ((layersIfErodes || layersIfErosionTexture) && layersIfEdgeWidth) {
		float v547 = texel.r;
		float v548 = rowOf(9).x;
		float v549 = texel.a;
		float v550 = v548 * v549;
		float v551 = v550 - v547;
		float v552 = layerSettings[12];
		float v553 = threshold;
		float v554 = min(v552, v553);
		float v555 = rowOf(9).w;
		float v556 = eroded;
		float v557 = v556 - v553;
		float v558 = 2.0 * v557;
		float v559 = max(v554, 0.000000001);
		float v560 = v558 / v559;
		float v561 = 2.0 - v560;
		float v562 = clamp(v561, 0.0, 1.0);
		float v563 = v555 * v562;
		float v564 = v554 <= 0.0 ? 0.0 : v563;
		float v565 = v551 * v564;
		float v566 = v547 + v565;
		float v567 = texel.g;
		float v568 = rowOf(9).y;
		float v569 = v568 * v549;
		float v570 = v569 - v567;
		float v571 = v570 * v564;
		float v572 = v567 + v571;
		float v573 = texel.b;
		float v574 = rowOf(9).z;
		float v575 = v574 * v549;
		float v576 = v575 - v573;
		float v577 = v576 * v564;
		float v578 = v573 + v577;
		texel.r = v566;
		texel.g = v572;
		texel.b = v578;
	}

	// soft
	if (layersIfSoft) {
		float v579 = texel.r;
		float v580 = sceneDistance;
		float v581 = rowOf(8).w;
		float v582 = max(v581, 0.000000001);
		float v583 = v580 / v582;
		float v584 = clamp(v583, 0.0, 1.0);
		float v585 = v579 * v584;
		float v586 = texel.g;
		float v587 = v586 * v584;
		float v588 = texel.b;
		float v589 = v588 * v584;
		float v590 = texel.a;
		float v591 = v590 * v584;
		texel.r = v585;
		texel.g = v587;
		texel.b = v589;
		texel.a = v591;
	}

	// distortion: place
	if (layersIfDistortionTexture) {
		float v592 = uv.x;
		float v593 = v592 - 0.5;
		float v594 = rowOf(6).z;
		float v595 = v593 * v594;
		float v596 = uv.y;
		float v597 = v596 - 0.5;
		float v598 = rowOf(6).w;
		float v599 = v597 * v598;
		float v600 = v595 - v599;
		float v601 = layersIfDistortionRotates ? v600 : v593;
		float v602 = v593 * v598;
		float v603 = v597 * v594;
		float v604 = v602 + v603;
		float v605 = layersIfDistortionRotates ? v604 : v597;
		float v606 = abs(v601);
		float v607 = abs(v605);
		float v608 = min(v606, v607);
		float v609 = max(v606, v607);
		float v610 = max(v609, 0.000000001);
		float v611 = v608 / v610;
		float v612 = v611 * v611;
		float v613 = 0.0033160091548139485 * v612;
		float v614 = v613 + -0.013549337770242326;
		float v615 = v614 * v612;
		float v616 = v615 + 0.02867033060351712;
		float v617 = v616 * v612;
		float v618 = v617 + -0.05256879812578149;
		float v619 = v618 * v612;
		float v620 = v619 + 0.15913361632952103;
		float v621 = v620 * v611;
		float v622 = 0.25 - v621;
		float v623 = v606 <= v607 ? v621 : v622;
		float v624 = 0.5 - v623;
		float v625 = v605 <= 0.0 ? v623 : v624;
		float v626 = 1.0 - v625;
		float v627 = 0.0 <= v601 ? v625 : v626;
		float v628 = v601 + 0.5;
		float v629 = layersIfDistortionRotates ? v628 : v592;
		float v630 = layersIfDistortionPolar ? v627 : v629;
		float v631 = layerSettings[13];
		float v632 = v630 * v631;
		float v633 = rowOf(6).x;
		float v634 = v632 + v633;
		float v635 = v601 * v601;
		float v636 = v605 * v605;
		float v637 = v635 + v636;
		float v638 = sqrt(v637);
		float v639 = v638 * 2.0;
		float v640 = v605 + 0.5;
		float v641 = layersIfDistortionRotates ? v640 : v596;
		float v642 = layersIfDistortionPolar ? v639 : v641;
		float v643 = layerSettings[14];
		float v644 = v642 * v643;
		float v645 = rowOf(6).y;
		float v646 = v644 + v645;
		place.x = v634;
		place.y = v646;
	}

	// distortion: sample
	if (layersIfDistortionTexture) {
		sampled = sampleLayer(6, place);
	}

	// distortion: vector
	if (layersIfDistortionTexture) {
		float v647 = sampled.r;
		float v648 = v647 * 2.0;
		float v649 = sampled.a;
		float v650 = v648 - v649;
		float v651 = clamp(v650, -0.00392156862745098, 0.00392156862745098);
		float v652 = v650 - v651;
		float v653 = sampled.g;
		float v654 = max(v647, v653);
		float v655 = sampled.b;
		float v656 = max(v654, v655);
		float v657 = layersIfDistortionChannelIs3 ? v653 : v647;
		float v658 = layersIfDistortionChannelIs4 ? v655 : v657;
		float v659 = layersIfDistortionChannelIs1 ? v656 : v658;
		float v660 = layersIfDistortionChannelIs0 ? v649 : v659;
		float v661 = v660 * 2.0;
		float v662 = v661 - 1.0;
		float v663 = clamp(v662, -0.00392156862745098, 0.00392156862745098);
		float v664 = v662 - v663;
		float v665 = layersIfDistortionChannelIs5 ? v652 : v664;
		float v666 = v653 * 2.0;
		float v667 = v666 - v649;
		float v668 = clamp(v667, -0.00392156862745098, 0.00392156862745098);
		float v669 = v667 - v668;
		float v670 = layersIfDistortionChannelIs5 ? v669 : v664;
		direction.x = v665;
		direction.y = v670;
	}

	// distortion: shift
	if (layersIfDistortionTexture) {
		float v671 = direction.x;
		float v672 = texel.a;
		float v673 = rowOf(8).y;
		float v674 = v672 * v673;
		float v675 = v671 * v674;
		float v676 = rowOf(13).z;
		float v677 = v676 * 2.0;
		float v678 = 1.0 - v677;
		float v679 = v675 * v678;
		float v680 = direction.y;
		float v681 = v680 * v674;
		float v682 = texel.r;
		float v683 = layerSettings[15];
		float v684 = v682 * v683;
		float v685 = texel.g;
		float v686 = v685 * v683;
		float v687 = texel.b;
		float v688 = v687 * v683;
		float v689 = v672 * v683;
		shift.x = v679;
		shift.y = v681;
		texel.r = v684;
		texel.g = v686;
		texel.b = v688;
		texel.a = v689;
	}

	// glow
	float v690 = texel.r;
	float v691 = max(v690, 0.0);
	float v692 = texel.g;
	float v693 = max(v692, 0.0);
	float v694 = texel.b;
	float v695 = max(v694, 0.0);
	float v696 = texel.a;
	float v697 = clamp(v696, 0.0, 1.0);
	float v698 = glow;
	float v699 = 1.0 - v698;
	float v700 = v697 * v699;
	texel.r = v691;
	texel.g = v693;
	texel.b = v695;
	texel.a = v700;

	// cut-out
	if (layersIfBlendIs5) {
		float v701 = texel.r;
		float v702 = layerSettings[16];
		float v703 = v702 - 0.0001;
		float v704 = max(v703, 0.000000001);
		float v705 = texel.a;
		float v706 = v704 <= v705 ? 1.0 : 0.0;
		float v707 = max(v705, 0.000000001);
		float v708 = v706 / v707;
		float v709 = v701 * v708;
		float v710 = texel.g;
		float v711 = v710 * v708;
		float v712 = texel.b;
		float v713 = v712 * v708;
		texel.r = v709;
		texel.g = v711;
		texel.b = v713;
		texel.a = v706;
	}
	return texel;
}
