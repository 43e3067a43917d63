// Package colorpick edits one colour. A Swatch shows it in a row, and opens a
// Picker, which reports every change at once while the effect keeps playing.
// Every picker offers the recent colours, the swatches and the eyedropper of the
// [Sources] that the window gives to [Use].
//
// Colours are sRGB with straight alpha, as in the effect file.
package colorpick
