// Package schema describes the effect file from the declarations in package effect: as a JSON
// Schema for text editors, and as the page docs/reference.md.
package schema

//go:generate go run ./gen ../../../docs/reference.md
