// Package model makes a [Mesh] of an .efkmodel file or of the settings of a procedural model, and writes it as OBJ.
package model
