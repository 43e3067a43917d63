// Package gltf reads the static geometry of glTF 2.0, as JSON or as GLB. [Parse] gives a [File], which names
// the files that hold its buffers and never opens one itself.
package gltf
