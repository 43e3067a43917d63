//go:build cgo

package crash

// #include <stdlib.h>
// extern void fxeditorExiting(void);
import "C"

import "sync"

var onLibraryExit func()

// BeforeLibraryExit has rescue called when a C library ends the program, as Xlib does when it loses
// the display, and some graphics drivers when they lose the GPU. Go's own exit does not call it.
func BeforeLibraryExit(rescue func()) {
	onLibraryExit = sync.OnceFunc(rescue)
	// Several threads may call exit at once. Each runs the next handler, and so waits for rescue to finish.
	const threads = 3
	for range threads {
		C.atexit((*[0]byte)(C.fxeditorExiting))
	}
}

//export fxeditorExiting
func fxeditorExiting() { onLibraryExit() }
