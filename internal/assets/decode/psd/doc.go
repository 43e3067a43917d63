// Package psd reads the merged picture of a Photoshop file: RGB, grey or indexed, of 8 or 16 bits.
// It does not draw layers.
package psd
