// Package draft is what the readers of all formats share: the [Source] that they read, and the
// [Draft] that they make of it.
package draft
