// Package doctest has only tests, which check README.md and docs/*.md against the program.
//
// Each block of code is tried according to its language:
//
//	sh       every fxeditor line runs, with the headless program, in a scratch folder
//	console  the same for its "$ " line, which must print the lines below it
//	yaml     loads as an effect, or as the end of one if it has no version
//	go       compiles in a module of its own, and runs; testdata/given.go.txt has what a fragment may assume
//
// A comment on the line above a block makes an exception. A block that cannot
// be tried in full fails without one.
//
//	<!-- not run: REASON -->  its fxeditor lines still run, and Go still compiles
//	<!-- exit status N -->    its command ends so
//
// Links, images, paths, make targets, commands, flags and Go names in the prose must exist.
// Package editor checks the table of keys.
package doctest
