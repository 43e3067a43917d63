// Package presets is the library of ready effects that ships inside the program.
//
// Each is a NAME.fx.yaml file in this folder that uses only built-in textures,
// so adding a preset is adding a file.
package presets
