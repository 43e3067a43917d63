// Package settingsform builds the controls for an effect's settings from their declarations, so a
// new setting needs no code here. [Selection] is the inspector's form, and [Item] shows one item of
// a list, such as an export.
//
// After each change a form describes itself afresh as rows of cells, which is cheap and makes no
// widgets. A list then builds the cells that are in view, and keeps each by name while it stays
// there. A new type of value needs one function that gives its rows, and an entry in controls.go.
package settingsform
