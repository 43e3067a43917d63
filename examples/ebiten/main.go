// Ebiten is a small game: steer a comet into stars with the mouse. It shows parameters, events, a
// pool, a camera and live reload, and builds for wasm too.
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
	ebiten.SetWindowTitle("Comet")
	return ebiten.RunGame(g)
}
