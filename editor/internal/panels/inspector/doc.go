// Package inspector is the panel that edits the settings of the selected emitter, or of the whole
// effect. Its [Panel] adds a title and a search field to the form of package ui/settingsform,
// where the controls are.
package inspector
