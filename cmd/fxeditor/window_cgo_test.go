//go:build cgo

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Fyne reads the locale before main runs, so only a new process shows what it says.
func TestStartUpIsQuietInABuildServersLocale(t *testing.T) {
	program := exec.Command(os.Args[0], "-test.list=^$")
	program.Env = append(os.Environ(), "LANGUAGE=", "LC_ALL=C.UTF-8")
	if said, err := program.CombinedOutput(); err != nil || strings.Contains(string(said), "Fyne") {
		t.Errorf("%v: %s", err, said)
	}
}
