// Package assets finds the files that an effect names, and keeps its textures and meshes decoded.
//
// A [Set] reads from a folder on disk, or from an fs.FS such as a bundle, which it never leaves.
package assets
