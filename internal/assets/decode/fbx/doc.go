// Package fbx reads the static geometry of FBX 6 and 7, binary or text.
//
// Either form is first read as a tree of records, whose values stay in the file until they are wanted. [Parse]
// finds the [Part] of each object that has a mesh, and [Scene.Mesh] joins any of them.
package fbx
