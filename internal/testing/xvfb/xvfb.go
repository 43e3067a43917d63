package xvfb

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// patience is how long a server may take to start on a busy machine.
const patience = time.Minute

// A Server is a running virtual X display.
type Server struct {
	// Display is the value for DISPLAY, such as ":3".
	Display string
	process *exec.Cmd
}

// Start runs a virtual display of the given size, on a free display number.
func Start(width, height int) (*Server, error) {
	announcement, announcer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = announcement.Close() }()

	var complaints bytes.Buffer
	process := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset",
		"-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	process.ExtraFiles = []*os.File{announcer}
	process.Stderr = &complaints
	endWithParent(process)
	err = process.Start()
	_ = announcer.Close() // The server has its own copy; ours would keep the pipe open if it died.
	if err != nil {
		return nil, fmt.Errorf("no virtual display (install xvfb, or run `make test`): %w", err)
	}

	server := &Server{process: process}
	_ = announcement.SetReadDeadline(time.Now().Add(patience)) // Without deadlines, just wait.
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		server.Stop()
		return nil, fmt.Errorf("the virtual display did not start: %w\n%s", err, &complaints)
	}
	server.Display = ":" + strings.TrimSpace(number)
	return server, nil
}

// Pid gives the id of the server's process.
func (s *Server) Pid() int { return s.process.Process.Pid }

// Stop ends the server and waits for it to go.
func (s *Server) Stop() {
	// Both fail only for a server that has already ended, which is what is wanted.
	_ = s.process.Process.Signal(os.Interrupt)
	_ = s.process.Wait()
}

// Run calls tests with a display at hand, starting one if need be, and gives
// their exit status. It is for TestMain:
//
//	os.Exit(xvfb.Run(m.Run))
func Run(tests func() int) int {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" {
		return tests()
	}
	server, err := Start(640, 480)
	if err == nil {
		defer server.Stop()
		err = os.Setenv("DISPLAY", server.Display)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return tests()
}
