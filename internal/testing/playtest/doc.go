// Package playtest compiles and plays effects for the tests of packages that build on playback.
package playtest
