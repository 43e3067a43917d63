// Package inspector is the panel that edits the settings of the selected emitter, or of the whole
// effect. Its [Panel] adds a title, a search field and an index of the groups to the form of
// package ui/settingsform, where the controls are.
package inspector
