// Package palette reads a list of colours from a GIMP palette (.gpl), a list of hex codes (.hex) or an image.
// [Read] tells them apart by their content.
package palette
