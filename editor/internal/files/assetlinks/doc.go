// Package assetlinks looks after the textures and meshes on the disk: it lists those near an effect,
// finds those that have moved, and reloads those that another program changes.
package assetlinks
