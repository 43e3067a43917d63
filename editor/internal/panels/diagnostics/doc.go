// Package diagnostics diagnoses the open effect in the background, and shows what that found: the list
// of warnings, and the table of what each emitter costs.
package diagnostics
