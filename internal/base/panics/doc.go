// Package panics carries a panic, with the stack where it began, to whoever can deal with it.
//
// A panic on a goroutine ends the program unless that very goroutine recovers. So work that is
// shared out passes its panics back through a [Relay], and the caller may [Catch] them.
package panics
