// Package render describes what there is to draw, without drawing it.
//
// Its main type is [Frame]: ordered batches of textured quads, meshes and strips, seen through a
// [Camera]. Every picture, in the editor or in a game, is made from a Frame, so a renderer needs to
// know nothing of effects or of the simulation.
//
// Package player gives a Frame for an effect. A [Builder] makes one from bare simulations, each with
// a [Style], a [Band] or a [Mode] of the game's own.
//
// Space is right-handed with +Y up. Points are engine.Vec3, save in the records that go to a GPU
// as they are. Colours are sRGB and blend as they are; a [Texture] holds them premultiplied.
package render
