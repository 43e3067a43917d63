// Package neon writes loops in Go's arm64 assembly, as avo does for amd64.
//
// A [Function] collects instructions on any number of [Vector] values. It works out before the loop
// whatever does not change in it, and then gives the values registers.
package neon
