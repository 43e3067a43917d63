//go:build cgo

package crash

// #include <stdlib.h>
// extern void fxeditorExiting(void);
import "C"

import "sync"

var onLibraryExit func()

// BeforeLibraryExit has rescue called when a C library ends the program, as Xlib does when it loses
// the display, and some graphics drivers when they lose the card. Go's own exit does not call it.
func BeforeLibraryExit(rescue func()) {
	onLibraryExit = sync.OnceFunc(rescue)
	// Each thread that exits takes the next of these, and so waits for the first.
	const threads = 3
	for range threads {
		C.atexit((*[0]byte)(C.fxeditorExiting))
	}
}

//export fxeditorExiting
func fxeditorExiting() { onLibraryExit() }
