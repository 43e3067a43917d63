// Package backstage is the way in to a simulation for effect files, the renderer, the editor's debugger
// and GPU mode, so that package engine need export nothing that a game has no use for.
//
// It lies below the engine and cannot name the engine's types. So the engine sets the variables here,
// which take its pointers as any, and type parameters stand for the engine's types of the same names.
package backstage
