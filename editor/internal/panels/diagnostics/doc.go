// Package diagnostics checks the open effect in the background. A [Monitor] runs the checks after each edit,
// and shows the list of warnings and the table of what each emitter costs.
package diagnostics
