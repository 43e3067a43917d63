// Package render describes what there is to draw, without drawing it.
//
// Its main type is [Frame]: ordered batches of textured quads, seen through a
// [Camera]. Every picture, in the editor or in a game, is made from a Frame, so
// a renderer needs to know nothing of effects or of the simulation.
//
// Space is right-handed with +Y up. Colours are sRGB and blend as they are;
// a [Texture] holds them premultiplied.
package render
