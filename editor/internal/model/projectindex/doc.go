// Package projectindex lists a project's effects, textures and meshes, with what each effect uses and what is
// wrong with it. An [Index] reads them in the background, and follows changes on disk.
package projectindex
