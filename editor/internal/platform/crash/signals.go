package crash

import (
	"os"
	"os/signal"
	"syscall"
)

// OnTerminate calls leave, on a goroutine of its own, when the system asks the program to end: at
// logging out, at Ctrl+C, or when its terminal closes. It takes those signals from any earlier listener.
func OnTerminate(shutDown func()) {
	asked := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Reset(s)
			signal.Notify(asked, s)
		}
	}
	go func() {
		<-asked
		shutDown()
	}()
}
