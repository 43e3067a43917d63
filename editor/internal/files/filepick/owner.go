package filepick

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// ownerOf gives the HWND of the window that shows c, or 0 on other systems. Call it on the UI thread.
func ownerOf(c fyne.Canvas) uintptr {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if window.Canvas() == c {
			return handleOf(window)
		}
	}
	return 0
}

func handleOf(window fyne.Window) (handle uintptr) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			if onWindows, ok := context.(driver.WindowsWindowContext); ok {
				handle = onWindows.HWND
			}
		})
	}
	return handle
}
