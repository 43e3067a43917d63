package playback

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

var frontCamera = render.Camera{Position: engine.Vec3{Z: 10}, Height: 5}

// drawnTops gives where each instance of the first batch has its +Y, and where it stands.
func drawnTops(in *Instance) (tops, places []engine.Vec3) {
	batch := in.Frame(frontCamera).Batches[0]
	for _, instance := range batch.Instances {
		axis := engine.Vec3{Z: 1}
		if batch.Oriented {
			axis = instance.Axis.Direction()
		}
		tops = append(tops, engine.Transform{Orientation: engine.About(axis, instance.Rotation)}.Direction(engine.Vec3{Y: 1}))
		places = append(places, vec3(instance.Position))
	}
	return tops, places
}

func TestAlignedParticlesPointTheWayThatTheySetOff(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, space := range []string{"world", "local"} {
			for facing, onScreen := range map[string]bool{
				"facing: camera": true, "tilt: {y: 20}": true, "facing: upright": false, "facing: emitter": false,
				"facing: velocity": true, "facing: emitter, mode: mesh": false, "facing: plane, normal: {z: 1}": false,
			} {
				t.Run(fmt.Sprint(dimensions, space, facing), func(t *testing.T) {
					in := compile(t, fmt.Sprintf(`
dimensions: %d
emitters: [{name: ray, space: %s, orientation: {z: 25}, bursts: [{count: 30}], speed: 1, shape: {type: sphere, from: edge, align: true}, render: {%s}}]
`, dimensions, space, facing)).Play()
					in.Teleport(engine.Transform{Orientation: engine.Euler(0, 0, 1)})
					in.Advance(0.1)
					// One in world space must stay as it was born, and a local one must turn with its emitter.
					in.Move(engine.Transform{Orientation: engine.Euler(0, 0, 1.5)})
					in.Advance(0.1)
					tops, places := drawnTops(in)
					for i, want := range places {
						if onScreen {
							want.Z = 0
						}
						liesAt(t, "top", tops[i], want.Unit(), 0.002)
					}
				})
			}
		}
	}
}

func TestChildrenTakeAnAlignedParentsTurn(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, follow := range []bool{false, true} {
			in := compile(t, fmt.Sprintf(`
dimensions: %d
emitters:
  - {name: stalk, bursts: [{count: 12}], shape: {type: sphere, radius: 2, from: edge, align: true}, render: {mode: none},
     subEmitters: [{emitter: bud, event: life, inheritRotation: true, follow: %t}]}
  - {name: bud, bursts: [{count: 1}], position: {y: 1}}
`, dimensions, follow)).Play()
			in.Seek(0.5)
			stalks, buds := particlesOf(in, 0), particlesOf(in, 1)
			equal(t, "buds", len(buds), 12)
			for i, bud := range buds {
				liesAt(t, "a bud's place", vec3(bud.Position), vec3(stalks[i].Position).Scale(1.5), 1e-4)
				if angle := math.Atan2(-float64(bud.Position[0]), float64(bud.Position[1])); dimensions == 2 {
					within(t, "a bud's rotation", float32(math.Remainder(float64(bud.Rotation)*degree-angle, 2*math.Pi)), 0, 1e-3)
				}
			}
		}
	}
}

func TestAlignmentMovesNoParticle(t *testing.T) {
	const text = `emitters: [{name: a, bursts: [{count: 9}], orbit: 90, velocityOverLife: {x: 1}, shape: {type: sphere, align: %t}}]`
	plain, aligned := at(compile(t, fmt.Sprintf(text, false)), 0.5), at(compile(t, fmt.Sprintf(text, true)), 0.5)
	for i, p := range particlesOf(aligned, 0) {
		liesAt(t, "place", vec3(p.Position), vec3(particlesOf(plain, 0)[i].Position), 1e-5)
	}
}
