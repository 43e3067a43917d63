// Package pack reads a .unitypackage: a gzipped tar with a folder for each asset, named by its guid.
// A [Package] is held in memory, so nothing is unpacked to disk.
package pack
