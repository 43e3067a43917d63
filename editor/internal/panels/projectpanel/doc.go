// Package projectpanel is the [Panel] of the project's effects, textures and meshes: thumbnails in their
// folders, to search, open, link, rename and move.
package projectpanel
