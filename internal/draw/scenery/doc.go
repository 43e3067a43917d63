// Package scenery is what the editor draws around a frame: a background and guide lines.
package scenery
