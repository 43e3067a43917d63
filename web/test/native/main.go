// Command native exports every preset as a bundle into a folder, and prints as JSON what package player makes of
// each. web/test/scenarios.ts plays the same through the npm package.
package main

import (
	"context"
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/presets"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: native FOLDER")
	}
	folder := os.Args[1]
	settings := export.NewSettings()
	settings.Format = export.FormatBundle
	traces := map[string]map[string]trace{}
	for _, file := range must(fs.Glob(presets.Files(), "*.fx.yaml")) {
		name := strings.TrimSuffix(file, ".fx.yaml")
		bundle := name + ".fxpack"
		must(must(export.Open("preset:"+name)).Write(context.Background(), settings, export.Options{Path: filepath.Join(folder, bundle)}))
		effect := must(player.Load(os.DirFS(folder), bundle))
		traces[name] = map[string]trace{"described": described(effect), "plain": plain(effect), "steered": steered(effect), "world": inWorld(effect)}
	}
	must(os.Stdout.Write(must(json.Marshal(traces))))
}
