package movie

import (
	"os/exec"
	"syscall"
)

// hideConsole keeps a program that the editor starts from opening a console window.
func hideConsole(command *exec.Cmd) {
	const createNoWindow = 0x08000000
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
