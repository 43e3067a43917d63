//go:build !windows

package main

// showWithoutConsole has nothing to do where the desktop keeps a program's standard error.
func showWithoutConsole(error) {}
