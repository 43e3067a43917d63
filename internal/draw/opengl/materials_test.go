//go:build cgo

package opengl

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render/raster"
)

func expectSceneAgreement(t *testing.T, scene materialtest.Scene) {
	t.Helper()
	want := materialtest.Backdrop()
	(&raster.Renderer{Depth: scene.Depth}).Draw(want, &scene.Frame)
	expectAlikeOver(t, inEditor(t, scene.Frame, scene.Depth).Pix, want.Pix, materialtest.Backdrop().Pix)
}

func TestRasterAgreesOnEveryStage(t *testing.T) {
	for _, scene := range materialtest.Scenes() {
		t.Run(scene.Name, func(t *testing.T) { expectSceneAgreement(t, scene) })
	}
}

func TestRasterAgreesOnRandomMixesOfStages(t *testing.T) {
	for seed := range uint64(30) {
		scene := materialtest.Random(seed)
		t.Run(fmt.Sprint(seed, ": ", scene.Name), func(t *testing.T) { expectSceneAgreement(t, scene) })
	}
}

// layeredShield has a shell with most layers, a shock wave that distorts, sparks and bloom.
const layeredShield = `version: 1
dimensions: 3
prewarm: 1
camera: {position: {x: 1.5, y: 2, z: 4}, target: {y: 0.8}}
bloom: {threshold: 1, strength: 0.6, radius: 0.4}
emitters:
  - name: wave
    rate: 1
    lifetime: 1.6
    speed: 0
    size: 4
    sizeOverLife: [0.4, 1]
    texture: builtin:square
    render: {mode: ring, facing: plane, normal: {y: 1}}
    material: {distortion: {opacity: 0.2}}
  - name: shell
    rate: 0
    bursts: [{count: 1}]
    lifetime: 9
    speed: 0
    position: {y: 0.8}
    size: 2.4
    tint: "#40a0ff"
    blend: additive
    texture: builtin:hexagons
    render: {mode: mesh, mesh: builtin:sphere, facing: emitter}
    material:
      uv: {tiling: {x: 4, y: 2}, scroll: {y: 0.2}}
      flow: {strength: 0.02}
      mask: {uv: {scroll: {x: 0.2}}}
      erosion: {amount: 0.3, edgeWidth: 0.05, edgeIntensity: 4}
      fresnel: {color: "#88ffff", strength: 2}
      intensity: 2
      softness: 0.3
  - {name: sparks, rate: 40, speed: [1, 2], size: 0.08, blend: additive, shape: {type: sphere}, material: {intensity: 4}}
`

// materialModes have nothing that varies between particles, so GPU mode takes them too.
var materialModes = map[string]string{
	"layers":       large + "material: {uv: {tiling: {x: 2}, rotation: 20}, flow: {}, detail: {}, mask: {}, gradientMap: ['#000', '#f30', '#ffa'], intensity: 2}",
	"lit edge":     large + "render: {erosionOverLife: [0, 1], blendFrames: true}\n    material: {erosion: {edgeWidth: 0.2, edgeIntensity: 3}}",
	"solids":       "texture: builtin:square\n    size: 0.7\n    blend: opaque\n    render: {mode: mesh, mesh: builtin:torus, shading: 0.8, facing: emitter, tilt: {x: [0, 90]}}",
	"displacement": large + "render: {mode: mesh, mesh: builtin:sphere}\n    material: {displace: {}, fresnel: {}}",
	"rings":        large + "render: {mode: ring, facing: upright}",
	"distortion":   large + "material: {distortion: {strength: 0.05, opacity: 0.5}}",
	"bloom":        large + "material: {intensity: 3}\nbloom: {}",
}

// materialEffect lets the settings name the blend.
func materialEffect(dimensions int, settings string) []byte {
	text := fmt.Sprintf(effectText, dimensions, "{position: {x: 2, y: 2.5, z: 3.5}, target: {y: 0.8}}", "alpha", "gpu: true\n    "+settings)
	return []byte(strings.Replace(text, "    blend: alpha\n", "", 1) + "loop: true\n")
}

func TestGPUModeDrawsMaterialsAsTheCPUDoes(t *testing.T) {
	for name, settings := range materialModes {
		for _, dimensions := range []int{2, 3} {
			t.Run(fmt.Sprintf("%s/%dD", name, dimensions), func(t *testing.T) {
				w := pairOf(t, materialEffect(dimensions, settings))
				w.play(61)
				if !w.isOnGPU() {
					t.Error("it is on the CPU")
				}
				w.expectSamePicture()
			})
		}
	}
}

func TestRasterAgreesOnEffectsWithMaterials(t *testing.T) {
	effects := map[string][]byte{"shield": []byte(layeredShield)}
	for name, settings := range materialModes {
		effects[name] = materialEffect(3, settings)
	}
	for name, text := range effects {
		t.Run(name, func(t *testing.T) {
			expectAgreement(t, scenery.Scene{Frame: frameAt(t, text, 1.2), Background: backdrop})
		})
	}
}
