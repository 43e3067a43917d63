// Package gallery is the [Panel] of presets: a thumbnail of each, to search, open or add.
package gallery
