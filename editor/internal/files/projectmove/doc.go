// Package projectmove renames or moves a file or folder of a project, and updates every effect that names it, or
// else changes nothing.
//
// A [Move] is written to a journal first. Then the effects are rewritten where they lie, and one rename ends it.
// Until that rename the journal can put every file back, at once after a failure, or in [Recover] after a kill.
package projectmove
