// Package compat has only tests. They hold every release to the version 1 files in testdata/v1, at
// the top of the repository: each must load, play and save as it always has.
//
// Settings, particles and events are sealed in the pins beside those files, and no flag rewrites them.
// Pictures, built-in art and band vertices are goldens in this package's testdata, which -update rewrites.
package compat
