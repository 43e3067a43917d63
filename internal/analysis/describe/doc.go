// Package describe tells a game's programmer what an effect takes and gives: its parameters,
// triggers, hold and events. The window and `fxeditor describe` show the same.
package describe
