// Package gpudata has the data that a simulation gives a renderer which moves its particles on a GPU.
// [State] is the whole of it. Births stay on the CPU, so counts are exact.
//
// Later releases add fields, so a renderer takes offsets and sizes from package unsafe.
package gpudata
