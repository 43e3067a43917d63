//go:build wasip1

package main

import "github.com/fxeditor/fxeditor/internal/flat"

// load takes the name and then the file from input.
//
//go:wasmexport load
func load(nameSize uint32) float64 {
	return float64(result(api.Load(input[nameSize:], string(input[:nameSize]))))
}

//go:wasmexport play
func play(effect float64) float64 { return float64(result(api.Play(flat.Handle(effect)))) }

//go:wasmexport advance
func advance(h, dt float64) { report(api.Advance(flat.Handle(h), dt)) }

//go:wasmexport checksum
func checksum(h float64) { hostText(result(api.Checksum(flat.Handle(h)))) }
