// Package pixelart turns a soft picture into pixel art: pixels that are solid or clear, in the colours of a
// palette, with an outline. A [Style] says how, and a [Converter] does it.
//
// Its arithmetic is in whole numbers, so that every CPU gives the same pixels.
package pixelart
