// Package model gives a [Mesh] as Unity has it: from a model's file, from a mesh asset, or built in.
// It is written out as OBJ, with Z mirrored into a right-handed world.
package model
