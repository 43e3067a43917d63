package playback

import (
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func bornOn(t *testing.T, effect, shape string) []ParticleState {
	t.Helper()
	return particlesOf(at(compile(t, effect+"\nemitters: [{name: a, capacity: 11000, bursts: [{count: 11000}], speed: 1, shape: {type: mesh, "+shape+"}}]"), 0), 0)
}

func TestAStretchedMeshIsCoveredByAreaAndEmitsAlongItsNormals(t *testing.T) {
	half := [3]float32{0.5, 1, 1.5}
	var facing [3]float32
	for _, p := range bornOn(t, "", "mesh: 'builtin:cube', size: {x: 1, y: 2, z: 3}") {
		for axis, way := range p.Velocity {
			if way != 0 {
				facing[axis]++
				within(t, "the face's place", p.Position[axis]*way, float64(half[axis]), 1e-6)
			}
			within(t, "a place", p.Position[axis], 0, float64(half[axis])+1e-6)
		}
	}
	for axis, area := range []float64{6, 3, 2} {
		within(t, "births on a pair of faces", facing[axis], area*1000, 170)
	}
}

func TestEachCornerOfACubeIsOneVertex(t *testing.T) {
	births := map[[3]float32]float32{}
	for _, p := range bornOn(t, "", "mesh: 'builtin:cube', size: 2, vertices: true") {
		births[p.Position]++
		liesAt(t, "direction", vec3(p.Velocity), vec3(p.Position).Unit(), 1e-5)
	}
	equal(t, "places", len(births), 8)
	for _, count := range births {
		within(t, "births at a corner", count, 11000/8, 130)
	}
}

func TestAMeshInAFlatEffectIsCoveredAsItsShadow(t *testing.T) {
	var inner float32
	for _, p := range bornOn(t, "dimensions: 2", "mesh: 'builtin:sphere', size: 2") {
		within(t, "speed", vec3(p.Velocity).Length(), 1, 1e-5)
		if vec3(p.Position).Length() < 0.5 {
			inner++
		}
	}
	within(t, "births within half the radius", inner, 11000/4, 170)
}

func TestARangeOfSizesKeepsAMeshsShape(t *testing.T) {
	for _, p := range bornOn(t, "", "mesh: 'builtin:cube', size: [1, 3], vertices: true")[:50] {
		within(t, "depth", exact.Abs(p.Position[2]), float64(exact.Abs(p.Position[0])), 0)
	}
}

func TestAChangedMeshFileChangesTheBirthsAndTheCacheKey(t *testing.T) {
	file, err := effect.Parse("a.fx.yaml", []byte("emitters: [{name: a, bursts: [{count: 1}], speed: 1, shape: {type: mesh, mesh: wall.obj}}]"))
	if err != nil {
		t.Fatal(err)
	}
	keys := map[cacheKey]bool{}
	for face, want := range map[string]engine.Vec3{"f 1 2 3": {Z: 1}, "f 1 3 2": {Z: -1}} {
		program, problems := Compile(file.Effect, assets.In(fstest.MapFS{"wall.obj": {Data: []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + face)}}, "."))
		equal(t, "problems", len(problems), 0)
		equal(t, "direction", vec3(particlesOf(at(program, 0), 0)[0].Velocity), want)
		keys[program.cacheKeyOf(&program.emitters[0], nil)] = true
	}
	equal(t, "keys", len(keys), 2)
	if _, problems := Compile(file.Effect, assets.In(fstest.MapFS{}, ".")); len(problems) != 1 || problems[0].Key != "emitters[0].shape.mesh" {
		t.Errorf("a missing mesh gives %v", problems)
	}
}
