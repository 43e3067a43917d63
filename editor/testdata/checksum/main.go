// Command checksum plays a bundle as a game would, and prints its checksum at 1.5 s.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/player"
)

func main() {
	folder, name := filepath.Split(os.Args[1])
	fx, err := player.Load(os.DirFS(folder), name)
	if err != nil {
		log.Fatal(err)
	}
	playing := fx.Play()
	for range 90 {
		playing.Advance(1.0 / 60)
	}
	fmt.Println(playing.Checksum())
}
