// Package style is the editor's appearance: the palette, the metrics that make
// it dense, and the Theme that brings Fyne's own widgets into line with both.
package style
