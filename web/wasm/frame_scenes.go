//go:build wasip1 && materialtest

package main

//go:wasmexport testScene
func testScene(number int32) float64 { return float64(api.TestScene(int(number))) }
