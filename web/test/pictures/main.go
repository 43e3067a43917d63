// Command pictures draws, with the software renderer, what the WebGL renderer's tests compare theirs with. It writes
// them in the folder that it is given, as raw RGBA from the top left, with an index.json.
package main

import (
	"encoding/json"
	"fmt"
	"image"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

const (
	presetTime   = 0.4
	randomScenes = 30
	// wallDistance is how far the wall of the pictures named "soft" and "hidden" is.
	wallDistance = 5.2
)

// A picture is of an effect's text at presetTime, or else of a scene.
type picture struct {
	Name   string `json:"name"`
	File   string `json:"file"`
	Effect string `json:"effect,omitempty"`
	Scene  int    `json:"scene"`
	Depth  *depth `json:"depth,omitempty"`
}

type depth struct {
	Width     int       `json:"width"`
	Height    int       `json:"height"`
	Distances []float32 `json:"distances"`
}

type index struct {
	Time    float64            `json:"time"`
	Wall    float64            `json:"wall"`
	Presets []picture          `json:"presets"`
	Scenes  []picture          `json:"scenes"`
	Special map[string]picture `json:"special"`
	folder  string
	files   int
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func (x *index) write(name string, data []byte) {
	if err := os.WriteFile(filepath.Join(x.folder, name), data, 0o644); err != nil {
		log.Fatal(err)
	}
}

func (x *index) draw(p picture, frame *render.Frame, depth *render.DepthMap) picture {
	over := materialtest.Backdrop()
	(&raster.Renderer{Depth: depth}).Draw(over, frame)
	x.files++
	p.File = fmt.Sprint(x.files, ".rgba")
	x.write(p.File, over.Pix)
	return p
}

func (x *index) addPreset(name string) {
	text := must(catalogue.Read(name))
	effect := must(player.Load(fstest.MapFS{"a.fx.yaml": {Data: text}}, "a.fx.yaml"))
	playing := effect.Play()
	playing.Seek(presetTime)
	camera, _ := effect.Camera()
	x.Presets = append(x.Presets, x.draw(picture{Name: name, Effect: string(text)}, playing.Frame(camera), nil))
}

func (x *index) addScene(number int) {
	scene := materialtest.Numbered(number)
	p := picture{Name: scene.Name, Scene: number}
	if d := scene.Depth; d != nil {
		p.Depth = &depth{Width: d.Size.X, Height: d.Size.Y}
		for _, distance := range d.Distances {
			p.Depth.Distances = append(p.Depth.Distances, min(distance, math.MaxFloat32)) // JSON has no infinity.
		}
	}
	x.Scenes = append(x.Scenes, x.draw(p, &scene.Frame, scene.Depth))
}

// addSpecial draws the first scene that suits, after a change.
func (x *index) addSpecial(name string, suits func(materialtest.Scene) bool, depth *render.DepthMap, change func(*render.Frame)) {
	scenes := materialtest.Scenes()
	number := slices.IndexFunc(scenes, suits)
	frame := &scenes[number].Frame
	if change != nil {
		change(frame)
	}
	x.Special[name] = x.draw(picture{Name: name, Scene: number}, frame, depth)
}

func main() {
	x := index{Time: presetTime, Wall: wallDistance, Special: map[string]picture{}, folder: os.Args[1]}
	x.write("backdrop.rgba", materialtest.Backdrop().Pix)
	for _, name := range catalogue.Names() {
		x.addPreset(name)
	}
	for number := range len(materialtest.Scenes()) + randomScenes {
		x.addScene(number)
	}

	// This one has solids, distortion and bloom.
	everyPass := func(s materialtest.Scene) bool { return s.Depth != nil && s.Frame.Bloom.IsOn() }
	soft := func(s materialtest.Scene) bool { return s.Depth != nil && s.Frame.Batches[0].LayersOrPlain().Soft }
	glowing := func(s materialtest.Scene) bool { return s.Frame.Bloom.IsOn() && s.Frame.Batches[0].Layers == nil }
	wall := &render.DepthMap{Size: image.Pt(1, 1), Distances: []float32{wallDistance}}
	x.addSpecial("everyPass", everyPass, nil, nil)
	x.addSpecial("hidden", everyPass, wall, nil)
	x.addSpecial("soft", soft, wall, nil)
	x.addSpecial("glowing", glowing, nil, nil)
	x.addSpecial("faded", glowing, nil, func(frame *render.Frame) {
		frame.Bloom = render.Bloom{}
		for i := range frame.Batches[0].Instances {
			frame.Batches[0].Instances[i].Color.A /= 2
		}
	})
	x.write("index.json", must(json.Marshal(&x)))
}
