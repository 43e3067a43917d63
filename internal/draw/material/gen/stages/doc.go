// Package stages describes each material stage once, in the language of package shader.
//
// plain.go has those of a material with no layers. layers.go lists those of render.Layers, and
// reading.go has how a layer is placed and read.
package stages
