// Package inspector is the panel that edits the settings of the selected emitter, or of the whole
// effect. It is generated from their declarations, so a new setting needs no code here.
//
// After each change a form describes the panel afresh as lines of cells, which is cheap and makes
// no widgets. A list then builds the cells that are in view, and keeps each by name while it stays
// there. A new type of value needs one function that gives its lines, and an entry in controls.
package inspector
