// Package starling reads the .pex files of Starling and Sparrow.
package starling
