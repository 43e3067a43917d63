//go:build !linux

package xvfb

import "os/exec"

// endWithParent does nothing: only Linux can tie a process's life to its parent's.
func endWithParent(*exec.Cmd) {}
