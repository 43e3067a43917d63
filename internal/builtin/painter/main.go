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
	{name: "flame", cell: 128, grid: 4, shade: flame},
	{name: "smoke", cell: 96, grid: 4, shade: smoke},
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
