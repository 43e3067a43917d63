// Package frozen has only tests. They hold every release to the version 1 files in testdata/v1, at
// the top of the repository: each must load, play, draw and save as it always has.
//
// Nothing here rewrites a pin. When one fails, the code is wrong.
package frozen
