// Package materialtest has what the tests that compare renderers draw.
//
// [Scenes] is a table of hand-built frames, with one for each stage, and [Random] mixes the same parts.
// [Changes] varies a [render.Material] one field at a time.
package materialtest
