// Ebiten is a small game: fly through the rain, and shoot crates for coins. It shows each step of
// docs/game.md with one world, and builds for wasm too.
//
// To see a save in the editor change the running game, have it read its effects from disk:
//
//	go run ./examples/ebiten -effects examples/ebiten/effects
package main

import (
	"embed"
	"flag"
	"io/fs"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed effects
var embedded embed.FS

func main() {
	folder := flag.String("effects", "", "read the effects from this `folder`, and reload them when saved")
	flag.Parse()
	if err := run(*folder); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	files, err := fs.Sub(embedded, "effects")
	if err != nil {
		return err
	}
	if folder != "" {
		files = os.DirFS(folder)
	}
	g, err := newGame(files)
	if err != nil {
		return err
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowTitle("Jetpack")
	return ebiten.RunGame(g)
}
