// Package exportdraft passes the open document, with its unsaved edits, to package export. A [Snapshot] is
// taken on the UI thread and exported on any other.
package exportdraft
