// Package kernel holds the hottest loops over particles, each as AVX2 and NEON assembly and as a portable
// twin that gives the same bits. The assembly takes whole groups of eight particles and the twin takes
// the rest, or all of them on other CPUs and under the purego build tag.
package kernel

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg kernel
