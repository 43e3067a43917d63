// Package meshbuild turns the polygons of any mesh file into a render.Mesh. A [Builder] places them,
// cuts them into triangles and holds them to the limits, with the same result on every CPU.
package meshbuild
