// Package marker puts a fixed text in exported files and finds it again, so that an export can tell its own
// earlier files from an artist's.
package marker
