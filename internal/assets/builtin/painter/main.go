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
	{name: "dot", cell: 64, shade: dot},
	{name: "square", cell: 4, shade: square, borderless: true},
	{name: "glow", cell: 128, shade: glow},
	{name: "spark", cell: 64, shade: spark},
	{name: "star", cell: 128, shade: star},
	{name: "ring", cell: 256, shade: ring},
	{name: "streak", cell: 64, shade: streak},
	{name: "line", cell: 64, shade: line, borderless: true},
	{name: "sweep", cell: 128, shade: sweep, borderless: true},
	{name: "flame", cell: 128, columns: 4, rows: 4, shade: flame},
	{name: "smoke", cell: 96, columns: 4, rows: 4, shade: smoke},
	{name: "explosion", cell: 128, columns: 4, rows: 4, shade: explosion},
	{name: "coin", cell: 64, columns: 8, rows: 1, shade: coin},
	{name: "lightning", cell: 256, shade: lightning},
	{name: "flare", cell: 128, shade: flare},
	{name: "slash", cell: 192, shade: slash},
	{name: "droplet", cell: 64, shade: droplet},
	{name: "snowflake", cell: 96, shade: snowflake},
	{name: "leaf", cell: 96, shade: leaf},
	{name: "shard", cell: 64, shade: shard},
	{name: "noise", cell: 128, shade: cloud},
	{name: "bubble", cell: 96, shade: bubble},
	{name: "cross", cell: 64, shade: cross},
	{name: "rune", cell: 256, shade: magicCircle},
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
