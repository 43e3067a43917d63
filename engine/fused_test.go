package engine

import (
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"testing"
)

// A fused multiply-add rounds once where other CPUs round twice, and so changes bits. Go fuses most
// eagerly for arm64, so that is the code to search.
func TestNoSimulationCodeIsFused(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil || runtime.GOARCH == "wasm" {
		t.Skip("needs the go command")
	}
	build := exec.Command("go", "build", "-gcflags=-S", "./...", "../curves", "../internal/base/kernel", "../internal/base/exact", "../internal/base/curvetable", "../internal/playback",
		"../render", "../render/raster/...", "../internal/draw/geometry", "../internal/draw/material", "../internal/draw/still", "../internal/draw/compose", "../internal/draw/bloom")
	build.Env = append(os.Environ(), "GOARCH=arm64", "GOOS=linux", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !regexp.MustCompile(`\sFMULS\s`).Match(listing) {
		t.Fatalf("no assembly listing: %v", err)
	}
	for _, fused := range regexp.MustCompile(`\((\S+\.go:\d+)\)\s+FN?M(?:ADD|SUB)[SD]\s`).FindAllSubmatch(listing, -1) {
		t.Errorf("%s: convert the product first, as float32(a*b) + c", fused[1])
	}
}
