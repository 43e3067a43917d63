package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

func TestTheFastPathGivesTheVerticesThatMitringGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	spread := func(reach float32) float32 { return (2*random.Float32() - 1) * reach }
	views := []view{{back: alongZ, right: alongY}, newView(Camera{Position: engine.Vec3{X: 1, Y: 2, Z: 9}, FieldOfView: 1})}
	const bands = 400
	fastPath := 0
	for band := range bands {
		v, joints := &views[band%2], make([]joint, 2+random.IntN(8))
		wander, half := 3*random.Float32(), random.Float32()
		for i := range joints {
			joints[i] = joint{at: engine.Vec3{X: float32(i) + spread(wander), Y: spread(wander), Z: spread(wander)}, half: half, tile: float32(i)}
		}
		offsets := make([]engine.Vec3, len(joints))
		if !v.fastPathOffsets(offsets, joints) {
			continue
		}
		fastPath++
		if got, want := appendFastPath3D(nil, joints, offsets), appendStrip3D(nil, mitre(nil, joints, v)); !slices.Equal(got, want) {
			t.Fatalf("band %d is\n%v, not\n%v", band, got, want)
		}
	}
	if fastPath < bands/4 || fastPath > bands*9/10 {
		t.Errorf("%d bands of %d took the fast path: too few of one kind to tell", fastPath, bands)
	}
}
