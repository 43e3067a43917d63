// Package decode makes textures and meshes of the bytes of image and mesh files, whoever wrote them.
// It holds a file to the limits, and to what its length could hold, before it makes room for it.
//
// With the tag hostassets, only PNG and OBJ are linked. The host passes other files to [Serve], in a second module.
package decode
