// Package pixi reads the JSON of PixiJS's particle emitter: the list of behaviours of version 5, and
// the flat settings of the versions before it.
//
// PixiJS has +Y down and turns clockwise. An emitterConfig keeps those terms, and they change as it becomes
// an emitter.
package pixi
