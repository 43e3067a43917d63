package presets_test

import (
	"fmt"
	"log"

	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/presets"
)

func ExampleFiles() {
	campfire, err := player.Load(presets.Files(), "campfire.fx.yaml")
	if err != nil {
		log.Fatal(err)
	}
	fire := campfire.Play()
	fire.Advance(0.1)
	fmt.Println(campfire.Name(), "is burning:", fire.Count() > 0)
	// Output: Campfire is burning: true
}
