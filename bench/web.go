package main

import (
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const npmPackage = "the npm package"

// startPackage plays an effect file, or "world", on the package that `make web` built.
func startPackage(live int, subject string) *peer {
	return startPeer(live, "web/node_modules/.bin/tsx", "web/scripts/bench.ts", subject)
}

// measureWeb compares the npm package, under Node, with the JavaScript engines and with the native engine.
func (s suite) measureWeb() error {
	engine.SetWorkers(1)
	s.begin()
	if err := s.compareSteady(10_000, "step and buffers, 10,000"); err != nil {
		return err
	}
	if err := s.compareSteady(100_000, "step and buffers, 100,000"); err != nil {
		return err
	}
	const count = 100
	wasm := startPackage(count, "world")
	defer wasm.stop()
	native := newLevel(count, true, true).settled(filling).playing("native")
	s.compare("step and buffers, for each of 100 presets in a world", side{npmPackage, wasm.round}, native, target{})
	return wasm.failure
}

func (s suite) compareSteady(live int, work string) error {
	opened := load("steady-100k", float64(live)/100_000)
	file := filepath.Join(s.folder, "steady.fx.yaml")
	if err := os.WriteFile(file, new(effect.File).Bytes(opened.File.Effect), 0o600); err != nil {
		return err
	}
	wasm := startPackage(live, file)
	defer wasm.stop()
	if wasm.failure != nil {
		return wasm.failure
	}
	ours := side{npmPackage, wasm.round}
	s.against("quarks", live, work, ours, atLeast(25))
	s.against("pixi", live, work, ours, atLeast(12))
	native, _ := play(opened)
	s.compare(work, ours, native.playing("native"), target{})
	return wasm.failure
}
