package player_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// files stands for a game's embed.FS.
var files = fstest.MapFS{
	"torch.fx.yaml": {Data: []byte(`
loop: true
parameters: [{name: fuel, value: 1}]
emitters:
  - {name: flame, rate: {param: fuel, from: 0, to: 60}, speed: 1}
  - {name: sparks, lifetime: 2, bursts: [{trigger: stoke, count: 12}]}`)},
	"hit.fx.yaml": {Data: []byte(`
emitters:
  - {name: flash, lifetime: 0.25, bursts: [{count: 1}], events: [{name: bang, event: birth}]}`)},
}

func mustLoad(name string) *player.Effect {
	fx, err := player.Load(files, name)
	if err != nil {
		log.Fatal(err)
	}
	return fx
}

func playASecond(in *player.Instance) {
	for range 30 {
		in.Advance(1.0 / 30)
	}
}

func Example() {
	torch, err := player.Load(files, "torch.fx.yaml")
	if err != nil {
		log.Fatal(err)
	}
	fire := torch.Play(player.At(4, 0, 0))

	fire.Advance(0.1)
	flames := fire.Frame(render.Camera{}).Batches[0].Instances
	fmt.Println(len(flames), "flames at x =", flames[0].Position[0])
	// Output: 6 flames at x = 4
}

func ExampleInstance_SetNumber() {
	fire := mustLoad("torch.fx.yaml").Play()
	fire.SetNumber("fuel", 0.5)
	fire.Trigger("stoke")
	playASecond(fire)
	fmt.Println(fire.CountOf("flame"), "flames and", fire.CountOf("sparks"), "sparks")
	// Output: 30 flames and 12 sparks
}

func ExampleInstance_Restore() {
	fire := mustLoad("torch.fx.yaml").Play()
	var confirmed player.Snapshot
	fire.Save(&confirmed)

	fire.Trigger("stoke") // A prediction that turns out wrong.
	playASecond(fire)

	if err := fire.Restore(&confirmed); err != nil {
		log.Fatal(err)
	}
	playASecond(fire)
	fmt.Println(fire.CountOf("sparks"), "sparks")
	// Output: 0 sparks
}

func ExamplePool() {
	hits := mustLoad("hit.fx.yaml").NewPool(32)
	hits.Play(player.At(1, 0, 0))
	hits.Play(player.At(2, 0, 0))
	for hits.Count() > 0 {
		hits.Advance(1.0 / 60)
		for event := range hits.Events() {
			if event.Name == "bang" {
				fmt.Println("bang at x =", event.Position.X)
			}
		}
	}
	// Output:
	// bang at x = 1
	// bang at x = 2
}
