// Package gallery is the panel of presets: a picture of each, to search and to open.
package gallery
