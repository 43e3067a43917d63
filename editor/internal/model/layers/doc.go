// Package layers tells the editor about the layers of a material. A [Layer] can be added with values
// that show at once, removed, drawn as a thumbnail, and shown alone in a temporary effect.
package layers
