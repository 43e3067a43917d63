// Package swatches keeps the colours that pickers offer: a project's swatches, in a GIMP palette
// in its folder, and the user's recent colours, in the settings. Its [Library] serves both.
package swatches
