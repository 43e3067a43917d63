// Package driver drives the real editor for tests, by mouse and keys, on a virtual
// display of its own. It needs Xvfb, openbox and xdotool.
//
// Controls are found by the names that widgets.Name gave them. Nothing waits for
// a fixed time: a test says what it expects with Until, and a slow machine only
// makes it slower.
package driver
