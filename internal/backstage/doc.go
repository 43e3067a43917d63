// Package backstage is the way in to a simulation for the editor's debugger and for GPU mode, so that
// package engine need export nothing that a game has no use for. The engine sets [Of].
package backstage
