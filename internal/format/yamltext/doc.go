// Package yamltext reads YAML as people type it, and edits it in place.
//
// A round trip through yaml.v3's nodes re-spaces lines, so a [Document] keeps its text, and
// [Document.Splice] changes only the spans whose values differ.
package yamltext
