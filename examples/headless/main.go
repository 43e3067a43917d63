// Headless embeds a bundle, plays it at 60 frames a second and prints how many particles are alive.
package main

import (
	"embed"
	"fmt"
	"log"

	"github.com/fxeditor/fxeditor/player"
)

//go:generate go run ../../cmd/fxeditor export preset:explosion -o explosion.fxpack
//go:embed explosion.fxpack
var files embed.FS

func main() {
	explosion, err := player.Load(files, "explosion.fxpack")
	if err != nil {
		log.Fatal(err)
	}
	blast := explosion.Play()
	for frame := 1; !blast.Finished(); frame++ {
		blast.Advance(1.0 / 60)
		if frame%15 == 0 {
			fmt.Printf("%.2f s: %d particles\n", float64(frame)/60, blast.Count())
		}
	}
	fmt.Println("finished")
}
