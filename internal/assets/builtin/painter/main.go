// Painter draws the built-in textures as PNG files into the folder it is given.
//
// To add one, write its shader in a file of its own and list it in pictures.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
)

var pictures = []picture{
	{name: "dot", cell: 64, shader: dot},
	{name: "square", cell: 4, shader: square, borderless: true},
	{name: "glow", cell: 128, shader: glow},
	{name: "spark", cell: 64, shader: spark},
	{name: "star", cell: 128, shader: star},
	{name: "ring", cell: 256, shader: ring},
	{name: "streak", cell: 64, shader: streak},
	{name: "line", cell: 64, shader: line, borderless: true},
	{name: "sweep", cell: 128, shader: sweep, borderless: true},
	{name: "flame", cell: 128, columns: 4, rows: 4, shader: flame},
	{name: "smoke", cell: 96, columns: 4, rows: 4, shader: smoke},
	{name: "explosion", cell: 128, columns: 4, rows: 4, shader: explosion},
	{name: "coin", cell: 64, columns: 8, rows: 1, shader: coin},
	{name: "lightning", cell: 256, shader: lightning},
	{name: "flare", cell: 128, shader: flare},
	{name: "slash", cell: 192, shader: slash},
	{name: "droplet", cell: 64, shader: droplet},
	{name: "snowflake", cell: 96, shader: snowflake},
	{name: "leaf", cell: 96, shader: leaf},
	{name: "shard", cell: 64, shader: shard},
	{name: "noise", cell: 128, shader: cloud},
	{name: "bubble", cell: 96, shader: bubble},
	{name: "cross", cell: 64, shader: cross},
	{name: "rune", cell: 256, shader: magicCircle},
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: painter FOLDER")
		os.Exit(2)
	}
	for _, p := range pictures {
		if err := write(p, os.Args[1]); err != nil {
			fmt.Fprintf(os.Stderr, "painter: %s: %v\n", p.name, err)
			os.Exit(1)
		}
	}
}

func write(p picture, folder string) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, p.paint()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, p.name+".png"), file.Bytes(), 0o644)
}
