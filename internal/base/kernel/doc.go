// Package kernel holds the hottest loops over particles, each as AVX2, NEON and wasm SIMD assembly and as a
// portable twin that gives the same bits. The assembly takes whole groups of eight particles and the twin takes
// the rest, or all of them on other CPUs and under the purego build tag. Wasm has the assembly only
// under the wasmsimd tag, and the module must then be linked with `go run -C gen . -link FILE`.
package kernel

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg kernel
