//go:build wasip1

package main

import (
	"github.com/fxeditor/fxeditor/internal/flat"
)

// load takes the name and then the file from input.
//
//go:wasmexport load
func load(nameSize uint32) float64 {
	defer func() { input = nil }()
	return float64(result(api.Load(input[nameSize:], string(input[:nameSize]))))
}

//go:wasmexport describe
func describe(h float64) {
	info := result(api.Describe(flat.Handle(h)))
	give(0, info.PixelsPerUnit, info.Duration, float64(info.Dimensions), truth(info.Loops))
	give(4, truth(info.HasCamera), float64(info.Camera.FieldOfView), float64(info.Camera.Height))
	giveVec3(7, info.Camera.Position)
	giveVec3(10, info.Camera.Target)
	for list, count := range info.Counts {
		give(13+list, float64(count))
	}
	give(18, truth(info.Holds))
}

//go:wasmexport listedName
func listedName(h float64, list, index int32) {
	hostText(result(api.Name(flat.Handle(h), flat.List(list), int(index))))
}

//go:wasmexport parameter
func parameter(h float64, index int32) {
	p := result(api.Parameter(flat.Handle(h), int(index)))
	give(0, float64(p.Type), p.Number, p.Min, p.Max)
	give(4, float64(p.Color.R), float64(p.Color.G), float64(p.Color.B), float64(p.Color.A))
	giveVec3(8, p.Point)
}
