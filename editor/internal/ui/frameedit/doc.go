// Package frameedit edits an emitter's frame sequence. A Strip shows it in the
// inspector, and opens a builder: the texture with its frames marked, where
// clicks add to the sequence, beside a small live playback.
package frameedit
