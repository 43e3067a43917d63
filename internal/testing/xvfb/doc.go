// Package xvfb gives tests a display to draw on: the one there is, or a
// virtual one of their own. Without either, tests fail rather than skip.
package xvfb
