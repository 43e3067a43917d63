// Package transform edits a whole effect at once: [Scale], [Retime] and [ShiftHue]. It goes
// by the units and types in the settings' declarations, so a new setting is covered once it is declared.
package transform
