// Package fynecompat holds the code that depends on Fyne's unpublished behaviour, so that an upgrade
// of Fyne has one place to check. version_test.go fails on any other version, and lists what to check.
//
// Most of it works around a bug or a missing call. The rest saves CPU time, as docs/performance.md
// measures. Other goroutines must reach the UI thread through [Do], since [SleepWhenIdle] can delay
// fyne.Do.
//
// The files that call GLFW or OpenGL are tagged cgo, so that the widgets still build without it.
package fynecompat
