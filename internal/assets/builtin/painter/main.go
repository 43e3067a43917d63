// Painter draws the built-in textures as PNG files into the folder it is given.
//
// To add one, write its shader in a file of its own and list it in pictures.
package main

import (
	"fmt"
	"image"
	"maps"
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
	{name: "noise", cell: 128, shader: raggedPuff},
	{name: "bubble", cell: 96, shader: bubble},
	{name: "cross", cell: 64, shader: cross},
	{name: "rune", cell: 256, shader: magicCircle},
	{name: "ramp", cell: 256, shader: ramp, borderless: true},
	{name: "ramp-down", cell: 256, shader: rampDown, borderless: true},
	{name: "ramp-middle", cell: 256, shader: rampMiddle, borderless: true},
	{name: "ramp-radial", cell: 128, shader: rampRadial, borderless: true},
}

// layerTextures are those that need more than a shader: they tile, or hold directions.
var layerTextures = map[string]func() image.Image{
	"cloud": cloud, "cells": cells, "streaks": streaks, "caustics": caustics,
	"hexagons": hexagons, "hexagon-cells": hexagonCells,
	"haze": haze, "ripple": ripple,
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: painter FOLDER")
		os.Exit(2)
	}
	all := maps.Clone(layerTextures)
	for _, p := range pictures {
		all[p.name] = p.paint
	}
	for name, paint := range all {
		if err := write(paint(), filepath.Join(os.Args[1], name+".png")); err != nil {
			fmt.Fprintf(os.Stderr, "painter: %s: %v\n", name, err)
			os.Exit(1)
		}
	}
}

func write(texture image.Image, path string) error {
	file, err := encode(texture)
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o644)
}
